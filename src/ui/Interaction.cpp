#include "Interaction.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace tenon::detail
{
namespace
{

constexpr double SubmitFlashSeconds = 0.1;
constexpr double FirstRepeatSeconds = 0.5;
constexpr double RepeatSeconds = 0.1;

bool StopsMouse(const UIItem& item)
{
    const auto stops = [](const UIElement* element) { return element != nullptr && element->IsRaycastTarget(); };
    return stops(item.picture) || stops(item.button) || stops(item.text);
}

/// Along one axis only: the one that is pushed further.
Vec2 ReadWay(const InputSystem& input)
{
    const NamedInput* across = input.Find("Horizontal");
    const NamedInput* up = input.Find("Vertical");
    if (across == nullptr || up == nullptr)
        return {};
    const bool goesUp = up->GetDirection() != 0 &&
                        (across->GetDirection() == 0 || std::abs(up->GetRawValue()) >= std::abs(across->GetRawValue()));
    return goesUp ? Vec2(0, up->GetDirection()) : Vec2(across->GetDirection(), 0);
}

Button* NamedNeighbour(const Navigation& navigation, const Vec2& way)
{
    if (way.y != 0)
        return (way.y > 0 ? navigation.up : navigation.down).Get();
    return (way.x > 0 ? navigation.right : navigation.left).Get();
}

} // namespace

void Interaction::BeginEvents()
{
    _items = _world->mode == EngineMode::Play ? _layout.Arrange(*_world) : std::span<const UIItem>();
}

bool Interaction::Takes(const InputEvent& event)
{
    if (const auto* mouse = std::get_if<MouseButtonEvent>(&event))
        return TakesMouseButton(*mouse);
    return TakesSubmit(event);
}

void Interaction::EndEvents()
{
    const UIItem* under = FindUnderPointer();
    _isPointerOverUI = under != nullptr;
    _hovered = ButtonOf(under);
    Navigate();
}

void Interaction::Select(Button* button)
{
    if (_selected.Get() != button)
        _submittedUntil = 0;
    _selected = button;
}

ButtonState Interaction::StateOf(const Button& button) const
{
    const bool isHovered = _hovered.Get() == &button;
    const bool isSelected = _selected.Get() == &button;
    if ((isHovered && _pressed.Get() == &button) || (isSelected && _world->clock.unscaledElapsed < _submittedUntil))
        return ButtonState::Pressed;
    if (isSelected)
        return ButtonState::Selected;
    return isHovered ? ButtonState::Highlighted : ButtonState::Normal;
}

void Interaction::Forget(const Button& button)
{
    for (Ref<Button>* held : {&_hovered, &_pressed, &_selected})
        if (held->Get() == &button)
            *held = nullptr;
}

const UIItem* Interaction::FindUnderPointer() const
{
    const Devices& devices = _input->GetDevices();
    if (!devices.isMouseKnown || _input->cursorLock == CursorLockMode::Locked)
        return nullptr;
    for (const UIItem& item : std::views::reverse(_items))
        if (StopsMouse(item) && item.frame.Contains(devices.mousePosition))
            return &item;
    return nullptr;
}

const UIItem* Interaction::FindUsable(const Button* button) const
{
    if (button == nullptr || !button->IsInteractable())
        return nullptr;
    const auto found = std::ranges::find(_items, button, &UIItem::button);
    return found != _items.end() ? &*found : nullptr;
}

Button* Interaction::ButtonOf(const UIItem* item) const
{
    if (item == nullptr)
        return nullptr;
    const Component* part = item->picture != nullptr ? static_cast<const Component*>(item->picture) : item->text;
    Button* button = item->button != nullptr ? item->button : part->GetComponentInParent<Button>();
    return FindUsable(button) != nullptr ? button : nullptr;
}

bool Interaction::TakesMouseButton(const MouseButtonEvent& event)
{
    const UIItem* under = FindUnderPointer();
    if (event.button == MouseButton::Left)
    {
        Button* button = ButtonOf(under);
        if (!event.down && button != nullptr && button == _pressed.Get())
            ++button->_waitingClicks;
        _pressed = event.down ? button : nullptr;
        // A click on a lone button must not hand it the keys that steer the game.
        if (event.down && button != nullptr && _selected)
            Select(button);
    }
    // A release always goes on: the game ignores one whose press it never saw.
    return event.down && under != nullptr;
}

bool Interaction::TakesSubmit(const InputEvent& event)
{
    const NamedInput* submit = _input->Find("Submit");
    if (submit == nullptr || !submit->IsPressedBy(event) || FindUsable(_selected.Get()) == nullptr)
        return false;
    ++_selected->_waitingClicks;
    _submittedUntil = _world->clock.unscaledElapsed + SubmitFlashSeconds;
    return true;
}

void Interaction::Navigate()
{
    const Vec2 way = ReadWay(*_input);
    const double now = _world->clock.unscaledElapsed;
    const bool isNew = std::exchange(_heldWay, way) != way;
    if (way == Vec2::Zero || (!isNew && now < _nextMove))
        return;
    _nextMove = now + (isNew ? FirstRepeatSeconds : RepeatSeconds);

    // The selection can leave a button that has been dimmed under it.
    const auto from = std::ranges::find(_items, _selected.Get(), &UIItem::button);
    if (!_selected || from == _items.end())
        return;
    if (Button* next = FindNeighbour(*from, way))
        Select(next);
}

Button* Interaction::FindNeighbour(const UIItem& from, const Vec2& way) const
{
    if (Button* named = NamedNeighbour(from.button->GetNavigation(), way); FindUsable(named) != nullptr)
        return named;

    // From the middle of the edge that faces that way, what is near and straight ahead scores most.
    const ScreenRect rect = from.frame.GetScreenRect();
    const Vec2 start = rect.GetCenter() + way * (std::abs(Vec2::Dot(rect.GetSize(), way)) / 2);
    Button* best = nullptr;
    float bestScore = 0;
    for (const UIItem& item : _items)
    {
        if (&item == &from || item.button == nullptr || !item.button->IsInteractable() ||
            !item.button->GetNavigation().automatic)
            continue;
        const Vec2 offset = item.frame.GetScreenRect().GetCenter() - start;
        if (const float ahead = Vec2::Dot(offset, way); ahead > bestScore * offset.LengthSquared())
        {
            best = item.button;
            bestScore = ahead / offset.LengthSquared();
        }
    }
    return best;
}

} // namespace tenon::detail

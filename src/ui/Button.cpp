#include <tenon/ui/Button.h>

#include "Builtins.h"
#include "FieldCheck.h"
#include "UISystem.h"

#include <tenon/ui/UI.h>

namespace tenon
{
namespace
{

using detail::UISystem;
using detail::WorldState;

[[maybe_unused]] const auto& ButtonRegistration = detail::RegisterBuiltin<Button>();

constexpr float MaxFadeDuration = 60;

/// In the order of ButtonState.
constexpr std::array StateColors{&ColorBlock::normalColor, &ColorBlock::highlightedColor, &ColorBlock::pressedColor,
                                 &ColorBlock::selectedColor, &ColorBlock::disabledColor};

} // namespace

void ColorBlock::Reflect(TypeBuilder<ColorBlock>& type)
{
    type.Field("normalColor", &ColorBlock::normalColor);
    type.Field("highlightedColor", &ColorBlock::highlightedColor).Tooltip("Under the mouse");
    type.Field("pressedColor", &ColorBlock::pressedColor);
    type.Field("selectedColor", &ColorBlock::selectedColor).Tooltip("While the keyboard and gamepads are on it");
    type.Field("disabledColor", &ColorBlock::disabledColor);
    type.Field("fadeDuration", &ColorBlock::fadeDuration).Range(0, MaxFadeDuration);
}

void Navigation::Reflect(TypeBuilder<Navigation>& type)
{
    type.Field("automatic", &Navigation::automatic).Tooltip("Whether the selection can move to it unbidden");
    type.Field("up", &Navigation::up);
    type.Field("down", &Navigation::down);
    type.Field("left", &Navigation::left);
    type.Field("right", &Navigation::right);
}

void Button::Reflect(TypeBuilder<Button>& type)
{
    UIPicture::Reflect(type);
    type.Field("onClick", &Button::_onClick);
    type.Field("interactable", &Button::_interactable);
    type.Field("selectOnEnable", &Button::_selectOnEnable).Tooltip("For the first button of a menu");
    type.Embed(&Button::_colors);
    type.Field("navigation", &Button::_navigation);
    type.Method("Select", &Button::Select);
}

bool Button::SetColors(const ColorBlock& colors)
{
    for (const auto member : StateColors)
        if (const Color& color = colors.*member;
            !detail::CheckField(*this, "colors", {color.r, color.g, color.b, color.a}))
            return false;
    if (!detail::CheckField(*this, "fadeDuration", {colors.fadeDuration}, 0, MaxFadeDuration))
        return false;
    ChangeField(_colors, colors);
    return true;
}

void Button::Select()
{
    UI::SetSelected(this);
}

ButtonState Button::GetState() const
{
    if (!_interactable)
        return ButtonState::Disabled;
    const auto* system = WorldState::Of(*this).FindSystem<UISystem>();
    return system != nullptr ? system->interaction->StateOf(*this) : ButtonState::Normal;
}

Color Button::GetTint() const
{
    const Color& goal = _colors.*StateColors[static_cast<std::size_t>(_hasTint ? _shownState : GetState())];
    return _hasTint && _fade < 1 ? Color::Lerp(_fadeStart, goal, _fade) : goal;
}

void Button::OnEnable()
{
    UIPicture::OnEnable();
    if (_selectOnEnable)
        Select();
}

void Button::Update()
{
    // A listener may destroy or disable it.
    while (_waitingClicks > 0 && IsValid())
    {
        --_waitingClicks;
        if (_interactable)
            _onClick.Invoke(*this, "onClick");
    }
}

void Button::FinalUpdate()
{
    if (const ButtonState state = GetState(); state != _shownState || !_hasTint)
    {
        _fadeStart = GetTint();
        _fade = 0;
        _shownState = state;
        _hasTint = true;
    }
    _fade = _colors.fadeDuration > 0 ? std::min(_fade + Time::UnscaledDeltaTime() / _colors.fadeDuration, 1.0f) : 1;
}

void Button::OnDisable()
{
    _waitingClicks = 0;
    _hasTint = false;
    if (const auto* system = WorldState::Of(*this).FindSystem<UISystem>())
        system->interaction->Forget(*this);
}

} // namespace tenon

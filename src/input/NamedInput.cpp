#include "NamedInput.h"

#include <algorithm>
#include <utility>

namespace tenon::detail
{

void NamedInput::ForgetChanges()
{
    _wasPressed = _wasReleased = false;
    _direction = 0;
}

bool NamedInput::IsAnyHeld(const std::vector<ButtonControl>& controls, const Devices& devices) const
{
    const auto isHeld = [&](const ButtonControl& control)
    {
        if (const auto* key = std::get_if<KeyCode>(&control))
            return devices.keys.IsHeld(*key);
        if (const auto* button = std::get_if<MouseButton>(&control))
            return devices.mouseButtons.IsHeld(*button);
        return std::ranges::any_of(devices.Select(_binding.gamepad), [&](const GamepadState& pad)
                                   { return pad.buttons.IsHeld(std::get<GamepadButton>(control)); });
    };
    return std::ranges::any_of(controls, isHeld);
}

float NamedInput::ReadSticks(const Devices& devices, float deadZone) const
{
    float value = 0;
    for (const AnalogControl& control : _binding.analog)
        if (const auto* axis = std::get_if<GamepadAxis>(&control))
            value = Strongest(value, devices.ReadAxis(*axis, _binding.gamepad, deadZone));
    return value * GetSign();
}

float NamedInput::ReadMouse(const Devices& devices) const
{
    const std::array moves{devices.mouseDelta.x, devices.mouseDelta.y, devices.mouseScroll.x, devices.mouseScroll.y};
    float value = 0;
    for (const AnalogControl& control : _binding.analog)
        if (const auto* axis = std::get_if<MouseAxis>(&control))
            value = Strongest(value, moves[static_cast<std::size_t>(*axis)]);
    return value * GetSign();
}

void NamedInput::NoteButtons(const Devices& devices, float deadZone)
{
    const bool negative = IsAnyHeld(_binding.negative, devices);
    const bool positive = IsAnyHeld(_binding.positive, devices);
    _digital = negative == positive ? 0 : (positive ? GetSign() : -GetSign());

    const float push = Strongest(_digital, ReadSticks(devices, deadZone));
    const float before = std::exchange(_heldDirection, std::abs(push) > PressPoint ? std::copysign(1.0f, push) : 0);
    if (_heldDirection != 0 && _heldDirection != before)
        _direction = _heldDirection;

    const bool isHeld = negative || positive || _heldDirection != 0;
    if (std::exchange(_isHeld, isHeld) != isHeld)
        (isHeld ? _wasPressed : _wasReleased) = true;
}

void NamedInput::Advance(const Devices& devices, float deadZone, float seconds)
{
    if (_heldDirection != 0)
        _direction = _heldDirection;
    _analog = Strongest(ReadSticks(devices, deadZone), ReadMouse(devices)) * _binding.scale;
    if (_binding.snap && _digital * _eased < 0)
        _eased = 0;
    const float speed = _digital != 0 ? _binding.sensitivity : _binding.gravity;
    _eased = speed > 0 ? Mathf::MoveTowards(_eased, _digital, speed * seconds) : _digital;
}

bool NamedInput::IsPressedBy(const InputEvent& event) const
{
    const auto has = [this](const ButtonControl& control)
    { return std::ranges::count(_binding.positive, control) + std::ranges::count(_binding.negative, control) > 0; };
    if (const auto* key = std::get_if<KeyEvent>(&event))
        return key->down && has(key->key);
    if (const auto* mouse = std::get_if<MouseButtonEvent>(&event))
        return mouse->down && has(mouse->button);
    const auto* pad = std::get_if<GamepadButtonEvent>(&event);
    return pad != nullptr && pad->down && has(pad->button) &&
           (_binding.gamepad == AnyGamepad || _binding.gamepad == pad->gamepad);
}

} // namespace tenon::detail

#include "Devices.h"

#include <algorithm>

namespace tenon::detail
{
namespace
{

bool IsTrigger(GamepadAxis axis)
{
    return axis >= GamepadAxis::LeftTrigger;
}

struct EventApplier
{
    Devices& devices;

    GamepadState& Connect(int number) const
    {
        GamepadState& pad = devices.gamepads[static_cast<std::size_t>(number)];
        pad.isConnected = true;
        return pad;
    }

    void operator()(const KeyEvent& event) const { devices.keys.Set(event.key, event.down); }
    void operator()(const MouseButtonEvent& event) const { devices.mouseButtons.Set(event.button, event.down); }
    void operator()(const MouseScrollEvent& event) const { devices.mouseScroll += event.delta; }
    void operator()(const GamepadButtonEvent& event) const
    {
        Connect(event.gamepad).buttons.Set(event.button, event.down);
    }

    void operator()(const MouseMoveEvent& event) const
    {
        devices.isMouseKnown = true;
        devices.mousePosition = event.position;
        devices.mouseDelta += event.delta;
    }

    void operator()(const GamepadConnectionEvent& event) const
    {
        GamepadState& pad = Connect(event.gamepad);
        if (event.connected)
            return;
        pad.isConnected = false;
        pad.buttons.ReleaseAll();
        pad.axes = {};
    }

    void operator()(const GamepadAxisEvent& event) const
    {
        GamepadState& pad = Connect(event.gamepad);
        pad.axes[static_cast<std::size_t>(event.axis)] = Mathf::Clamp(event.value, IsTrigger(event.axis) ? 0 : -1, 1);
        if (!IsTrigger(event.axis))
            return;
        // It lets go lower than it presses, so that a trembling finger makes one press.
        constexpr float ReleasePoint = 0.75f * PressPoint;
        const GamepadButton button =
            event.axis == GamepadAxis::LeftTrigger ? GamepadButton::LeftTrigger : GamepadButton::RightTrigger;
        pad.buttons.Set(button, event.value > (pad.buttons.IsHeld(button) ? ReleasePoint : PressPoint));
    }
};

/// A stick's dead zone is round, so that its direction is kept. What lies outside it is stretched to begin at zero.
float ApplyDeadZone(const GamepadState& pad, GamepadAxis axis, float deadZone)
{
    const auto index = static_cast<std::size_t>(axis);
    const float value = pad.axes[index];
    const float push = IsTrigger(axis) ? value : Vec2(value, pad.axes[index ^ 1U]).Length();
    return push > deadZone ? value / push * std::min((push - deadZone) / (1 - deadZone), 1.0f) : 0;
}

} // namespace

void Devices::Apply(const InputEvent& event)
{
    std::visit(EventApplier{*this}, event);
}

void Devices::ForgetChanges()
{
    keys.ForgetChanges();
    mouseButtons.ForgetChanges();
    mouseDelta = mouseScroll = Vec2::Zero;
    for (GamepadState& pad : gamepads)
        pad.buttons.ForgetChanges();
}

std::span<const GamepadState> Devices::Select(int gamepad) const
{
    if (gamepad == AnyGamepad)
        return gamepads;
    if (gamepad < 0 || gamepad >= MaxGamepads)
        return {};
    return std::span(gamepads).subspan(static_cast<std::size_t>(gamepad), 1);
}

float Devices::ReadAxis(GamepadAxis axis, int gamepad, float deadZone) const
{
    float value = 0;
    if (static_cast<std::size_t>(axis) < GamepadState::AxisCount)
        for (const GamepadState& pad : Select(gamepad))
            value = Strongest(value, ApplyDeadZone(pad, axis, deadZone));
    return value;
}

} // namespace tenon::detail

#pragma once

#include <tenon/core/Vector.h>
#include <tenon/input/Gamepad.h>
#include <tenon/input/KeyCode.h>

#include <variant>

namespace tenon
{

struct KeyEvent
{
    KeyCode key = KeyCode::None;
    bool down = false;
};

struct MouseButtonEvent
{
    MouseButton button = MouseButton::Left;
    bool down = false;
};

/// In pixels from the view's bottom left, +Y up.
struct MouseMoveEvent
{
    Vec2 position;
    Vec2 delta;
};

/// In notches; +Y is away from the user.
struct MouseScrollEvent
{
    Vec2 delta;
};

/// Unplugging a pad releases its buttons and centres its sticks. Any other event from a pad plugs it in.
struct GamepadConnectionEvent
{
    bool connected = false;
    int gamepad = 0;
};

struct GamepadButtonEvent
{
    GamepadButton button = GamepadButton::South;
    bool down = false;
    int gamepad = 0;
};

/// As the device reports it, before the dead zone.
struct GamepadAxisEvent
{
    GamepadAxis axis = GamepadAxis::LeftStickX;
    float value = 0;
    int gamepad = 0;
};

using InputEvent = std::variant<KeyEvent, MouseButtonEvent, MouseMoveEvent, MouseScrollEvent, GamepadConnectionEvent,
                                GamepadButtonEvent, GamepadAxisEvent>;

} // namespace tenon

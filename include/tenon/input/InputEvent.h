#pragma once

#include <tenon/core/Vector.h>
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

using InputEvent = std::variant<KeyEvent, MouseButtonEvent, MouseMoveEvent, MouseScrollEvent>;

} // namespace tenon

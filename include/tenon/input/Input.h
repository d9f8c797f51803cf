#pragma once

#include <tenon/input/InputEvent.h>

#include <string_view>

namespace tenon
{

/// The current World's keyboard, mouse and gamepads. They are read once, at the start of a frame, so a press that came
/// and went within one frame still shows as both Down and Up.
class Input
{
public:
    /// While it is held.
    static bool GetKey(KeyCode key);
    /// In the one frame when it was pressed, or released.
    static bool GetKeyDown(KeyCode key);
    static bool GetKeyUp(KeyCode key);

    static bool GetMouseButton(MouseButton button);
    static bool GetMouseButtonDown(MouseButton button);
    static bool GetMouseButtonUp(MouseButton button);

    /// In pixels from the view's bottom left, +Y up.
    static Vec2 GetMousePosition();
    /// Since the last frame, in pixels.
    static Vec2 GetMouseDelta();
    /// Since the last frame, in notches; +Y is away from the user.
    static Vec2 GetMouseScroll();

    /// Pads are numbered from 0. Each keeps its number until it is unplugged, and a new one takes the lowest free.
    static bool IsGamepadConnected(int gamepad = AnyGamepad);
    static bool GetGamepadButton(GamepadButton button, int gamepad = AnyGamepad);
    static bool GetGamepadButtonDown(GamepadButton button, int gamepad = AnyGamepad);
    static bool GetGamepadButtonUp(GamepadButton button, int gamepad = AnyGamepad);
    /// Zero within the dead zone. Of several pads, the one that is pushed furthest counts.
    static float GetGamepadAxis(GamepadAxis axis, int gamepad = AnyGamepad);

    // By the names of the axes and actions in project.xml. An unknown name is logged once, and reads as untouched.

    /// From -1 to 1, unless it follows the mouse. Keys and buttons move it gradually.
    static float GetAxis(std::string_view name);
    /// The same, but keys and buttons give -1, 0 or 1 at once.
    static float GetAxisRaw(std::string_view name);
    /// While any of its controls is held.
    static bool GetButton(std::string_view name);
    /// When the first of its controls is pressed, and when the last is released.
    static bool GetButtonDown(std::string_view name);
    static bool GetButtonUp(std::string_view name);

    /// Takes effect in the next frame. The window's events come this way, and so can a test's.
    static void Inject(const InputEvent& event);
};

} // namespace tenon

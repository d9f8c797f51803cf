#pragma once

#include <tenon/input/InputEvent.h>

namespace tenon
{

/// The current World's keyboard and mouse. They are read once, at the start of a frame, so a press that came and went
/// within one frame still shows as both Down and Up.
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

    /// Takes effect in the next frame. The window's events come this way, and so can a test's.
    static void Inject(const InputEvent& event);
};

} // namespace tenon

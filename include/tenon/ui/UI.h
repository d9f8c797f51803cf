#pragma once

namespace tenon
{

class Button;

/// The current World's user interface as a whole.
class UI
{
public:
    /// Whether the mouse was over a raycast target when this frame began.
    static bool IsPointerOverUI();

    /// The button that the keyboard and gamepads are on. While it is null, they belong to the game alone.
    static Button* GetSelected();
    static void SetSelected(Button* button);
};

} // namespace tenon

#pragma once

#include <cstdint>

namespace tenon
{

enum class CursorLockMode : std::uint8_t
{
    None,
    /// Hidden and held, for mouse look: Input::GetMouseDelta never meets an edge, and the UI ignores the mouse.
    Locked,
    /// Kept inside the window.
    Confined
};

/// The current World's mouse pointer. A window applies it while it has the focus and the game is not paused.
class Cursor
{
public:
    static CursorLockMode GetLockState();
    static void SetLockState(CursorLockMode mode);
    static bool IsVisible();
    static void SetVisible(bool visible);
};

} // namespace tenon

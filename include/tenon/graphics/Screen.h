#pragma once

#include <tenon/graphics/ViewModes.h>

namespace tenon
{

/// What the current World is drawn on.
class Screen
{
public:
    /// In pixels. A headless run has the size that its screenshot would.
    static int GetWidth();
    static int GetHeight();

    /// Trades the picture for speed, and changes nothing else about the game.
    static Quality GetQuality();
    static void SetQuality(Quality quality);
};

} // namespace tenon

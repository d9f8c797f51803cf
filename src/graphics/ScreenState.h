#pragma once

#include "WorldState.h"

#include <tenon/graphics/ViewModes.h>

namespace tenon
{
struct Overlay;
} // namespace tenon

namespace tenon::detail
{

/// What Screen tells scripts. Whoever shows a World keeps its size up to date.
struct ScreenState : WorldSystem
{
    int width = 1280;
    int height = 720;
    Quality quality = Quality::High;
    /// Fills an empty overlay, if the world has anything to show over its cameras' pictures.
    std::function<void(Overlay&)> drawOverlay;

    /// Changes nothing in the world, so parallel scripts may call it.
    static const ScreenState& Of(const WorldState& world);
};

} // namespace tenon::detail

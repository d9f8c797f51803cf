#pragma once

#include "WorldState.h"

namespace tenon::detail
{

/// One frame of Play or Edit, `seconds` after the last.
void RunFrame(WorldState& world, double seconds);

/// Keeps the picture current while time stands still.
void RunPausedFrame(WorldState& world);

} // namespace tenon::detail

#pragma once

#include "WorldState.h"
#include "frame/ViewContext.h"

namespace tenon::detail
{

/// One draw for each terrain, of the patches in view, which are coarser further from the eye.
void DrawTerrains(const WorldState& world, const ViewContext& view);
/// The same patches, so that a surface never shadows itself for differing from its caster; straight into the packet.
void DrawTerrainShadows(const WorldState& world, const ViewContext& view);

} // namespace tenon::detail

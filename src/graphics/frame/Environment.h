#pragma once

#include "FramePacket.h"
#include "WorldState.h"

#include <tenon/graphics/Light.h>

namespace tenon::detail
{

/// Fills in a packet's sky, fog and directional lights. Returns the first of those lights, the sun, or null.
const Light* DescribeEnvironment(const WorldState& world, FramePacket& packet);

} // namespace tenon::detail

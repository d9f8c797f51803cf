#pragma once

#include <tenon/scene/World.h>

namespace tenon::detail
{

/// Every object with every reflected field, in hierarchy order, as JSON with a line for each object.
std::string DumpWorld(World& world);

} // namespace tenon::detail

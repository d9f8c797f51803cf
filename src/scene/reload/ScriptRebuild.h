#pragma once

#include "TypeRegistry.h"
#include "WorldState.h"

namespace tenon::detail
{

/// What could not carry on, because it was the old library's code.
struct DroppedByReload
{
    std::size_t coroutines = 0;
    std::size_t listeners = 0;
};

/// Between frames: replaces every script in the world with one of the type that now has its name, in the same slot and
/// with the same values, and calls OnReload. `before` is what the names meant until now.
/// Throws an Error if a new constructor does, and then the world is unchanged.
DroppedByReload RebuildScripts(WorldState& world, const TypeRegistry::Names& before);

} // namespace tenon::detail

#pragma once

#include "WorldState.h"

namespace tenon::detail
{

/// Call once for each built-in component, from a static initialiser in its module.
template <class T>
const ComponentInfo& RegisterBuiltin(std::source_location place = std::source_location::current())
{
    const std::string name = NameOfType(typeid(T));
    return Register<T>(name, name, place);
}

/// The components of a built-in type that are enabled on active objects, in storage order.
template <class T, class Visit>
void ForEachLive(const WorldState& world, Visit visit)
{
    const auto visitIfLive = [&](Slot slot)
    {
        if (SlotState(slot).Is(Live))
            visit(*static_cast<T*>(ComponentAt(slot)));
    };
    if (const ComponentPool* pool = world.components.FindPool(TypeOf<T>()))
        pool->ForEachAlive(visitIfLive);
}

} // namespace tenon::detail

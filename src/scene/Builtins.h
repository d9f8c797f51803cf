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

/// How many components its world had made before it. It settles ties the same way on every run.
inline std::uint32_t OrdinalOf(const Component& component)
{
    return WorldState::Of(component).generations.OrdinalOf(RecordOf(ComponentAccess::GetSlot(component)).generation);
}

/// Null if none is live.
template <class T>
T* FindOldestLive(const WorldState& world)
{
    T* oldest = nullptr;
    const auto consider = [&](T& component)
    {
        if (oldest == nullptr || OrdinalOf(component) < OrdinalOf(*oldest))
            oldest = &component;
    };
    ForEachLive<T>(world, consider);
    return oldest;
}

} // namespace tenon::detail

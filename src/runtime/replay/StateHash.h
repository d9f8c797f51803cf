#pragma once

#include <tenon/scene/World.h>

namespace tenon
{

/// Stands for a world after a frame. It is the same in any process, and for any number of threads.
struct StateHash
{
    /// Which there are, with their parents, flags, components and local poses.
    std::uint32_t objects = 0;
    /// The scripts' fields and state.
    std::uint32_t fields = 0;
    /// Random, the time scale, the mode and a request to quit.
    std::uint32_t services = 0;

    static StateHash Of(World& world);

    bool operator==(const StateHash&) const = default;
};

} // namespace tenon

#pragma once

#include "frame/Frustum.h"

#include <cstdint>
#include <span>
#include <vector>

namespace tenon::detail
{

/// Spheres, each on a layer, with an array for each coordinate.
struct SphereList
{
    /// The arrays have at least this many entries to spare, so that whole vectors can be read.
    static constexpr std::size_t Padding = 16;

    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> z;
    std::vector<float> radius;
    std::vector<std::uint32_t> layerBit;
    std::size_t count = 0;

    void MakeRoom(std::size_t most);
};

/// Lists, in `buffer`, the spheres from `first` on that are on one of the layers and may be in the frustum.
std::span<std::uint32_t> CullSpheres(const SphereList& spheres, const Frustum& frustum, std::uint32_t layerMask,
                                     std::vector<std::uint32_t>& buffer, std::size_t first = 0);

} // namespace tenon::detail

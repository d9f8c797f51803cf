#pragma once

#include "PackedColor.h"

#include <tenon/core/Bounds.h>

#include <array>
#include <cstdint>
#include <vector>

namespace tenon
{

struct Vertex
{
    Vec3 position;
    Vec3 normal;
    /// From the top left.
    Vec2 uv;
    /// The way that u grows. Up in the texture, which is a normal map's green, is w * Cross(normal, tangent).
    Vec4 tangent{1, 0, 0, 1};
    PackedColor color;
};

/// The joints that move a vertex of a skin, heaviest first.
struct Influences
{
    /// A power of two, so that halves and quarters are exact. Instances.glsl has it too.
    static constexpr std::uint16_t FullWeight = 32768;

    std::array<std::uint16_t, 4> joints{};
    /// They add up to FullWeight.
    std::array<std::uint16_t, 4> weights{FullWeight};
};

/// Triangles, clockwise from the front. It never changes once shared, so a renderer may keep an upload of it.
struct MeshData
{
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    Bounds bounds;
    /// One for each vertex of a skin; otherwise none.
    std::vector<Influences> influences{};
};

} // namespace tenon

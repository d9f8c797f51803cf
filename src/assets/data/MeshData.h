#pragma once

#include "PackedColor.h"

#include <tenon/core/Bounds.h>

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

/// Triangles, clockwise from the front. It never changes once shared, so a renderer may keep an upload of it.
struct MeshData
{
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    Bounds bounds;
};

} // namespace tenon

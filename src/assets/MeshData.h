#pragma once

#include <tenon/core/Vector.h>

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
};

/// Triangles, clockwise from the front. It never changes once shared, so a renderer may keep an upload of it.
struct MeshData
{
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
};

} // namespace tenon

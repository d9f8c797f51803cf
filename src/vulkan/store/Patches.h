#pragma once

#include "MeshData.h"

namespace tenon::gpu
{

/// A mesh made ready for displacement. A seam in the normals or the texture would tear open, so each triangle also
/// names vertices that all its neighbours agree on.
struct Patches
{
    /// Its own three corners; then those three welded; then the ends of the edge opposite each corner, as all the
    /// triangles with that edge see them.
    static constexpr std::uint32_t PointsPerPatch = 12;

    /// The mesh's own, then those that are shared, each with the mean of the normals that meet there.
    std::vector<Vertex> vertices;
    std::vector<Influences> influences;
    std::vector<std::uint32_t> indices;
    /// The mean length of an edge in the texture.
    float edgeUvLength = 0;
};

/// The mesh must have a triangle, and its indices must be valid.
Patches MakePatches(const MeshData& mesh);

} // namespace tenon::gpu

#pragma once

#include <tenon/assets/Asset.h>
#include <tenon/core/Bounds.h>
#include <tenon/core/Color.h>

#include <vector>

namespace tenon
{

/// Each list after `indices` is empty, or has an item for each position.
struct MeshGeometry
{
    std::vector<Vec3> positions{};
    /// Three for each triangle, clockwise as seen from its front.
    std::vector<std::uint32_t> indices{};
    /// From the top left of a texture.
    std::vector<Vec2> uvs{};
    /// If empty they are computed, smooth wherever triangles share a vertex.
    std::vector<Vec3> normals{};
    /// The way that u grows; up in the texture is w * Cross(normal, tangent). If empty they are computed.
    std::vector<Vec4> tangents{};
    /// They multiply the material's base colour, and are kept to 8 bits.
    std::vector<Color> colors{};
};

/// Triangles to be drawn with one material.
class Mesh : public Asset
{
public:
    static AssetRef<Mesh> Create(const MeshGeometry& geometry = {});
    AssetRef<Mesh> Clone() const;

    /// A copy, with every list filled.
    MeshGeometry GetGeometry() const;
    /// Refuses lists that do not fit together, and numbers that are not finite.
    bool SetGeometry(const MeshGeometry& geometry);
    /// With the tangents, for after its positions have changed.
    void RecalculateNormals();

    std::size_t GetVertexCount() const;
    std::size_t GetTriangleCount() const;
    Bounds GetBounds() const;

protected:
    Mesh() = default;
};

} // namespace tenon

#pragma once

#include "PacketDraws.h"
#include "UploadCache.h"
#include "gpu/Uploader.h"

namespace tenon::gpu
{

struct MeshUpload
{
    /// Vertices, then indices.
    Buffer buffer;
    VkDeviceSize indexOffset = 0;
    std::uint32_t indexCount = 0;
    /// Only for patches.
    float edgeUvLength = 0;
    /// Only for a skin, which reads `jointCount` joints.
    Buffer influences{};
    std::uint32_t jointCount = 0;
};

/// Keeps an upload of each mesh and each lasting list of sprites.
class GeometryStore
{
public:
    explicit GeometryStore(Uploader& uploader);

    /// The mesh must have a triangle. Both throw an Error if its indices are wrong.
    const MeshUpload& GetMesh(const std::shared_ptr<const MeshData>& mesh);
    const MeshUpload& GetPatches(const std::shared_ptr<const MeshData>& mesh);
    /// The list must not be empty.
    const Buffer& GetSprites(const std::shared_ptr<const std::vector<Sprite>>& sprites);
    /// Has only indices, which count the vertices row by row.
    const MeshUpload& GetTerrainGrid() const { return _terrainGrid; }

    void DropExpired(Graveyard& graveyard);

private:
    MeshUpload Upload(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices,
                      std::span<const Influences> influences = {});

    Uploader& _uploader;
    MeshUpload _terrainGrid;
    UploadCache<MeshData, MeshUpload> _meshes;
    UploadCache<MeshData, MeshUpload> _patches;
    UploadCache<std::vector<Sprite>, Buffer> _sprites;
};

} // namespace tenon::gpu

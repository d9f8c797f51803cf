#include "GeometryStore.h"

#include "Patches.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::gpu
{
namespace
{

void CheckIndices(const MeshData& mesh)
{
    if (const std::uint32_t highest = std::ranges::max(mesh.indices); highest >= mesh.vertices.size())
        throw Error(fmt::format("a mesh with {} vertices uses the index {}", mesh.vertices.size(), highest));
    if (!mesh.influences.empty() && mesh.influences.size() != mesh.vertices.size())
        throw Error(
            fmt::format("a skin with {} vertices has {} influences", mesh.vertices.size(), mesh.influences.size()));
}

std::vector<std::uint32_t> MakeTerrainIndices()
{
    constexpr std::uint32_t Row = TerrainPatch::Cells + 1;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t z = 0; z < TerrainPatch::Cells; ++z)
        for (std::uint32_t corner = z * Row; corner < z * Row + TerrainPatch::Cells; ++corner)
            indices.insert(indices.end(),
                           {corner, corner + Row, corner + Row + 1, corner, corner + Row + 1, corner + 1});
    return indices;
}

} // namespace

GeometryStore::GeometryStore(Uploader& uploader) : _uploader(uploader), _terrainGrid(Upload({}, MakeTerrainIndices()))
{
}

const MeshUpload& GeometryStore::GetMesh(const std::shared_ptr<const MeshData>& mesh)
{
    return _meshes.Get(mesh,
                       [this](const MeshData& data)
                       {
                           CheckIndices(data);
                           return Upload(data.vertices, data.indices, data.influences);
                       });
}

const MeshUpload& GeometryStore::GetPatches(const std::shared_ptr<const MeshData>& mesh)
{
    return _patches.Get(mesh,
                        [this](const MeshData& data)
                        {
                            CheckIndices(data);
                            const Patches patches = MakePatches(data);
                            MeshUpload upload = Upload(patches.vertices, patches.indices, patches.influences);
                            upload.edgeUvLength = patches.edgeUvLength;
                            return upload;
                        });
}

const Buffer& GeometryStore::GetSprites(const std::shared_ptr<const std::vector<Sprite>>& sprites)
{
    return _sprites.Get(sprites,
                        [this](std::span<const Sprite> data) { return _uploader.MakeGeometry(std::as_bytes(data)); });
}

void GeometryStore::DropExpired(Graveyard& graveyard)
{
    _meshes.DropExpired(graveyard);
    _patches.DropExpired(graveyard);
    _sprites.DropExpired(graveyard);
}

MeshUpload GeometryStore::Upload(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices,
                                 std::span<const Influences> influences)
{
    MeshUpload upload{_uploader.MakeGeometry(std::as_bytes(vertices), std::as_bytes(indices)), vertices.size_bytes(),
                      CountOf(indices)};
    if (!influences.empty())
        upload.influences = _uploader.MakeGeometry(std::as_bytes(influences));
    for (const Influences& vertex : influences)
        upload.jointCount = std::max(upload.jointCount, std::ranges::max(vertex.joints) + 1U);
    return upload;
}

} // namespace tenon::gpu

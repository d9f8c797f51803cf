#include "MeshCache.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::gpu
{

std::shared_ptr<const Mesh> MeshCache::Get(const std::shared_ptr<const MeshData>& data)
{
    if (data->indices.empty())
        return nullptr;
    // An entry that has expired is new, or belonged to a dead mesh at the same address.
    Entry& entry = _entries[data.get()];
    if (entry.data.expired())
        entry = {data, Upload(*data)};
    return entry.mesh;
}

void MeshCache::DropExpired()
{
    std::erase_if(_entries, [](const auto& item) { return item.second.data.expired(); });
}

std::shared_ptr<const Mesh> MeshCache::Upload(const MeshData& data)
{
    if (const std::uint32_t highest = std::ranges::max(data.indices); highest >= data.vertices.size())
        throw Error(fmt::format("a mesh with {} vertices uses the index {}", data.vertices.size(), highest));

    const auto vertices = std::as_bytes(std::span(data.vertices));
    const auto indices = std::as_bytes(std::span(data.indices));
    const std::size_t size = vertices.size() + indices.size();
    const Buffer staging(_device, size, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, Access::CpuWrites);
    staging.Write(vertices);
    staging.Write(indices, vertices.size());

    constexpr VkBufferUsageFlags Usage =
        VK_BUFFER_USAGE_TRANSFER_DST_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
    Mesh mesh{Buffer(_device, size, Usage, Access::GpuOnly), vertices.size(), CountOf(data.indices)};
    const VkCommandBuffer commands = _uploads.Begin();
    const VkBufferCopy region{.size = size};
    vkCmdCopyBuffer(commands, staging, mesh.buffer, 1, &region);
    Barrier(commands, AsCopyTarget, AsGeometry);
    _uploads.Submit();
    _uploads.Wait();
    return std::make_shared<const Mesh>(std::move(mesh));
}

} // namespace tenon::gpu

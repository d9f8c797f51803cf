#pragma once

#include "Commands.h"
#include "MeshData.h"
#include "Resources.h"

#include <unordered_map>

namespace tenon::gpu
{

/// Vertices, then indices, in one buffer.
struct Mesh
{
    Buffer buffer;
    VkDeviceSize indexOffset = 0;
    std::uint32_t indexCount = 0;
};

/// Keeps an upload of each mesh for as long as anyone holds its data.
class MeshCache
{
public:
    explicit MeshCache(const Device& device) : _device(device), _uploads(device) {}

    /// Uploads a mesh that is new, and waits for that. Hold the result until the GPU has finished with it.
    /// Null for a mesh with no triangles; throws an Error for one whose indices are wrong.
    std::shared_ptr<const Mesh> Get(const std::shared_ptr<const MeshData>& data);

    void DropExpired();

private:
    struct Entry
    {
        std::weak_ptr<const MeshData> data;
        std::shared_ptr<const Mesh> mesh;
    };

    std::shared_ptr<const Mesh> Upload(const MeshData& data);

    const Device& _device;
    CommandList _uploads;
    std::unordered_map<const MeshData*, Entry> _entries;
};

} // namespace tenon::gpu

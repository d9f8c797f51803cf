#pragma once

#include "FramePacket.h"
#include "gpu/Frame.h"
#include "gpu/Graveyard.h"
#include "gpu/Uploader.h"

namespace tenon::gpu
{

/// A packet's instances, where shaders can index them: the static ones, then the others. It is a texel buffer, because
/// a device may end storage buffers at 128 MiB.
class InstanceStore
{
public:
    InstanceStore(const Device& device, Uploader& uploader, Graveyard& graveyard)
        : _device(device), _uploader(uploader), _graveyard(graveyard)
    {
    }

    /// Outside any pass. Throws an Error if there are more than the device can index.
    void Load(Frame& frame, const FramePacket& packet);

    VkBufferView GetView() const { return _storage.view; }

    /// Where one of FramePacket::instanceIndices lies.
    std::uint32_t Locate(std::uint32_t index) const
    {
        return (index & FramePacket::StaticBit) != 0 ? index - FramePacket::StaticBit : index + _staticCount;
    }

private:
    struct Storage
    {
        Buffer buffer;
        Owned<VkBufferView> view;
        std::size_t capacity = 0;
    };

    /// Keeps the first `keptCount` instances.
    void Grow(std::size_t count, std::size_t keptCount);

    const Device& _device;
    Uploader& _uploader;
    Graveyard& _graveyard;
    Storage _storage;
    std::weak_ptr<const std::vector<MeshInstance>> _static;
    std::uint32_t _staticCount = 0;
};

} // namespace tenon::gpu

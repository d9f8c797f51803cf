#include "InstanceStore.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::gpu
{

constexpr std::size_t TexelsPerInstance = 4;
static_assert(sizeof(MeshInstance) == TexelsPerInstance * sizeof(Vec4), "Instances.glsl must change too");

void InstanceStore::Load(Frame& frame, const FramePacket& packet)
{
    const auto statics = packet.staticInstances ? std::span(*packet.staticInstances) : std::span<const MeshInstance>();
    const bool isUploaded = statics.empty() || _static.lock() == packet.staticInstances;
    const std::size_t count = std::max<std::size_t>(statics.size() + packet.instances.size(), 1);
    // The other instances are about to take their place.
    if (statics.empty() || !isUploaded)
        _static.reset();
    if (count > _storage.capacity)
        Grow(count, isUploaded ? statics.size() : 0);
    if (!isUploaded)
        _uploader.Overwrite(std::as_bytes(statics), _storage.buffer);
    _static = packet.staticInstances;
    _staticCount = CountOf(statics);

    if (packet.instances.empty())
        return;
    const BufferSlice source = frame.stream.Push(std::as_bytes(std::span(packet.instances)));
    CopyForShaders(frame.commands, source.buffer, _storage.buffer,
                   {source.offset, statics.size_bytes(), source.bytes.size()});
}

void InstanceStore::Grow(std::size_t count, std::size_t keptCount)
{
    const VkPhysicalDeviceProperties& properties = _device.GetAdapter().properties;
    const std::size_t limit = properties.limits.maxTexelBufferElements / TexelsPerInstance;
    if (count > limit)
        throw Error(
            fmt::format("the frame has {} mesh instances, and {} allows {}", count, properties.deviceName, limit));

    constexpr VkBufferUsageFlags Usage =
        VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    Storage grown{.capacity = std::min(count + count / 2, limit)};
    grown.buffer = Buffer(_device, grown.capacity * sizeof(MeshInstance), Usage, Access::GpuOnly);
    const VkBufferViewCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                                      .buffer = grown.buffer,
                                      .format = VK_FORMAT_R32G32B32A32_SFLOAT,
                                      .range = VK_WHOLE_SIZE};
    grown.view = Create(_device, vkCreateBufferView, vkDestroyBufferView, info, "create a buffer view");
    if (keptCount > 0)
        _uploader.Copy(_storage.buffer, grown.buffer, keptCount * sizeof(MeshInstance));
    _graveyard.Bury(std::exchange(_storage, std::move(grown)));
}

} // namespace tenon::gpu

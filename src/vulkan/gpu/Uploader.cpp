#include "Uploader.h"

#include "Mipmaps.h"

namespace tenon::gpu
{

VkCommandBuffer Uploader::GetCommands()
{
    if (!_recording)
    {
        _list.Wait();
        Reclaim();
        _recording = _list.Begin();
    }
    return _recording;
}

Buffer Uploader::MakeGeometry(std::span<const std::byte> vertices, std::span<const std::byte> indices)
{
    constexpr VkBufferUsageFlags Usage =
        VK_BUFFER_USAGE_TRANSFER_DST_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
    const VkBufferCopy region{.size = vertices.size() + indices.size()};
    Buffer buffer(_device, region.size, Usage, Access::GpuOnly);
    const VkBuffer source = Stage(vertices, indices);
    vkCmdCopyBuffer(_recording, source, buffer, 1, &region);
    return buffer;
}

void Uploader::Overwrite(std::span<const std::byte> bytes, VkBuffer target)
{
    Copy(Stage(bytes), target, bytes.size());
}

void Uploader::Copy(VkBuffer source, VkBuffer target, VkDeviceSize size)
{
    CopyForShaders(GetCommands(), source, target, {.size = size});
}

void Uploader::Fill(const Texture& texture, std::span<const std::byte> texels)
{
    const VkBuffer source = Stage(texels);
    const ImageView first = texture.GetLevelRange(0);
    Transition(_recording, first, {}, AsCopyTarget);
    const VkBufferImageCopy region{.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, first.range.layerCount},
                                   .imageExtent = {first.size.width, first.size.height, 1}};
    vkCmdCopyBufferToImage(_recording, source, first.image, AsCopyTarget.layout, 1, &region);
    MakeMipmaps(_recording, _device.GetAdapter(), texture, AsCopyTarget);
}

void Uploader::Clear(const Texture& texture)
{
    const VkCommandBuffer commands = GetCommands();
    const ImageView all = texture.GetView();
    const VkClearColorValue black{.float32 = {0, 0, 0, 1}};
    const VkClearDepthStencilValue furthest{};
    Transition(commands, all, {}, AsCopyTarget);
    if (all.range.aspectMask == VK_IMAGE_ASPECT_COLOR_BIT)
        vkCmdClearColorImage(commands, all.image, AsCopyTarget.layout, &black, 1, &all.range);
    else
        vkCmdClearDepthStencilImage(commands, all.image, AsCopyTarget.layout, &furthest, 1, &all.range);
    Transition(commands, all, AsCopyTarget, AsReadByShaders);
}

void Uploader::Submit()
{
    if (!_recording)
        return;
    Barrier(std::exchange(_recording, {}), AsCopyTarget, AsGeometry);
    _list.Submit();
}

void Uploader::Reclaim()
{
    if (_recording || !_list.IsDone())
        return;
    _list.Wait();
    _staging.clear();
    _stagedBytes = 0;
}

VkBuffer Uploader::Stage(std::span<const std::byte> bytes, std::span<const std::byte> more)
{
    // Otherwise loading a level would hold a second copy of all of it.
    constexpr std::size_t MaxStagedBytes = 64U << 20U;
    if (_stagedBytes > MaxStagedBytes)
        Submit();
    GetCommands();

    const std::size_t size = bytes.size() + more.size();
    const Buffer& staging = _staging.emplace_back(_device, size, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, Access::CpuWrites);
    staging.Write(bytes);
    staging.Write(more, bytes.size());
    _stagedBytes += size;
    _byteCount += size;
    return staging;
}

} // namespace tenon::gpu

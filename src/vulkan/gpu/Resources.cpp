#include "Resources.h"

#include <algorithm>
#include <cassert>

namespace tenon::gpu
{

Buffer::Buffer(const Device& device, std::size_t size, VkBufferUsageFlags usage, Access access)
{
    const VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
    _buffer = Create(device, vkCreateBuffer, vkDestroyBuffer, info, "create a buffer");

    VkMemoryRequirements requirements{};
    vkGetBufferMemoryRequirements(device, _buffer, &requirements);
    if (access == Access::GpuOnly)
    {
        _memory = device.Allocate(requirements, 0, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    }
    else
    {
        _memory =
            device.Allocate(requirements, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
                            access == Access::CpuReads ? VK_MEMORY_PROPERTY_HOST_CACHED_BIT : 0);
        void* mapped = nullptr;
        Check(vkMapMemory(device, _memory, 0, VK_WHOLE_SIZE, 0, &mapped), "map a buffer");
        _bytes = {static_cast<std::byte*>(mapped), size};
    }
    Check(vkBindBufferMemory(device, _buffer, _memory, 0), "give a buffer its memory");
}

void Buffer::Write(std::span<const std::byte> bytes, std::size_t offset) const
{
    assert(offset + bytes.size() <= _bytes.size());
    std::ranges::copy(bytes, _bytes.data() + offset);
}

Owned<VkImageView> CreateView(const Device& device, VkImage image, VkFormat format, VkImageAspectFlags aspect)
{
    const VkImageViewCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                     .image = image,
                                     .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                     .format = format,
                                     .subresourceRange = {.aspectMask = aspect, .levelCount = 1, .layerCount = 1}};
    return Create(device, vkCreateImageView, vkDestroyImageView, info, "create an image view");
}

Texture::Texture(const Device& device, VkExtent2D size, VkFormat format, VkImageUsageFlags usage,
                 VkSampleCountFlagBits samples)
    : _size(size)
{
    const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                 .imageType = VK_IMAGE_TYPE_2D,
                                 .format = format,
                                 .extent = {size.width, size.height, 1},
                                 .mipLevels = 1,
                                 .arrayLayers = 1,
                                 .samples = samples,
                                 .tiling = VK_IMAGE_TILING_OPTIMAL,
                                 .usage = usage};
    _image = Create(device, vkCreateImage, vkDestroyImage, info, "create an image");

    VkMemoryRequirements requirements{};
    vkGetImageMemoryRequirements(device, _image, &requirements);
    _memory = device.Allocate(requirements, 0, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    Check(vkBindImageMemory(device, _image, _memory, 0), "give an image its memory");

    const bool isDepth = usage & VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
    _view = CreateView(device, _image, format, isDepth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT);
}

} // namespace tenon::gpu

#include "Resources.h"

#include <algorithm>
#include <cassert>

namespace tenon::gpu
{
namespace
{

VkImageAspectFlags AspectsOf(VkFormat format)
{
    if (HasStencil(format))
        return VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT;
    const bool isDepth = format == VK_FORMAT_D32_SFLOAT || format == VK_FORMAT_D16_UNORM;
    return isDepth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
}

} // namespace

Buffer::Buffer(const Device& device, std::size_t size, VkBufferUsageFlags usage, Access access)
{
    const VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
    _buffer = Create(device, vkCreateBuffer, vkDestroyBuffer, info, "create a buffer");

    VkMemoryRequirements requirements{};
    vkGetBufferMemoryRequirements(device, _buffer, &requirements);
    _memory = device.GetMemory().Allocate(requirements, access, Tiling::Linear);
    Check(vkBindBufferMemory(device, _buffer, _memory.GetMemory(), _memory.GetOffset()), "give a buffer its memory");
    if (access != Access::GpuOnly)
        _bytes = {_memory.GetMapping(), size};
}

void Buffer::Write(std::span<const std::byte> bytes, std::size_t offset) const
{
    assert(offset + bytes.size() <= _bytes.size());
    std::ranges::copy(bytes, _bytes.data() + offset);
}

Owned<VkImageView> CreateView(const Device& device, const ImageView& image, VkImageViewType type)
{
    VkImageViewCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                               .image = image.image,
                               .viewType = type,
                               .format = image.format,
                               .subresourceRange = image.range};
    if (image.format == VK_FORMAT_R32_SFLOAT)
        info.components = {.g = VK_COMPONENT_SWIZZLE_R, .b = VK_COMPONENT_SWIZZLE_R};
    return Create(device, vkCreateImageView, vkDestroyImageView, info, "create an image view");
}

Texture::Texture(const Device& device, const TextureSpec& spec) : _device(&device), _spec(spec)
{
    const VkImageCreateFlags cubeFlag = VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
    const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                 .flags = spec.type == VK_IMAGE_VIEW_TYPE_CUBE ? cubeFlag : 0,
                                 .imageType = VK_IMAGE_TYPE_2D,
                                 .format = spec.format,
                                 .extent = {spec.size.width, spec.size.height, 1},
                                 .mipLevels = spec.levels,
                                 .arrayLayers = spec.layers,
                                 .samples = spec.samples,
                                 .tiling = VK_IMAGE_TILING_OPTIMAL,
                                 .usage = spec.usage};
    _image = Create(device, vkCreateImage, vkDestroyImage, info, "create an image");

    VkMemoryRequirements requirements{};
    vkGetImageMemoryRequirements(device, _image, &requirements);
    _memory = device.GetMemory().Allocate(requirements, Access::GpuOnly, Tiling::Optimal);
    Check(vkBindImageMemory(device, _image, _memory.GetMemory(), _memory.GetOffset()), "give an image its memory");
    _view = CreateView(device, GetView(), spec.type);
}

ImageView Texture::GetView() const
{
    return {_image, _view, _spec.size, _spec.format, {AspectsOf(_spec.format), 0, _spec.levels, 0, _spec.layers}};
}

ImageView Texture::GetLevelRange(std::uint32_t level) const
{
    const VkExtent2D size{std::max(_spec.size.width >> level, 1U), std::max(_spec.size.height >> level, 1U)};
    return {_image, {}, size, _spec.format, {AspectsOf(_spec.format), level, 1, 0, _spec.layers}};
}

ImageView Texture::GetLevel(std::uint32_t level)
{
    return WithView(GetLevelRange(level), _spec.type, _spec.layers + level);
}

ImageView Texture::GetLayer(std::uint32_t layer)
{
    ImageView part = GetLevelRange(0);
    part.range.baseArrayLayer = layer;
    part.range.layerCount = 1;
    return WithView(part, VK_IMAGE_VIEW_TYPE_2D, layer);
}

ImageView Texture::WithView(ImageView part, VkImageViewType type, std::size_t slot)
{
    _partViews.resize(_spec.layers + _spec.levels);
    if (!_partViews[slot])
        _partViews[slot] = CreateView(*_device, part, type);
    part.view = _partViews[slot];
    return part;
}

} // namespace tenon::gpu

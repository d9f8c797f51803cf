#pragma once

#include "Device.h"

#include <cstddef>
#include <span>

namespace tenon::gpu
{

class Buffer
{
public:
    Buffer() = default;
    Buffer(const Device& device, std::size_t size, VkBufferUsageFlags usage, Access access);

    operator VkBuffer() const { return _buffer; }

    /// The mapped memory, which needs no flush; empty for GpuOnly.
    std::span<std::byte> GetBytes() const { return _bytes; }
    void Write(std::span<const std::byte> bytes, std::size_t offset = 0) const;

private:
    Allocation _memory;
    Owned<VkBuffer> _buffer;
    std::span<std::byte> _bytes;
};

constexpr bool HasStencil(VkFormat format)
{
    return format == VK_FORMAT_D32_SFLOAT_S8_UINT || format == VK_FORMAT_D24_UNORM_S8_UINT;
}

/// Some levels and layers of an image, whoever owns it.
struct ImageView
{
    VkImage image{};
    VkImageView view{};
    VkExtent2D size{};
    VkFormat format{};
    VkImageSubresourceRange range{VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
};

/// One channel of floats is seen as grey.
Owned<VkImageView> CreateView(const Device& device, const ImageView& image, VkImageViewType type);

struct TextureSpec
{
    VkExtent2D size{};
    VkFormat format{};
    VkImageUsageFlags usage = 0;
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
    VkImageViewType type = VK_IMAGE_VIEW_TYPE_2D;
    std::uint32_t levels = 1;
    std::uint32_t layers = 1;
};

/// An image in device memory.
class Texture
{
public:
    Texture() = default;
    Texture(const Device& device, const TextureSpec& spec);

    const TextureSpec& GetSpec() const { return _spec; }
    ImageView GetView() const;
    /// With all its layers.
    ImageView GetLevel(std::uint32_t level);
    /// The same with no view, which serves barriers and copies.
    ImageView GetLevelRange(std::uint32_t level) const;
    /// Of the first level, to draw to.
    ImageView GetLayer(std::uint32_t layer);

private:
    ImageView WithView(ImageView part, VkImageViewType type, std::size_t slot);

    const Device* _device = nullptr;
    TextureSpec _spec;
    Allocation _memory;
    Owned<VkImage> _image;
    Owned<VkImageView> _view;
    /// Layers, then levels; each is made on first use.
    std::vector<Owned<VkImageView>> _partViews;
};

} // namespace tenon::gpu

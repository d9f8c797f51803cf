#pragma once

#include "Device.h"

#include <cstddef>
#include <span>

namespace tenon::gpu
{

enum class Access : std::uint8_t
{
    GpuOnly,
    CpuWrites,
    CpuReads
};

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
    Owned<VkDeviceMemory> _memory;
    Owned<VkBuffer> _buffer;
    std::span<std::byte> _bytes;
};

/// An image to draw to, whoever owns it.
struct ImageView
{
    VkImage image{};
    VkImageView view{};
    VkExtent2D size{};
};

Owned<VkImageView> CreateView(const Device& device, VkImage image, VkFormat format, VkImageAspectFlags aspect);

/// A two-dimensional image in device memory. `usage` decides whether it is seen as colour or depth.
class Texture
{
public:
    Texture() = default;
    Texture(const Device& device, VkExtent2D size, VkFormat format, VkImageUsageFlags usage,
            VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT);

    ImageView GetView() const { return {_image, _view, _size}; }

private:
    Owned<VkDeviceMemory> _memory;
    Owned<VkImage> _image;
    Owned<VkImageView> _view;
    VkExtent2D _size{};
};

} // namespace tenon::gpu

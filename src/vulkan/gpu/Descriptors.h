#pragma once

#include "StreamBuffer.h"

#include <initializer_list>

namespace tenon::gpu
{

class SetLayout
{
public:
    static constexpr std::size_t MaxBindings = 9;

    struct Binding
    {
        VkDescriptorType type;
        VkShaderStageFlags stages;
    };

    /// They are numbered from 0.
    SetLayout(const Device& device, std::initializer_list<Binding> bindings);

    operator VkDescriptorSetLayout() const { return _layout; }
    std::span<const Binding> GetBindings() const { return _bindings; }

private:
    std::vector<Binding> _bindings;
    Owned<VkDescriptorSetLayout> _layout;
};

/// What one binding refers to. The binding's type says which field counts.
struct Descriptor
{
    VkDescriptorImageInfo image{};
    VkDescriptorBufferInfo buffer{};
    VkBufferView texels{};

    Descriptor() = default;
    Descriptor(const BufferSlice& slice) : buffer{slice.buffer, slice.offset, slice.bytes.size()} {}
    Descriptor(const Buffer& whole) : buffer{whole, 0, VK_WHOLE_SIZE} {}
    Descriptor(VkBufferView view) : texels(view) {}
    /// With no sampler it is an image that a compute shader writes.
    Descriptor(const ImageView& view, VkSampler sampler = {})
        : image{sampler, view.view, sampler ? VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL : VK_IMAGE_LAYOUT_GENERAL}
    {
    }
};

/// Descriptor sets that last for one frame.
class DescriptorStream
{
public:
    explicit DescriptorStream(const Device& device) : _device(device) {}

    /// Takes a descriptor for each binding.
    VkDescriptorSet Make(const SetLayout& layout, std::span<const Descriptor> descriptors);
    /// The GPU must have finished with every set.
    void Reset();

private:
    VkDescriptorPool FindRoom();

    const Device& _device;
    std::vector<Owned<VkDescriptorPool>> _pools;
    std::size_t _setCount = 0;
};

} // namespace tenon::gpu

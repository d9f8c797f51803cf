#include "Descriptors.h"

#include <array>
#include <cassert>

namespace tenon::gpu
{
namespace
{

constexpr std::uint32_t SetsPerPool = 128;

/// Enough for any of our layouts to fill a pool.
constexpr std::array<VkDescriptorPoolSize, 5> PoolSizes{{
    {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, SetsPerPool* SetLayout::MaxBindings},
    {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, SetsPerPool * 3},
    {VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER, SetsPerPool},
    {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, SetsPerPool},
    {VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, SetsPerPool},
}};

} // namespace

SetLayout::SetLayout(const Device& device, std::initializer_list<Binding> bindings) : _bindings(bindings)
{
    assert(bindings.size() <= MaxBindings);
    std::vector<VkDescriptorSetLayoutBinding> numbered;
    for (const auto [type, stages] : bindings)
        numbered.push_back({CountOf(numbered), type, 1, stages});
    const VkDescriptorSetLayoutCreateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                               .bindingCount = CountOf(numbered),
                                               .pBindings = numbered.data()};
    _layout = Create(device, vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout, info,
                     "create a descriptor set layout");
}

VkDescriptorSet DescriptorStream::Make(const SetLayout& layout, std::span<const Descriptor> descriptors)
{
    assert(descriptors.size() == layout.GetBindings().size());
    const VkDescriptorSetLayout handle = layout;
    const VkDescriptorSetAllocateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                           .descriptorPool = FindRoom(),
                                           .descriptorSetCount = 1,
                                           .pSetLayouts = &handle};
    VkDescriptorSet set{};
    Check(vkAllocateDescriptorSets(_device, &info, &set), "allocate a descriptor set");

    std::array<VkWriteDescriptorSet, SetLayout::MaxBindings> writes{};
    for (std::uint32_t binding = 0; binding < descriptors.size(); ++binding)
        writes[binding] = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                           .dstSet = set,
                           .dstBinding = binding,
                           .descriptorCount = 1,
                           .descriptorType = layout.GetBindings()[binding].type,
                           .pImageInfo = &descriptors[binding].image,
                           .pBufferInfo = &descriptors[binding].buffer,
                           .pTexelBufferView = &descriptors[binding].texels};
    vkUpdateDescriptorSets(_device, CountOf(descriptors), writes.data(), 0, nullptr);
    return set;
}

void DescriptorStream::Reset()
{
    for (const VkDescriptorPool pool : _pools)
        Check(vkResetDescriptorPool(_device, pool, 0), "reset a descriptor pool");
    _setCount = 0;
}

VkDescriptorPool DescriptorStream::FindRoom()
{
    if (_setCount == _pools.size() * SetsPerPool)
    {
        const VkDescriptorPoolCreateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                              .maxSets = SetsPerPool,
                                              .poolSizeCount = CountOf(PoolSizes),
                                              .pPoolSizes = PoolSizes.data()};
        _pools.push_back(
            Create(_device, vkCreateDescriptorPool, vkDestroyDescriptorPool, info, "create a descriptor pool"));
    }
    return _pools[_setCount++ / SetsPerPool];
}

} // namespace tenon::gpu

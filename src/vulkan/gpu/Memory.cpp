#include "Memory.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <bitset>

namespace tenon::gpu
{
namespace
{

constexpr VkDeviceSize BlockSize = 32U << 20U;
constexpr VkMemoryPropertyFlags Mappable = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;

VkMemoryPropertyFlags BestFor(Access access)
{
    if (access == Access::GpuOnly)
        return VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
    return access == Access::CpuReads ? Mappable | VK_MEMORY_PROPERTY_HOST_CACHED_BIT : Mappable;
}

} // namespace

MemoryPool::MemoryPool(VkDevice device, VkPhysicalDevice adapter) : _device(device)
{
    vkGetPhysicalDeviceMemoryProperties(adapter, &_properties);
}

Allocation MemoryPool::Allocate(const VkMemoryRequirements& requirements, Access access, Tiling tiling)
{
    const std::uint32_t type = FindType(requirements.memoryTypeBits, access);
    const VkDeviceSize size = requirements.size;
    const bool shares = size <= BlockSize / 2;
    for (const auto& block : _blocks)
        if (shares && block->type == type && block->tiling == tiling)
            if (const auto offset = block->space.Take(size, requirements.alignment))
                return {*block, *offset, size};

    MemoryBlock& block = AddBlock(type, tiling, shares ? BlockSize : size);
    return {block, block.space.Take(size, requirements.alignment).value(), size};
}

void MemoryPool::Trim()
{
    std::bitset<2 * VK_MAX_MEMORY_TYPES> hasSpare;
    std::erase_if(_blocks,
                  [&](const std::unique_ptr<MemoryBlock>& block)
                  {
                      if (!block->space.IsUnused())
                          return false;
                      const std::size_t kind = 2 * block->type + static_cast<std::size_t>(block->tiling);
                      if (block->space.GetSize() != BlockSize || hasSpare[kind])
                          return true;
                      hasSpare[kind] = true;
                      return false;
                  });
}

std::uint32_t MemoryPool::FindType(std::uint32_t allowedTypes, Access access) const
{
    for (const VkMemoryPropertyFlags wanted : {BestFor(access), BestFor(access) & Mappable})
        for (std::uint32_t type = 0; type < _properties.memoryTypeCount; ++type)
            if ((allowedTypes & (1U << type)) && (_properties.memoryTypes[type].propertyFlags & wanted) == wanted)
                return type;
    throw Error("the Vulkan device has no memory of the kind that the renderer needs");
}

MemoryBlock& MemoryPool::AddBlock(std::uint32_t type, Tiling tiling, VkDeviceSize size)
{
    const VkMemoryAllocateInfo info{
        .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = size, .memoryTypeIndex = type};
    auto memory = Create(_device, vkAllocateMemory, vkFreeMemory, info, fmt::format("allocate {} bytes", size));
    void* mapping = nullptr;
    if (tiling == Tiling::Linear && (_properties.memoryTypes[type].propertyFlags & Mappable) == Mappable)
        Check(vkMapMemory(_device, memory, 0, VK_WHOLE_SIZE, 0, &mapping), "map memory");
    return *_blocks.emplace_back(std::make_unique<MemoryBlock>(
        MemoryBlock{std::move(memory), type, tiling, static_cast<std::byte*>(mapping), FreeList(size)}));
}

} // namespace tenon::gpu

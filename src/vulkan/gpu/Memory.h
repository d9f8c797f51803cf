#pragma once

#include "Api.h"
#include "FreeList.h"

#include <memory>

namespace tenon::gpu
{

enum class Access : std::uint8_t
{
    GpuOnly,
    CpuWrites,
    CpuReads
};

/// Buffers are linear and images optimal. Some devices cannot have the two side by side.
enum class Tiling : std::uint8_t
{
    Linear,
    Optimal
};

/// One of the few thousand allocations that a driver allows.
struct MemoryBlock
{
    Owned<VkDeviceMemory> memory;
    std::uint32_t type = 0;
    Tiling tiling = Tiling::Linear;
    std::byte* mapping = nullptr;
    FreeList space;
};

/// Owns a part of a block.
class Allocation
{
public:
    Allocation() = default;
    Allocation(MemoryBlock& block, VkDeviceSize offset, VkDeviceSize size) : _block(&block, {offset, size}) {}

    VkDeviceMemory GetMemory() const { return _block->memory; }
    VkDeviceSize GetOffset() const { return _block.get_deleter().offset; }
    /// Not for GpuOnly.
    std::byte* GetMapping() const { return _block->mapping + GetOffset(); }

private:
    struct Part
    {
        VkDeviceSize offset;
        VkDeviceSize size;

        void operator()(MemoryBlock* block) const { block->space.Give(offset, size); }
    };

    std::unique_ptr<MemoryBlock, Part> _block;
};

/// Shares large blocks of device memory among resources, which it must outlive.
class MemoryPool
{
public:
    MemoryPool(VkDevice device, VkPhysicalDevice adapter);

    Allocation Allocate(const VkMemoryRequirements& requirements, Access access, Tiling tiling);
    /// Gives unused blocks back to the driver, but for a spare of each kind.
    void Trim();

private:
    std::uint32_t FindType(std::uint32_t allowedTypes, Access access) const;
    MemoryBlock& AddBlock(std::uint32_t type, Tiling tiling, VkDeviceSize size);

    VkDevice _device;
    VkPhysicalDeviceMemoryProperties _properties{};
    std::vector<std::unique_ptr<MemoryBlock>> _blocks;
};

} // namespace tenon::gpu

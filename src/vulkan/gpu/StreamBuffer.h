#pragma once

#include "Resources.h"

namespace tenon::gpu
{

struct BufferSlice
{
    VkBuffer buffer{};
    VkDeviceSize offset = 0;
    /// Write it in order, and never read it: it may be uncached.
    std::span<std::byte> bytes;

    template <class Item>
    Item* As() const
    {
        return reinterpret_cast<Item*>(bytes.data());
    }
};

/// Memory that the CPU fills for one frame: uniforms, vertices and the sources of copies.
class StreamBuffer
{
public:
    explicit StreamBuffer(const Device& device) : _device(device) {}

    BufferSlice Allocate(std::size_t size);
    BufferSlice Push(std::span<const std::byte> bytes);
    /// The GPU must have finished with every slice.
    void Reset();

    /// Since the last Reset.
    std::size_t GetUsedBytes() const { return _usedBytes; }

private:
    const Device& _device;
    /// Only the last has room. Reset replaces several by one that holds as much.
    std::vector<Buffer> _chunks;
    std::size_t _chunkSize = std::size_t{1} << 20U;
    std::size_t _offset = 0;
    std::size_t _usedBytes = 0;
};

} // namespace tenon::gpu

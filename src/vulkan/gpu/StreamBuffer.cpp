#include "StreamBuffer.h"

#include <algorithm>

namespace tenon::gpu
{

BufferSlice StreamBuffer::Allocate(std::size_t size)
{
    // The most that Vulkan lets a device ask for.
    constexpr std::size_t Alignment = 256;
    constexpr VkBufferUsageFlags Usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                                         VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
    const std::size_t padded = RoundUp(std::max<std::size_t>(size, 1), Alignment);
    if (_chunks.empty() || _offset + padded > _chunks.back().GetBytes().size())
    {
        _chunks.emplace_back(_device, std::max(_chunkSize, padded), Usage, Access::CpuWrites);
        _offset = 0;
    }
    const BufferSlice slice{_chunks.back(), _offset, _chunks.back().GetBytes().subspan(_offset, size)};
    _offset += padded;
    _usedBytes += padded;
    return slice;
}

BufferSlice StreamBuffer::Push(std::span<const std::byte> bytes)
{
    const BufferSlice slice = Allocate(bytes.size());
    std::ranges::copy(bytes, slice.bytes.begin());
    return slice;
}

void StreamBuffer::Reset()
{
    if (_chunks.size() > 1)
    {
        _chunkSize = _usedBytes + _usedBytes / 2;
        _chunks.clear();
    }
    _offset = 0;
    _usedBytes = 0;
}

} // namespace tenon::gpu

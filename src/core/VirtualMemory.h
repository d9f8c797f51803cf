#pragma once

#include <cstddef>

namespace tenon
{

/// Zeroed memory straight from the system, which costs nothing until it is touched.
class VirtualMemory
{
public:
    /// `alignment` is a power of two. Throws std::bad_alloc.
    VirtualMemory(std::size_t size, std::size_t alignment);
    VirtualMemory(VirtualMemory&& other) noexcept;
    VirtualMemory& operator=(VirtualMemory&&) = delete;
    ~VirtualMemory();

    std::byte* GetData() const { return _data; }

private:
    std::byte* _data;
    std::size_t _size;
};

/// For many megabytes that are about to be filled: faulting in small pages would cost more than writing them.
void AdviseLargePages(void* memory, std::size_t size);

} // namespace tenon

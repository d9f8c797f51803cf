#include "VirtualMemory.h"

#include <algorithm>
#include <cstdint>
#include <new>
#include <sys/mman.h>
#include <unistd.h>
#include <utility>

namespace tenon
{
namespace
{

std::size_t RoundUp(std::size_t value, std::size_t step)
{
    return (value + step - 1) & ~(step - 1);
}

} // namespace

VirtualMemory::VirtualMemory(std::size_t size, std::size_t alignment)
{
    const auto pageSize = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    alignment = std::max(alignment, pageSize);
    _size = RoundUp(size, pageSize);

    // Map too much, then give back what lies outside the aligned part.
    void* mapping = mmap(nullptr, _size + alignment, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
    {
        if (const std::new_handler handler = std::get_new_handler())
            handler();
        throw std::bad_alloc();
    }
    const auto address = reinterpret_cast<std::uintptr_t>(mapping);
    const std::size_t lead = RoundUp(address, alignment) - address;
    _data = static_cast<std::byte*>(mapping) + lead;
    if (lead > 0)
        munmap(mapping, lead);
    munmap(_data + _size, alignment - lead);
}

VirtualMemory::VirtualMemory(VirtualMemory&& other) noexcept
    : _data(std::exchange(other._data, nullptr)), _size(other._size)
{
}

VirtualMemory::~VirtualMemory()
{
    if (_data != nullptr)
        munmap(_data, _size);
}

void AdviseLargePages(void* memory, std::size_t size)
{
    constexpr std::size_t LargePage = std::size_t{2} << 20U;
    const auto address = reinterpret_cast<std::uintptr_t>(memory);
    // Only advice: where it is not taken, nothing is lost.
    if (const std::size_t lead = RoundUp(address, LargePage) - address; size >= lead + LargePage)
        madvise(static_cast<std::byte*>(memory) + lead, (size - lead) & ~(LargePage - 1), MADV_HUGEPAGE);
}

} // namespace tenon

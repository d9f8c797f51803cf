#include "CountAllocations.h"

#include <atomic>
#include <cstdlib>
#include <new>

namespace
{

thread_local std::size_t allocations = 0;
std::atomic<std::size_t> allocationsOnAllThreads;

} // namespace

std::size_t tenon::test::CountAllocations()
{
    return allocations;
}

std::size_t tenon::test::CountAllocationsOnAllThreads()
{
    return allocationsOnAllThreads;
}

void* operator new(std::size_t size)
{
    ++allocations;
    ++allocationsOnAllThreads;
    if (void* memory = std::malloc(size > 0 ? size : 1))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept
{
    std::free(memory);
}

#include "XmlArena.h"

#include <pugixml.hpp>

#include <algorithm>
#include <mutex>
#include <utility>
#include <vector>

namespace tenon
{

/// pugixml has one allocator for the whole process. These pass all else on to the one that was there before.
struct XmlArena::Hooks
{
    static inline thread_local XmlArena* serving = nullptr;

    pugi::allocation_function allocateElsewhere = pugi::get_memory_allocation_function();
    pugi::deallocation_function freeElsewhere = pugi::get_memory_deallocation_function();
    std::mutex mutex;
    std::vector<const XmlArena*> arenas;

    Hooks() { pugi::set_memory_management_functions(&Allocate, &Free); }
    ~Hooks() { pugi::set_memory_management_functions(allocateElsewhere, freeElsewhere); }

    static Hooks& Get()
    {
        static Hooks hooks;
        return hooks;
    }

    static void* Allocate(std::size_t size)
    {
        const std::size_t padded = size + -size % alignof(std::max_align_t);
        if (serving == nullptr || padded > serving->_size - serving->_used)
            return Get().allocateElsewhere(size);
        return serving->_memory.GetData() + std::exchange(serving->_used, serving->_used + padded);
    }

    static void Free(void* memory)
    {
        const auto holds = [address = reinterpret_cast<std::uintptr_t>(memory)](const XmlArena* arena)
        { return address - reinterpret_cast<std::uintptr_t>(arena->_memory.GetData()) < arena->_size; };
        const std::scoped_lock lock(Get().mutex);
        if (std::ranges::none_of(Get().arenas, holds))
            Get().freeElsewhere(memory);
    }
};

XmlArena::XmlArena(std::size_t size) : _memory(size, alignof(std::max_align_t)), _size(size)
{
    AdviseLargePages(_memory.GetData(), size);
    const std::scoped_lock lock(Hooks::Get().mutex);
    Hooks::Get().arenas.push_back(this);
}

XmlArena::~XmlArena()
{
    const std::scoped_lock lock(Hooks::Get().mutex);
    std::erase(Hooks::Get().arenas, this);
}

void XmlArena::Serve(FunctionRef<void()> parse)
{
    Hooks::serving = this;
    parse();
    Hooks::serving = nullptr;
}

} // namespace tenon

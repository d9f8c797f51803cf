#pragma once

#include "VirtualMemory.h"

#include <tenon/core/FunctionRef.h>

namespace tenon
{

/// One block of large memory pages for the nodes of a big file. Taken from the heap, 32 KiB at a time, they cost more
/// in page faults than in parsing. It must outlive the document that was parsed into it.
class XmlArena
{
public:
    explicit XmlArena(std::size_t size);
    XmlArena(const XmlArena&) = delete;
    XmlArena& operator=(const XmlArena&) = delete;
    ~XmlArena();

    /// What pugixml allocates on this thread during `parse` comes from here, for as long as there is room.
    void Serve(FunctionRef<void()> parse);

private:
    struct Hooks;

    VirtualMemory _memory;
    std::size_t _size;
    std::size_t _used = 0;
};

} // namespace tenon

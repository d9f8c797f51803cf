#include "LoadedLibrary.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <dlfcn.h>
#include <link.h>
#include <memory>

namespace tenon
{

LoadedLibrary LoadedLibrary::Find(const std::string& name)
{
    const std::unique_ptr<void, int (*)(void*)> handle(dlopen(name.c_str(), RTLD_LAZY | RTLD_NOLOAD), dlclose);
    link_map* map = nullptr;
    if (!handle || dlinfo(handle.get(), RTLD_DI_LINKMAP, &map) != 0)
        throw Error(fmt::format("cannot find the library '{}'", name));

    ElfW(Addr) strings = 0;
    std::vector<std::size_t> offsets;
    for (const ElfW(Dyn)* entry = map->l_ld; entry->d_tag != DT_NULL; ++entry)
    {
        if (entry->d_tag == DT_STRTAB)
            strings = entry->d_un.d_ptr;
        else if (entry->d_tag == DT_NEEDED)
            offsets.push_back(entry->d_un.d_val);
    }
    // The loader makes it an address only where the section is writable.
    if (strings < map->l_addr)
        strings += map->l_addr;

    LoadedLibrary library{std::filesystem::canonical(map->l_name), {}};
    for (const std::size_t offset : offsets)
        library.needs.emplace_back(reinterpret_cast<const char*>(strings + offset));
    return library;
}

} // namespace tenon

#include "Process.h"

#include "Ids.h"
#include "crash/CrashReport.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <atomic>
#include <csignal>
#include <dlfcn.h>
#include <fstream>
#include <link.h>
#include <span>
#include <sys/auxv.h>

namespace tenon
{
namespace
{

std::atomic<bool> interrupted;

/// The system's loader would map such a file, and crash on the first page that is not there.
bool IsCutShort(const std::filesystem::path& library)
{
    std::ifstream file(library, std::ios::binary);
    ElfW(Ehdr) header{};
    return file && (!file.read(reinterpret_cast<char*>(&header), sizeof header) ||
                    file_size(library) < header.e_shoff + std::size_t{header.e_shnum} * header.e_shentsize);
}

} // namespace

void LoadSharedLibrary(const std::filesystem::path& library)
{
    if (IsCutShort(library))
        throw Error(fmt::format("cannot load the scripts from '{}': it is cut short", library.string()));
    // Never closed: its types stay registered, and its code may be on any stack.
    isLoadingScripts = true;
    const void* handle = dlopen(std::filesystem::absolute(library).c_str(), RTLD_NOW | RTLD_LOCAL);
    isLoadingScripts = false;
    if (handle == nullptr)
        throw Error(fmt::format("cannot load the scripts: {}", dlerror()));
}

std::string IdentifyBuild()
{
    const auto addModule = [](dl_phdr_info* module, std::size_t /*size*/, void* sum)
    {
        // The kernel's own module would tie a replay to one machine.
        if (module->dlpi_addr == getauxval(AT_SYSINFO_EHDR))
            return 0;
        for (const auto& segment : std::span(module->dlpi_phdr, module->dlpi_phnum))
            if (segment.p_type == PT_NOTE)
                *static_cast<std::uint64_t*>(sum) +=
                    HashText({reinterpret_cast<const char*>(module->dlpi_addr + segment.p_vaddr), segment.p_memsz});
        return 0;
    };
    std::uint64_t sum = 0;
    dl_iterate_phdr(addModule, &sum);
    return ToString(ObjectId{sum});
}

void CatchInterrupt()
{
    struct sigaction action = {};
    action.sa_handler = [](int) { interrupted = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &action, nullptr);
}

bool WasInterrupted()
{
    return interrupted;
}

} // namespace tenon

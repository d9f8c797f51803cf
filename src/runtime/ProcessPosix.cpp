#include "Process.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <atomic>
#include <csignal>
#include <dlfcn.h>

namespace tenon
{
namespace
{

std::atomic<bool> interrupted;

} // namespace

void LoadSharedLibrary(const std::filesystem::path& library)
{
    // Never closed: its types stay registered, and its code may be on any stack.
    if (dlopen(std::filesystem::absolute(library).c_str(), RTLD_NOW | RTLD_LOCAL) == nullptr)
        throw Error(fmt::format("cannot load the scripts: {}", dlerror()));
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

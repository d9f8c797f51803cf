#include "Backtrace.h"

#include "CrashOutput.h"

#include <backtrace.h>
#include <climits>
#include <dlfcn.h>
#include <unistd.h>
#include <unwind.h>

/// GCC's demangler, in the form that does not allocate.
// NOLINTNEXTLINE(readability-identifier-naming): libsupc++ chose the name
extern "C" int __gcclibcxx_demangle_callback(const char*, void (*)(const char*, std::size_t, void*), void*);

namespace tenon
{
namespace
{

struct Frame
{
    backtrace_state* state;
    std::uintptr_t address;
    std::string_view workingFolder;
};

void IgnoreProblem(void* /*data*/, const char* /*message*/, int /*number*/) {}

bool IsInReporter(std::uintptr_t address)
{
    Dl_info own{};
    Dl_info other{};
    dladdr(reinterpret_cast<void*>(&IgnoreProblem), &own);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives addresses as numbers
    dladdr(reinterpret_cast<void*>(address), &other);
    return own.dli_fbase == other.dli_fbase;
}

void PrintFunction(const char* name)
{
    // A template's name can fill a screen.
    std::size_t room = 200;
    const auto print = [](const char* text, std::size_t length, void* data)
    {
        std::size_t& left = *static_cast<std::size_t*>(data);
        const std::size_t shown = std::min(length, left);
        PrintInCrash("{}{}", std::string_view(text, shown), left > 0 && shown == left ? "..." : "");
        left -= shown;
    };
    if (!std::string_view(name).starts_with("_Z") || __gcclibcxx_demangle_callback(name, print, &room) != 0)
        WriteUnbuffered(name);
}

/// Called for each function that was inlined at the address, innermost first, and then for the one that holds them.
int PrintCall(void* data, std::uintptr_t /*address*/, const char* file, int line, const char* function)
{
    const Frame& frame = *static_cast<Frame*>(data);
    const auto noteSymbol = [](void* name, std::uintptr_t, const char* symbol, std::uintptr_t, std::uintptr_t)
    { *static_cast<const char**>(name) = symbol; };
    if (function == nullptr)
        backtrace_syminfo(frame.state, frame.address, noteSymbol, IgnoreProblem, static_cast<void*>(&function));
    WriteUnbuffered("    ");
    PrintFunction(function != nullptr ? function : "(unnamed)");

    if (file != nullptr)
    {
        std::string_view path = file;
        if (path.starts_with(frame.workingFolder) && path.substr(frame.workingFolder.size()).starts_with('/'))
            path.remove_prefix(frame.workingFolder.size() + 1);
        PrintInCrash(" at {}:{}", path, line);
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives addresses as numbers
    else if (Dl_info module{}; dladdr(reinterpret_cast<void*>(frame.address), &module) != 0)
    {
        const std::string_view path = module.dli_fname;
        PrintInCrash(" in {}+{:#x}", path.substr(path.rfind('/') + 1),
                     frame.address - reinterpret_cast<std::uintptr_t>(module.dli_fbase));
    }
    WriteUnbuffered("\n");
    return 0;
}

} // namespace

void Backtrace::Capture(const void* end, bool isInSignalHandler)
{
    _isInSignalHandler = isInSignalHandler;
    _end = end != nullptr ? reinterpret_cast<std::uintptr_t>(end) : UINTPTR_MAX;
    const auto visit = [](_Unwind_Context* context, void* data)
    {
        Backtrace& self = *static_cast<Backtrace*>(data);
        int wasInterrupted = 0;
        const std::uintptr_t address = _Unwind_GetIPInfo(context, &wasInterrupted);
        if (self._count == 0 && (self._isInSignalHandler ? wasInterrupted == 0 : IsInReporter(address)))
            return _URC_NO_REASON;
        if (address == 0 || (self._count > 0 && _Unwind_GetCFA(context) > self._end))
            return _URC_END_OF_STACK;
        // Any other frame's address is the one after its call, which may be on the next line.
        self.Add(wasInterrupted != 0 ? address : address - 1);
        return _URC_NO_REASON;
    };
    _Unwind_Backtrace(visit, this);
}

void Backtrace::Add(std::uintptr_t address)
{
    if (_count > 0 && _entries[PlaceOf(_count - 1)].address == address)
        ++_entries[PlaceOf(_count - 1)].repeats;
    else
        _entries[PlaceOf(_count++)] = {address, 0};
}

void Backtrace::Print() const
{
    std::array<char, PATH_MAX> folder{};
    Frame frame{backtrace_create_state(nullptr, 0, IgnoreProblem, nullptr), 0,
                getcwd(folder.data(), folder.size()) != nullptr ? folder.data() : ""};
    for (std::size_t index = 0; index < _count && frame.state != nullptr; ++index)
    {
        if (index == Kept && _count > 2 * Kept)
        {
            PrintInCrash("    ... {} more calls\n", _count - 2 * Kept);
            index = _count - Kept;
        }
        const Entry& entry = _entries[PlaceOf(index)];
        frame.address = entry.address;
        backtrace_pcinfo(frame.state, entry.address, PrintCall, IgnoreProblem, &frame);
        if (entry.repeats > 0)
            PrintInCrash("    ... the same, {} more times\n", entry.repeats);
    }
}

} // namespace tenon

#include "CallSites.h"

#include <backtrace.h>
#include <unwind.h>

namespace tenon
{

namespace fs = std::filesystem;

std::optional<SourcePlace> CallSites::FindCaller(const fs::path& folder, const void* end)
{
    struct Stack
    {
        std::uintptr_t end;
        std::vector<std::uintptr_t> calls;
    } stack{reinterpret_cast<std::uintptr_t>(end), {}};
    const auto visit = [](_Unwind_Context* context, void* data)
    {
        constexpr std::size_t MaxCalls = 64;
        Stack& found = *static_cast<Stack*>(data);
        if (_Unwind_GetCFA(context) > found.end || found.calls.size() == MaxCalls)
            return _URC_END_OF_STACK;
        found.calls.push_back(_Unwind_GetIP(context) - 1);
        return _URC_NO_REASON;
    };
    _Unwind_Backtrace(visit, &stack);
    for (const std::uintptr_t address : stack.calls)
        if (const std::optional<SourcePlace>& place = PlaceOf(address, folder))
            return place;
    return std::nullopt;
}

const std::optional<SourcePlace>& CallSites::PlaceOf(std::uintptr_t address, const fs::path& folder)
{
    const auto [entry, isNew] = _places.try_emplace(address);
    if (!isNew)
        return entry->second;
    const auto ignoreProblem = [](void* /*data*/, const char* /*message*/, int /*number*/) {};
    if (_state == nullptr)
        _state = backtrace_create_state(nullptr, 0, ignoreProblem, nullptr);

    // Those that were inlined come first.
    std::vector<SourcePlace> calls;
    const auto note = [](void* data, std::uintptr_t /*address*/, const char* file, int line, const char* /*function*/)
    {
        if (file != nullptr && file[0] == '/')
            static_cast<std::vector<SourcePlace>*>(data)->push_back({file, static_cast<std::size_t>(line)});
        return 0;
    };
    if (_state != nullptr)
        backtrace_pcinfo(_state, address, note, ignoreProblem, &calls);
    for (const SourcePlace& call : calls)
        if (std::error_code problem;
            !entry->second && fs::weakly_canonical(call.file, problem).native().starts_with((folder / "").native()))
            entry->second = call;
    return entry->second;
}

} // namespace tenon

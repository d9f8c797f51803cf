#pragma once

#include "ScriptScope.h"

#include <tenon/core/FunctionRef.h>

namespace tenon
{

/// Set while a thread runs a library's static initialisers.
[[gnu::tls_model("initial-exec")]] extern thread_local constinit bool isLoadingScripts;

struct Disaster
{
    /// As in "crashed".
    std::string_view verb;
    /// Null outside any component's code.
    const detail::ScriptScope* scope;
    FunctionRef<void()> printCause;
    bool isInSignalHandler;
};

/// Says what happened on this thread, and ends the process. It needs no heap.
[[noreturn]] void ReportAndExit(const Disaster& disaster);

} // namespace tenon

#pragma once

#include "Diagnostics.h"

#include <filesystem>
#include <optional>
#include <unordered_map>

// NOLINTNEXTLINE(readability-identifier-naming): libbacktrace chose the name
struct backtrace_state;

namespace tenon
{

/// Finds where a project's code called the engine from. It knows the libraries that were loaded when it was first used.
class CallSites
{
public:
    /// The innermost call in a file under `folder`, out to the frame whose stack holds `end`.
    std::optional<SourcePlace> FindCaller(const std::filesystem::path& folder, const void* end);

private:
    const std::optional<SourcePlace>& PlaceOf(std::uintptr_t address, const std::filesystem::path& folder);

    backtrace_state* _state = nullptr;
    std::unordered_map<std::uintptr_t, std::optional<SourcePlace>> _places;
};

} // namespace tenon

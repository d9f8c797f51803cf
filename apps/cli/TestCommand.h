#pragma once

#include "ScriptBuild.h"

namespace tenon::cli
{

struct TestOptions
{
    /// Part of a test's name, or one of GoogleTest's patterns; empty for all.
    std::string filter;
    bool list = false;
    /// Passed on as they are.
    std::vector<std::string> flags;
};

/// Builds a project's tests, and becomes their program. Throws if it cannot.
[[noreturn]] void Test(const std::filesystem::path& path, const ScriptBuildOptions& build, const TestOptions& options);

} // namespace tenon::cli

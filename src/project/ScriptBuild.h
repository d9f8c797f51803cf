#pragma once

#include "Project.h"
#include "ScriptToolchain.h"

namespace tenon
{

struct ScriptBuildOptions
{
    /// For a debugger: -O0 -g, with assertions. Otherwise -O2 -g1 -DNDEBUG.
    bool debug = false;
    /// Shows no progress, even on a terminal. The compiler's messages still go to the log.
    bool quiet = false;
};

struct ScriptBuild
{
    /// Empty when the project has no scripts. Every link gives a new name, so that it can be loaded beside the last.
    std::filesystem::path library;
    /// How many source files were compiled by this call.
    std::size_t compiledCount = 0;
};

/// Brings the shared library of all that is under scripts/ up to date, in .tenon/. Safe beside other processes that
/// do the same. The compiler's own messages go to the log; after a failure, an Error is thrown.
ScriptBuild BuildScripts(const Project& project, const ScriptBuildOptions& options,
                         const ScriptToolchain& toolchain = ScriptToolchain::OfEngine());

/// The same library, optimised, but naming no folder of this machine to find others in. Empty if there are no scripts.
std::filesystem::path BuildScriptsForExport(const Project& project,
                                            const ScriptToolchain& toolchain = ScriptToolchain::OfEngine());

/// A GoogleTest program of all that is under tests/ and scripts/, to be run in the project's folder.
std::filesystem::path BuildTests(const Project& project, const ScriptBuildOptions& options,
                                 const ScriptToolchain& toolchain = ScriptToolchain::OfEngine());

} // namespace tenon

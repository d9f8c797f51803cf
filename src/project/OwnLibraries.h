#pragma once

#include "Command.h"
#include "ScriptBuild.h"

namespace tenon
{

inline constexpr const char* LibrariesFolderName = "libraries";

/// What a project's libraries/CMakeLists.txt adds to the target `scripts`.
struct OwnLibraries
{
    /// Definitions and options, which a precompiled header must share.
    Command flags;
    /// Folders and files to include, which it need not.
    Command includes;
    Command linkWords;
    /// Those of the words that are files.
    std::vector<std::filesystem::path> linkInputs;
};

/// Brings the libraries up to date, compiled by `compile`: a compiler and its flags. CMake runs only if what it read
/// has changed. All is empty if the project has no such file. After a failure, what the tools said is in the log, and
/// an Error is thrown.
OwnLibraries BuildOwnLibraries(const std::filesystem::path& root, const Command& compile,
                               const ScriptBuildOptions& options, const ScriptToolchain& toolchain);

} // namespace tenon

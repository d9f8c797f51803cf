#pragma once

#include "OwnLibraries.h"
#include "ScriptSources.h"

#include <span>

namespace tenon
{

inline constexpr const char* EditorCommandsFileName = "compile_commands.json";

/// Brings the project's compile_commands.json up to date with its scripts and tests. One that Tenon did not write is
/// left alone, and so is a folder that cannot be written.
void WriteEditorCommands(const std::filesystem::path& root, std::span<const ScriptSource> scripts,
                         const OwnLibraries& libraries, const ScriptToolchain& toolchain);

} // namespace tenon

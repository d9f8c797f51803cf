#pragma once

#include "Command.h"
#include "ScriptBuild.h"

namespace tenon
{

/// How the commands that compile and link scripts begin. Both throw an Error if the compiler is missing.
Command MakeCompileCommand(const ScriptBuildOptions& options, const ScriptToolchain& toolchain);
Command MakeLinkCommand(const ScriptToolchain& toolchain);

} // namespace tenon

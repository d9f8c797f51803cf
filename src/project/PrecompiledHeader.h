#pragma once

#include "Command.h"
#include "ScriptBuild.h"

namespace tenon
{

/// Precompiles `header`, as in "tenon/Tenon.h", for `compile`, unless some project has already. Returns the file to
/// give to -include; its precompiled form has the same name with .gch added.
std::filesystem::path PrecompileHeader(std::string_view header, const Command& compile,
                                       const std::filesystem::path& root, const ScriptBuildOptions& options,
                                       const ScriptToolchain& toolchain);

} // namespace tenon

#pragma once

#include "System.h"

#include <tenon/core/Error.h>

namespace tenon::cli
{

/// For RunProgram. Throws an Error if there is no git.
inline std::vector<std::string> GitCommand(std::vector<std::string> arguments)
{
    const std::optional<std::filesystem::path> git = FindProgram("git");
    if (!git)
        throw Error("git is not installed");
    arguments.insert(arguments.begin(), git->string());
    return arguments;
}

} // namespace tenon::cli

#pragma once

#include <string>
#include <vector>

namespace tenon
{

/// A program and its arguments, or some of them. No shell ever reads it, so nothing is quoted.
using Command = std::vector<std::string>;

inline Command Join(Command command, const Command& more)
{
    command.insert(command.end(), more.begin(), more.end());
    return command;
}

} // namespace tenon

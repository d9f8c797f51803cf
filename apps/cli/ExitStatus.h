#pragma once

#include <tenon/core/FunctionRef.h>

#include <cstdint>

namespace tenon::cli
{

enum ExitStatus : std::uint8_t
{
    Done = 0,
    Failed = 1,
    WrongUsage = 2
};

/// Logs whatever the command throws, as a failure.
ExitStatus RunCommand(FunctionRef<ExitStatus()> command);

} // namespace tenon::cli

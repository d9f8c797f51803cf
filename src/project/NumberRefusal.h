#pragma once

#include "Numbers.h"

#include <fmt/core.h>

namespace tenon
{

/// What follows a setting's name in a message. `problem` is null for a number that is only out of range.
inline std::string DescribeBadNumber(std::string_view text, ParseProblem problem, std::string_view wanted)
{
    const std::string cause = problem != nullptr ? fmt::format(" ('{}' {})", text, problem) : "";
    return fmt::format(R"(is "{}"; write {}{})", text, wanted, cause);
}

} // namespace tenon

#pragma once

#include <string>

namespace tenon::detail
{

struct WorldState;

/// Logs "source: problem" for a mistake that may well be made in every frame. Each source's first few different
/// problems are logged at once; after that only its 10th, its 100th and so on, with the count.
void LogRepeatedError(WorldState& world, const std::string& source, const std::string& problem);

/// So that a new game, or new code, is told of its mistakes afresh.
void ForgetLoggedErrors(WorldState& world);

} // namespace tenon::detail

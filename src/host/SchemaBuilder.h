#pragma once

#include "Game.h"
#include "Schema.h"

#include <span>

namespace tenon::host
{

/// Describes the registered types, constructing one of each for its defaults, and those that are `excluded` without.
protocol::Schema BuildSchema(const Game& game, std::span<const detail::ComponentInfo* const> excluded);

} // namespace tenon::host

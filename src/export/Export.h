#pragma once

#include "Game.h"

namespace tenon
{

/// Writes a game that needs nothing of this machine, in a new or empty folder or over an earlier export. Loads the
/// project's scripts. After a failure it throws, and the folder is as it was.
void ExportGame(const Game& game, const std::filesystem::path& folder);

} // namespace tenon

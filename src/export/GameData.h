#pragma once

#include "Game.h"
#include "GameFiles.h"
#include "Progress.h"

namespace tenon
{

/// Checks the project's scenes, and writes them and its assets into an export's folder, with models imported and
/// shaders compiled. The scripts must be loaded. Logs every problem, and throws if one was an error.
GameFiles WriteGameData(const Game& game, const std::filesystem::path& folder, Progress& progress);

} // namespace tenon

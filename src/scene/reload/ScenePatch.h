#pragma once

#include "WorldState.h"

#include <set>

namespace tenon::detail
{

/// Between frames: brings what has changed in the files of the loaded scenes and their prefabs into the running game,
/// and leaves all else as the game has made it. A file with an error is logged and changes nothing.
/// Returns the names of the scenes' files that were brought in.
std::vector<std::string> PatchScenes(WorldState& world);

/// What a new library has, and the one before it had not.
struct Novelties
{
    std::set<std::string> scripts;
    /// The names of script and leaf.
    std::set<std::pair<std::string, std::string>> fields;
};

/// Gives the loaded scenes those of them that their files already name. The new scripts are left asleep.
void AddFromSceneFiles(WorldState& world, const Novelties& novelties);

} // namespace tenon::detail

#pragma once

#include "WorldState.h"

namespace tenon::detail
{

/// Writes a live scene as the smallest change to the file that it came from. Logs what goes wrong.
bool SaveLiveScene(WorldState& world, const Scene& scene, const std::filesystem::path& file);

/// The live objects alone, in hierarchy order, under the ids that they have in the world.
std::string WriteSnapshot(WorldState& world, const Scene& scene);

} // namespace tenon::detail

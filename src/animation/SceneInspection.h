#pragma once

#include "files/LoadReport.h"
#include "files/SceneLoader.h"

namespace tenon::detail
{

/// For a scene that has yet to wake, in a world that checks its assets: loads the models of its Animators and bones,
/// places what hangs from those, and warns of each problem at its line. Elsewhere, all that waits for first use.
void InspectScene(WorldState& world, LoadedObjects& loaded, LoadReport& report);

} // namespace tenon::detail

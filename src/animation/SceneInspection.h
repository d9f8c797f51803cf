#pragma once

#include "files/LoadReport.h"
#include "files/SceneLoader.h"

namespace tenon::detail
{

/// For a scene that has yet to wake: places what hangs from bones, and warns of each problem at its line. Animators are
/// looked at only in a world that checks its assets; elsewhere their problems wait for first use.
void InspectScene(WorldState& world, LoadedObjects& loaded, LoadReport& report);

} // namespace tenon::detail

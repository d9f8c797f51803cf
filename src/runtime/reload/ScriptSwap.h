#pragma once

#include "reload/ScriptRebuild.h"

#include <filesystem>

namespace tenon
{

/// Between frames: loads a library that has passed the probe beside the old one, and moves the world over to it. With
/// an empty path, the world loses its scripts. Throws an Error if it is refused, and then the old code runs on.
detail::DroppedByReload SwapScripts(World& world, const std::filesystem::path& library);

/// The same, to whichever scripts `registerScripts` gives names to.
detail::DroppedByReload SwapScripts(World& world, FunctionRef<void()> registerScripts);

} // namespace tenon

#pragma once

#include "ViewRenderer.h"

namespace tenon::gpu
{

/// Blends the packet's overlay over the screen's image, which was last used as `before`, and returns its last use now.
Use DrawOverlay(Recording& recording, const Screen& screen, const Use& before);

} // namespace tenon::gpu

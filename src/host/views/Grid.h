#pragma once

#include "Messages.h"
#include "frame/ViewContext.h"

namespace tenon::host
{

/// Lines on the ground at every power of ten metres, each fading out where they would crowd. Seen from the side
/// without perspective, it stands up to face the camera. `viewHeight` is in points.
void DrawGrid(const detail::ViewContext& view, const protocol::CameraPose& pose, float viewHeight);

} // namespace tenon::host

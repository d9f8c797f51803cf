#pragma once

#include "SceneBuffers.h"
#include "Toolkit.h"

namespace tenon::gpu
{

/// Blurs a view's exposed light above its threshold with Gaussians of several widths, and returns their mix. It has as
/// much light in all as went in.
ImageView DrawBloom(const Recording& recording, SceneBuffers& buffers, const View& view);

} // namespace tenon::gpu

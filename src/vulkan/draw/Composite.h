#pragma once

#include "SceneBuffers.h"
#include "Toolkit.h"

namespace tenon::gpu
{

/// Finishes a view's light with exposure, bloom, tone mapping and its background, into the viewport of `output`.
void Composite(const Recording& recording, SceneBuffers& buffers, const View& view, const Attachments& output);

} // namespace tenon::gpu

#pragma once

#include "ViewContext.h"

namespace tenon::detail
{

struct CascadePlan
{
    Vec3 lightDirection;
    float distance;
    std::uint32_t count;
    std::uint32_t mapSize;
};

/// Fits the view's cascades, without their casters. Each keeps its size as the camera turns, and moves by whole texels,
/// so that the edges of shadows stand still.
void FitCascades(const ViewRequest& request, const CascadePlan& plan, View& view);

} // namespace tenon::detail

#pragma once

#include "ViewContext.h"
#include "meshes/SphereCulling.h"

namespace tenon::detail
{

struct CascadePlan
{
    Vec3 lightDirection;
    float distance;
    std::uint32_t count;
    std::uint32_t mapSize;
    /// The depth from which `distance` counts, if that is beyond the near plane.
    float start = 0;
};

/// An orthographic camera may stand any way back, so its shadows start a little before the nearest thing that it sees,
/// leaving out floors and the like.
float FindShadowStart(const ViewRequest& request, const SphereList& spheres);

/// Fits the view's cascades, without their casters. Each keeps its size as the camera turns, and moves by whole texels,
/// so that the edges of shadows stand still.
void FitCascades(const ViewRequest& request, const CascadePlan& plan, View& view);

} // namespace tenon::detail

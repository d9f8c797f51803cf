#pragma once

#include "WorldState.h"
#include "frame/ViewContext.h"

#include <tenon/core/Ray.h>

namespace tenon::host
{

struct Hit
{
    float distance = 0;
    ObjectId object = ObjectId::None;
};

/// The objects whose triangles the ray meets, on a side that is drawn; the nearest first.
std::vector<Hit> PickAlong(const Ray& ray, const detail::ViewRequest& eye, const detail::WorldState& world);

/// The objects that lie wholly in `area`, whose X and Y go from -1 to 1 across the view. One that has only a marker
/// counts as a point.
std::vector<ObjectId> PickWithin(const Bounds& area, const detail::ViewRequest& eye, const detail::WorldState& world);

} // namespace tenon::host

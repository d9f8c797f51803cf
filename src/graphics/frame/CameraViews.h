#pragma once

#include "ViewContext.h"
#include "WorldState.h"

#include <tenon/graphics/Camera.h>

namespace tenon::detail
{

/// In pixels from the bottom left; never empty.
struct ScreenArea
{
    Vec2 corner;
    Vec2 size;
};

ScreenArea ScreenAreaOf(const Camera& camera);
/// The camera's own, or the nearest that give a picture.
DepthRange DepthRangeOf(const Camera& camera);

/// What it would draw on the screen, in that viewport.
ViewRequest DescribeView(const Camera& camera, const PixelRect& viewport);

/// Turns a world's cameras into views.
class CameraViews
{
public:
    /// In drawing order, less those that a later one would cover. Good until the next call.
    /// An `eye` takes the place of all that draw on the screen.
    std::span<const ViewRequest> Collect(const WorldState& world, const ViewRequest* eye = nullptr);

private:
    void Add(const Camera& camera);
    void AddStandIn(const WorldState& world);

    std::vector<const Camera*> _cameras;
    std::vector<ViewRequest> _requests;
    /// Empty for a lack of any camera; otherwise a path that is no target.
    std::vector<AssetRef<Texture>> _warnedOf;
};

} // namespace tenon::detail

#pragma once

#include "frame/ViewContext.h"

#include <tenon/graphics/SpriteLook.h>

#include <span>

namespace tenon::detail
{

/// The look's own picture, or null if it has none or that is missing.
SharedTexture FindSpriteTexture(const SpriteLook& look, const Component& user);

/// A draw with the look's material and sheet, and no sprites yet.
SpriteDraw DescribeSprites(const SpriteLook& look, const Component& user, const ViewContext& view,
                           MaterialOverrides overrides = {});

std::uint32_t FrameCountOf(const SpriteLook& look);

inline BlendMode BlendOf(const SpriteDraw& draw, const ViewContext& view)
{
    return view.packet.materials[draw.material].blend;
}

/// The place among blended things of sprites that have that material and lie there.
inline std::uint32_t BlendingOrderOf(std::uint32_t material, const Vec3& position, const ViewContext& view)
{
    return DrawQueue::FarToNear(view.packet.materials[material].sortOrder, view.DepthOf(position));
}

/// Queues a draw whose sprites lie about `center`.
void QueueSprites(SpriteDraw draw, const Vec3& center, const ViewContext& view);

/// Puts sprites in order for blending.
class SpriteSorter
{
public:
    /// Furthest first, once `world` has placed them.
    void Sort(std::span<Sprite> sprites, const Matrix3x4& world, const ViewContext& view);

private:
    KeySorter _sorter;
    std::vector<Sprite> _unsorted;
};

} // namespace tenon::detail

#pragma once

#include "BillboardCache.h"
#include "SpriteDraws.h"
#include "WorldState.h"

namespace tenon::detail
{

/// Gives a Billboard with many sprites one draw, and lets lone ones that look alike share one.
class BillboardDrawer
{
public:
    void Draw(const WorldState& world, const ViewContext& view);

private:
    /// Lone billboards that can be drawn together.
    struct Group
    {
        const Billboard* first;
        std::uint32_t spriteTemplate;
        std::uint32_t material;
        bool isBlended;
    };

    struct SeenCell
    {
        Range sprites;
        float distance;
    };

    void DrawLone(const Billboard& billboard, const ViewContext& view);
    const Group& GroupOf(const Billboard& billboard, const ViewContext& view);
    void DrawMany(const Billboard& billboard, const ViewContext& view);

    std::vector<Group> _groups;
    std::vector<SeenCell> _cells;
    SpriteSorter _sorter;
};

} // namespace tenon::detail

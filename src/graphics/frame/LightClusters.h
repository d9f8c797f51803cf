#pragma once

#include "ViewContext.h"
#include "WorldState.h"

#include <tenon/graphics/Light.h>

namespace tenon::detail
{

/// Finds the point and spot lights that reach each cell of a view.
class LightClusters
{
public:
    void BeginFrame(const WorldState& world);
    void AddTo(View& view, const ViewContext& context);

private:
    /// A sphere around all that a light reaches.
    struct Source
    {
        const Light* light;
        Vec3 center;
        float radius;
    };

    struct Seen
    {
        const Source* source;
        float distance;
    };

    /// The cells of one slice that one light reaches; the ends are inclusive.
    struct Block
    {
        std::uint32_t light;
        std::uint32_t slice;
        std::uint32_t left;
        std::uint32_t right;
        std::uint32_t top;
        std::uint32_t bottom;
    };

    void ChooseLights(const ViewContext& context);
    void AddBlocks(std::uint32_t light, const ViewRequest& request, const LightGrid& grid);
    void FillCells(FramePacket& packet) const;

    std::vector<Source> _sources;
    std::vector<Seen> _seen;
    std::vector<Block> _blocks;
};

} // namespace tenon::detail

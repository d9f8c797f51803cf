#pragma once

#include "MeshList.h"
#include "frame/ViewContext.h"

namespace tenon::detail
{

/// Culls meshes for a view, and turns those that are left into instanced draws.
class MeshDrawer
{
public:
    void Draw(MeshList& list, const ViewContext& view);
    /// Straight into the packet: their order does not matter.
    void DrawShadows(MeshList& list, const ViewContext& view);

private:
    /// They all have their instances.
    std::span<const std::uint32_t> FindVisible(MeshList& list, const ViewContext& view, bool forShadows);
    /// Leaves each batch's visible instances in `_runs`.
    void Batch(MeshList& list, const ViewContext& view, bool forShadows);
    void SortNearestFirst(Range run, const ViewContext& view);

    KeySorter _sorter;
    std::vector<std::uint32_t> _unsorted;
    std::vector<std::uint32_t> _visible;
    std::vector<Range> _runs;
};

} // namespace tenon::detail

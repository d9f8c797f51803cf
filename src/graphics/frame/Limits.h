#pragma once

#include <tenon/graphics/ViewModes.h>

#include <array>
#include <limits>

namespace tenon::detail
{

/// A field may hold anything; this gives the nearest value that can be drawn. NaN gives `low`.
constexpr float Within(float value, float low, float high = std::numeric_limits<float>::max())
{
    if (value > high)
        return high;
    return value > low ? value : low;
}

/// What each quality spends on the parts of a frame that are decided here, and not by the renderer.
struct QualityBudget
{
    std::uint32_t cascades;
    std::uint32_t shadowMapSize;
    /// Shares of the distances that the components ask for.
    float shadowReach;
    float billboardReach;
    /// The share of a billboard's scattered sprites that is drawn, and how many of their diagonals from the eye it
    /// begins to fall; zero for never.
    float scatterShare;
    float scatterReach;
    /// How many of its own widths from the eye a level of terrain patches ends.
    float terrainReach;
    std::uint32_t probeSize;
    std::uint32_t probeFacesPerFrame;
    std::uint32_t probeCascades;
};

constexpr QualityBudget BudgetOf(Quality quality)
{
    constexpr std::array<QualityBudget, 3> Budgets{{{2, 1024, 0.5f, 0.6f, 0.4f, 6, 3.1f, 128, 1, 0},
                                                    {3, 2048, 0.8f, 0.8f, 0.8f, 20, 4.5f, 256, 2, 1},
                                                    {4, 2048, 1, 1, 1, 0, 6, 256, 6, 1}}};
    return Budgets[static_cast<std::size_t>(quality)];
}

} // namespace tenon::detail

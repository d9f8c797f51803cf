#pragma once

#include "Features.h"

#include <tenon/graphics/ViewModes.h>

namespace tenon::gpu
{

/// What a quality level means. docs/renderer.md has the same table.
struct QualitySettings
{
    /// For the shaders.
    Features features;
    bool multisamples = false;
    bool blooms = false;
    bool blendsMipmaps = false;
    float anisotropy = 1;
    /// Of the cube that holds the sky's light.
    std::uint32_t skySide = 0;
    /// How long the pieces of a tessellated edge are.
    float pixelsPerSegment = 0;

    static constexpr QualitySettings For(Quality quality)
    {
        constexpr Features Medium = Features{}.With(Feature::MediumOrBetter);
        if (quality == Quality::Low)
            return {{}, false, false, false, 1, 32, 12};
        if (quality == Quality::Medium)
            return {Medium, true, true, true, 4, 64, 10};
        return {Medium.With(Feature::HighQuality), true, true, true, 16, 128, 6};
    }
};

} // namespace tenon::gpu

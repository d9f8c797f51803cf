#pragma once

#include "FramePacket.h"

namespace tenon::gpu
{

/// The twin of SkyParameters.glsl. Colours are linear, and already tinted for the time of day.
struct SkyUniforms
{
    Vec4 zenith;
    Vec4 horizon;
    Vec4 ground;
    Vec4 sunset;
    Vec3 toSun;
    float sunRadius = 0;
    Vec3 sunColor;
    float intensity = 0;
    Vec3 litCloud;
    float cloudCover = 0;
    Vec3 shadedCloud;
    float texelsPerRadian = 0;
    /// The cosine and sine of the texture's rotation.
    Vec2 turn;

    bool operator==(const SkyUniforms&) const = default;
};

/// What does not show in the sky is left zero, so two skies that compare equal look the same.
SkyUniforms DescribeSky(const FramePacket& packet);

} // namespace tenon::gpu

#pragma once

#include <compare>
#include <cstdint>

namespace tenon::gpu
{

/// What a pipeline's shaders are specialised for. The twin of Features.glsl.
enum class Feature : std::uint8_t
{
    // A terrain uses these five for its layers.
    BaseColorTexture,
    MetallicRoughnessTexture,
    NormalTexture,
    OcclusionTexture,
    EmissiveTexture,

    Unlit,
    Cutout,
    Blended,
    Placeholder,
    Outline,
    Emissive,
    Sprite,
    Matte,
    SharpReflections,

    Orthographic,
    Shadows,
    ManyCascades,
    SeveralSuns,
    LocalLights,
    Fog,
    SkyColoredFog,
    ShadowPass,
    Multisampled,
    MediumOrBetter,
    HighQuality,

    SkyPanorama,
    SkyCube,
    Clouds,

    Bloom,
    NeutralTones,
    FilmicTones
};

struct Features
{
    std::uint32_t bits = 0;

    constexpr bool Has(Feature feature) const { return (bits & Features{}.With(feature).bits) != 0; }

    [[nodiscard]] constexpr Features With(Feature feature, bool wanted = true) const
    {
        return {bits | (wanted ? 1U << static_cast<std::uint32_t>(feature) : 0)};
    }

    /// Leaving out what a shader does not read lets more draws share its pipeline.
    template <class... Kept>
    [[nodiscard]] constexpr Features Only(Kept... kept) const
    {
        return {bits & (Features{}.With(kept).bits | ...)};
    }

    constexpr Features operator|(Features other) const { return {bits | other.bits}; }
    constexpr auto operator<=>(const Features&) const = default;
};

} // namespace tenon::gpu

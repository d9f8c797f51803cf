#pragma once

#include <compare>
#include <cstdint>
#include <limits>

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
    LitAtCorners,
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
    FilmicTones,

    DepthOnly,
    /// Lit by a picture of a sky, which may hold a sun.
    PicturedSky,

    /// Moved by one joint, or by those that each vertex names.
    Jointed,
    Skinned,

    /// A terrain's layer has the texture and tiling of the one before it, so one read serves both.
    Layer1SharesTiles,
    Layer2SharesTiles,
    Layer3SharesTiles,
    Layer4SharesTiles
};

static_assert(static_cast<int>(Feature::Layer4SharesTiles) < std::numeric_limits<std::uint64_t>::digits);

struct Features
{
    std::uint64_t bits = 0;

    constexpr bool Has(Feature feature) const { return (bits & Features{}.With(feature).bits) != 0; }

    [[nodiscard]] constexpr Features With(Feature feature, bool wanted = true) const
    {
        return {bits | (wanted ? std::uint64_t{1} << static_cast<unsigned>(feature) : 0)};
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

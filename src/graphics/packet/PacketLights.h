#pragma once

#include "TextureData.h"

#include <tenon/core/Color.h>

namespace tenon
{

/// With an intensity of 1, a white matt surface that faces it is white.
struct DirectionalLight
{
    /// The way the light travels; unit length.
    Vec3 direction;
    Color color;
    float intensity = 1;
};

/// A point or spot light. One metre away it is as bright as a directional light of the same intensity; it falls with
/// the square of the distance, and smoothly to nothing at `range`.
struct LocalLight
{
    Vec3 position;
    float range = 10;
    Color color;
    float intensity = 1;
    Vec3 direction = Vec3::Forward;
    /// Cosines of the angles from `direction` at which it is full, and gone. These light every way.
    float innerCosine = -1;
    float outerCosine = -2;
};

/// How a view is cut up to find the lights near a pixel. The index of a cell is (slice * Rows + row) * Columns +
/// column. Columns and rows are even shares of the viewport, from its top left.
struct LightGrid
{
    static constexpr std::uint32_t Columns = 16;
    static constexpr std::uint32_t Rows = 9;
    static constexpr std::uint32_t Slices = 24;
    static constexpr std::uint32_t CellCount = Columns * Rows * Slices;

    /// For a depth along the view's +Z, the slice is floor(log2(max(depth, 0.001)) * scale + bias), clamped.
    float sliceScale = 0;
    float sliceBias = 0;
};

/// What surrounds the scene: its backdrop, and the source of its ambient light and reflections.
struct SkyData
{
    /// A cube, or a panorama whose centre is +Z. If null, the sky is made from the colours and the sun.
    SharedTexture texture;
    /// Of the texture, about +Y, in degrees.
    float rotation = 0;
    /// By day. They redden and darken as the sun, which is the first directional light, goes down.
    Color zenithColor{0.22f, 0.45f, 0.84f};
    Color horizonColor{0.72f, 0.83f, 0.93f};
    Color groundColor{0.45f, 0.43f, 0.40f};
    /// The width of the sun's disc, in degrees.
    float sunSize = 2;
    /// The share of the sky that has clouds.
    float clouds = 0.35f;
    /// Scales the backdrop and its light alike.
    float intensity = 1;
    float ambientIntensity = 1;
    float reflectionIntensity = 1;

    bool operator==(const SkyData&) const = default;
};

struct FogData
{
    /// Of the light from `start` + d metres away, exp(-density * d) arrives. Zero is no fog.
    float density = 0;
    float start = 0;
    /// The density is that at `baseHeight`, and falls by e with every 1 / heightFalloff metres above it.
    float heightFalloff = 0;
    float baseHeight = 0;
    /// Takes the colour of the sky behind, in place of `color`.
    bool matchesSky = true;
    Color color;
};

} // namespace tenon

#pragma once

#include "ShaderData.h"
#include "TextureData.h"

#include <tenon/core/Color.h>

#include <array>

namespace tenon
{

/// A metallic-roughness surface, as in glTF, with its textures found. A null texture changes nothing.
struct MaterialData
{
    static constexpr int LowestSortOrder = -8;
    static constexpr int HighestSortOrder = 7;

    BlendMode blend = BlendMode::Opaque;
    float alphaCutoff = 0.5f;
    /// Among blended things a lower one is drawn first.
    int sortOrder = 0;
    bool unlit = false;
    /// Turns a cull mode of Back into None.
    bool doubleSided = false;
    /// Stands in for a missing asset: a faint chequer, two squares to a texture repeat, tints the colour.
    bool placeholder = false;

    Color baseColor;
    SharedTexture baseColorTexture;
    float metallic = 0;
    float roughness = 0.6f;
    /// Green scales roughness, and blue metallic.
    SharedTexture metallicRoughnessTexture;
    /// Green is up.
    SharedTexture normalTexture;
    float normalStrength = 1;
    /// Red dims the light from the sky.
    SharedTexture occlusionTexture;
    Color emissiveColor = Color::Black;
    float emissiveIntensity = 1;
    SharedTexture emissiveTexture;

    /// For the Tessellation pass: red moves the surface along its normal, from 0 to `displacement` metres.
    SharedTexture heightTexture;
    float displacement = 0.1f;
    /// The most pieces that an edge is cut into.
    float tessellation = 16;

    /// Every texture is read at uv * tiling + offset.
    Vec2 tiling = Vec2::One;
    Vec2 offset;
    TextureWrap wrap = TextureWrap::Repeat;
    TextureFilter filter = TextureFilter::Smooth;

    /// Null for the engine's own.
    std::shared_ptr<const ShaderData> shader;
    /// For the shader to use as it likes.
    std::array<Vec4, 4> parameters{};
};

} // namespace tenon

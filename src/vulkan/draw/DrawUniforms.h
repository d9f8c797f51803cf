#pragma once

#include "PacketDraws.h"
#include "gpu/Api.h"

namespace tenon::gpu
{

/// The twin of MaterialBlock in Material.glsl.
struct MaterialUniforms
{
    Vec4 baseColor;
    Vec3 emission;
    float alphaCutoff = 0;
    Vec2 tiling;
    Vec2 offset;
    float metallic = 0;
    float roughness = 0;
    float normalStrength = 0;
    float displacement = 0;
    float tessellation = 0;
    float hiding = 0;
    alignas(16) std::array<Vec4, 4> parameters;
};
static_assert(sizeof(MaterialUniforms) == 144);

/// The twin of DrawBlock in Material.glsl.
struct DrawConstants
{
    Matrix3x4 matrix;
    /// Of sprites or an outline.
    Vec4 color;
    float brightness = 1;
    float reflectionIntensity = 1;
    float outlineWidth = 0;
    std::uint32_t outlineCopies = 1;
    float heightLevel = 0;
    float pixelsPerSegment = 0;
    VkBool32 upright = VK_FALSE;
    float sway = 0;
    Vec2 pivot;
    std::array<std::uint32_t, 2> sheet{};
    float maxDistance = 0;
    std::uint32_t firstJoint = 0;
};
static_assert(sizeof(DrawConstants) == 128);

/// The twin of TerrainBlock in Terrain.glsl.
struct TerrainUniforms
{
    Vec3 origin;
    float reflectionIntensity = 1;
    Vec4 scale;
    Vec4 lodEye;
    std::array<Vec4, TerrainDraw::LayerCount> colorsAndRoughness;
    std::array<Vec4, TerrainDraw::LayerCount> tilings;
};

} // namespace tenon::gpu

#pragma once

#include "PacketDraws.h"
#include "PacketLights.h"
#include "PacketOverlay.h"

namespace tenon
{

/// One shadow map of the first directional light.
struct ShadowCascade
{
    /// Orthographic, to the clip space of Matrix4x4::Orthographic. Casters nearer the light than it are flattened onto
    /// it.
    Matrix4x4 viewProjection;
    /// A point takes the first cascade whose sphere holds it, and blends into the next, or into full light, over the
    /// outer tenth of the radius. The map covers the sphere and a margin for the filter.
    Vec3 center;
    float radius = 0;
    /// The width of a texel, in metres.
    float texelSize = 0;
    /// In FramePacket::draws.
    Range casters;
};

/// Whole pixels, from the top left.
struct PixelRect
{
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
};

/// One camera's picture, or one face of an environment map.
struct View
{
    static constexpr std::size_t MaxCascades = 4;

    /// From the world to the eye's space, which looks along +Z; it only turns and moves.
    Matrix3x4 view;
    /// To the clip space of Matrix4x4::Perspective.
    Matrix4x4 projection;
    Vec3 eyePosition;

    /// Null for the screen. A flat target gets the finished picture. A cube gets light as it is: no exposure, bloom or
    /// tone mapping. No draw of a view reads that view's own target.
    SharedTexture target;
    std::uint32_t targetFace = 0;
    /// Inside the target, and not empty.
    PixelRect viewport;
    ClearMode clearMode = ClearMode::Color;
    Color background = Color::Black;

    /// Multiplies all light.
    float exposure = 1;
    ToneMapping toneMapping = ToneMapping::Neutral;
    /// How much of the light above the threshold is spread about. Zero is no bloom.
    float bloomIntensity = 0;
    float bloomThreshold = 1;
    /// If the quality allows it.
    bool multisample = true;

    /// In FramePacket::draws, each in drawing order. The sky comes between the two.
    Range opaque;
    Range late;

    std::uint32_t cascadeCount = 0;
    std::array<ShadowCascade, MaxCascades> cascades;

    /// In FramePacket::localLights; at most MaxLocalLights.
    Range localLights;
    LightGrid lightGrid;
    /// Where its LightGrid::CellCount entries begin in FramePacket::lightCells, if it has local lights.
    std::uint32_t firstLightCell = 0;
};

/// All that a renderer needs for one picture, as plain data. Colours are sRGB.
struct FramePacket
{
    static constexpr std::size_t MaxDirectionalLights = 4;
    static constexpr std::size_t MaxLocalLights = 256;
    /// Set in an instance index that counts in `staticInstances`.
    static constexpr std::uint32_t StaticBit = 1U << 31U;

    Quality quality = Quality::High;
    /// Of the game, in seconds.
    float time = 0;
    SkyData sky;
    FogData fog;
    std::vector<DirectionalLight> lights;
    /// The side of each cascade's map, in texels.
    std::uint32_t shadowMapSize = 2048;
    /// How much of the first light a shadow takes away.
    float shadowStrength = 1;

    /// In drawing order. What no view covers of the screen is black.
    std::vector<View> views;
    std::vector<Draw> draws;
    std::vector<MaterialData> materials;

    std::vector<MeshInstance> instances;
    /// Never changes once shared, so a renderer uploads it only when this points to another. May be null.
    std::shared_ptr<const std::vector<MeshInstance>> staticInstances;
    std::vector<std::uint32_t> instanceIndices;

    std::vector<Sprite> sprites;
    std::vector<TerrainPatch> terrainPatches;
    std::vector<LineVertex> lineVertices;

    std::vector<LocalLight> localLights;
    /// Runs in `cellLights`, whose entries count from the first of the view's own local lights.
    std::vector<Range> lightCells;
    std::vector<std::uint32_t> cellLights;

    Overlay overlay;
};

} // namespace tenon

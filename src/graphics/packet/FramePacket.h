#pragma once

#include "MeshData.h"

#include <tenon/core/Color.h>
#include <tenon/core/Matrix.h>
#include <tenon/graphics/RasterModes.h>

#include <memory>
#include <vector>

namespace tenon
{

struct MeshInstance
{
    Matrix3x4 world;
    Color color;
};

/// One draw call: a run of instances that share a mesh and a raster state.
struct MeshBatch
{
    std::shared_ptr<const MeshData> mesh;
    FillMode fillMode = FillMode::Solid;
    CullMode cullMode = CullMode::Back;
    /// Already reversed for instances whose matrix mirrors them.
    bool frontCounterClockwise = false;
    /// Stands in for a missing asset: a faint chequer, two squares to a texture repeat, tints the colour.
    bool placeholder = false;
    std::uint32_t firstInstance = 0;
    std::uint32_t instanceCount = 0;
};

struct DirectionalLight
{
    /// The way the light travels; unit length.
    Vec3 direction;
    Color color;
    float intensity = 1;
};

/// All that a renderer needs for one picture, as plain data. Colours are sRGB.
struct FramePacket
{
    static constexpr std::size_t MaxDirectionalLights = 4;

    /// To the clip space of Matrix4x4::Perspective.
    Matrix4x4 viewProjection;
    Vec3 eyePosition;
    Color background = Color::Black;
    std::vector<DirectionalLight> lights;
    std::vector<MeshBatch> batches;
    std::vector<MeshInstance> instances;
};

} // namespace tenon

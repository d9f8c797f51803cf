#pragma once

#include "gpu/Api.h"

namespace tenon::gpu
{

enum class Program : std::uint8_t
{
    Mesh,
    DisplacedMesh,
    MeshDepth,
    Sprite,
    Terrain,
    Line,
    Overlay,
    Sky,
    BloomExtract,
    MultisampledBloomExtract,
    Blur,
    BloomSpread,
    Composite,
    MultisampledComposite,
    SkyCapture,
    Reflections,
    Ambient
};

using Words = std::span<const std::uint32_t>;

/// The vertex buffers of a program, and what it reads from them.
struct VertexInput
{
    /// Where there are two, the first has the instances' indices and the second the mesh.
    std::span<const VkVertexInputBindingDescription> bindings;
    std::span<const VkVertexInputAttributeDescription> attributes;
    VkPrimitiveTopology topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
};

/// SPIR-V for each stage that it has.
struct ProgramCode
{
    Words vertex;
    Words fragment;
    VertexInput input;
    Words control;
    Words evaluation;
    Words compute;
};

ProgramCode GetCode(Program program);
/// A third binding then holds the Influences.
void AddSkin(VertexInput& meshInput);

} // namespace tenon::gpu

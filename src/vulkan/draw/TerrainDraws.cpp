#include "DrawRecorder.h"
#include "DrawUniforms.h"

#include <algorithm>

namespace tenon::gpu
{
namespace
{

VkDescriptorSet MakeTerrainSet(const Recording& recording, const TerrainDraw& draw)
{
    TerrainUniforms uniforms{draw.origin, recording.packet.sky.reflectionIntensity, {draw.scale, 0}, {draw.lodEye, 0}};
    for (std::size_t index = 0; index < TerrainDraw::LayerCount; ++index)
    {
        const TerrainLayerData& layer = draw.layers[index];
        uniforms.colorsAndRoughness[index] = {layer.color.ToLinear(), layer.roughness};
        uniforms.tilings[index] = {layer.tiling.x, layer.tiling.y, 0, 0};
    }

    const auto map = [&](const SharedTexture& texture)
    { return recording.Sample(texture, ColorSpace::Linear, recording.ChooseSampling(TextureWrap::Clamp)); };
    const auto layer = [&](std::size_t index)
    {
        return recording.Sample(draw.layers[index].texture, ColorSpace::Srgb,
                                recording.ChooseSampling(TextureWrap::Repeat));
    };
    return recording.MakeMaterialSet(BytesOf(uniforms), {map(draw.heights), map(draw.normals), map(draw.blend),
                                                         layer(0), layer(1), layer(2), layer(3), layer(4)});
}

Features ChooseLayerFeatures(const TerrainDraw& draw)
{
    using enum Feature;
    constexpr std::array SharesTiles{Layer1SharesTiles, Layer2SharesTiles, Layer3SharesTiles, Layer4SharesTiles};
    const auto& layers = draw.layers;
    Features features;
    for (std::size_t index = 0; index < layers.size(); ++index)
        features = features.With(static_cast<Feature>(index), layers[index].texture != nullptr);
    for (std::size_t index = 0; index < SharesTiles.size(); ++index)
        features = features.With(SharesTiles[index], layers[index].texture == layers[index + 1].texture &&
                                                         layers[index].tiling == layers[index + 1].tiling);
    return features;
}

} // namespace

void DrawRecorder::Record(const TerrainDraw& draw)
{
    if (draw.patches.count == 0)
        return;
    PipelineKey key = _pass.key;
    key.program = Program::Terrain;
    key.wireframe = draw.fillMode == FillMode::Wireframe;
    if (!IsShadowPass())
        key.features = key.features | ChooseLayerFeatures(draw) |
                       ChooseGloss(std::ranges::min(draw.layers, {}, &TerrainLayerData::roughness).roughness);
    BindPipeline(key);
    BindMaterial(MakeTerrainSet(_recording, draw));
    BindEnvironment(nullptr);
    // Where a slope turns from the light at the terrain's edge, only its underside is there to cast a shadow.
    SetCulling(IsShadowPass() ? CullMode::None : CullMode::Back, draw.scale.x * draw.scale.z < 0);
    SetDepth(DepthStencilState::Default, false);

    const MeshUpload& grid = _recording.kit.geometry.GetTerrainGrid();
    BindVertices(0, _buffers.terrainPatches.buffer, _buffers.terrainPatches.offset);
    vkCmdBindIndexBuffer(_commands, grid.buffer, grid.indexOffset, VK_INDEX_TYPE_UINT32);
    vkCmdDrawIndexed(_commands, grid.indexCount, draw.patches.count, 0, 0, draw.patches.first);
    ++_recording.drawCalls;
}

} // namespace tenon::gpu

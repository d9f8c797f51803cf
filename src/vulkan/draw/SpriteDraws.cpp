#include "DrawRecorder.h"
#include "DrawUniforms.h"

#include <algorithm>

namespace tenon::gpu
{

void DrawRecorder::Record(const SpriteDraw& draw)
{
    if (draw.sprites.count == 0)
        return;
    const MaterialData& material = _recording.packet.materials[draw.material];
    PipelineKey key = MakeKey(Program::Sprite, material, true, false);
    const bool isPlain = !material.shader && !material.normalTexture && !material.occlusionTexture &&
                         !key.features.Has(Feature::Emissive);
    const bool isCheap = _recording.packet.quality == Quality::Low && !IsShadowPass();
    key.features =
        key.features.With(Feature::Sprite).With(Feature::Matte).With(Feature::LitAtCorners, isPlain && isCheap);
    BindPipeline(key, material.shader);
    BindMaterial(_buffers.GetMaterialSet(_recording, draw.material));
    BindEnvironment(nullptr);
    SetCulling(CullMode::None);
    SetDepth(DepthStencilState::Default, key.features.Has(Feature::Blended));
    _recording.PushConstants(
        BytesOf(DrawConstants{.matrix = draw.world,
                              .color = ToLinear(draw.color),
                              .brightness = draw.brightness,
                              .upright = draw.facing == Facing::Upright,
                              .sway = draw.sway,
                              .pivot = draw.pivot,
                              .sheet = {std::max(draw.sheetColumns, 1U), std::max(draw.sheetRows, 1U)},

                              .maxDistance = draw.maxDistance}));
    if (draw.lasting)
        BindVertices(0, _recording.kit.geometry.GetSprites(draw.lasting), 0);
    else
        BindVertices(0, _buffers.sprites.buffer, _buffers.sprites.offset);
    vkCmdDraw(_commands, 4, draw.sprites.count, 0, draw.sprites.first);
    ++_recording.drawCalls;
}

} // namespace tenon::gpu

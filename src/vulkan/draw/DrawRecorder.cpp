#include "DrawRecorder.h"

namespace tenon::gpu
{
namespace
{

VkDescriptorSet MakeEnvironmentSet(const Recording& recording, const ImageView& cube)
{
    const Descriptor descriptor = recording.Sample(cube, {.blendsMipmaps = recording.quality.blendsMipmaps});
    return recording.frame.descriptors.Make(recording.kit.layouts.environment, {&descriptor, 1});
}

float LeastRoughness(const MaterialData& material)
{
    return material.metallicRoughnessTexture ? 0 : material.roughness;
}

bool Blends(const MaterialData& material)
{
    return material.blend == BlendMode::Transparent || material.blend == BlendMode::Additive;
}

} // namespace

DrawRecorder::DrawRecorder(Recording& recording, PacketBuffers& buffers, const Pass& pass)
    : _recording(recording), _buffers(buffers), _pass(pass), _commands(recording.commands),
      _skySet(MakeEnvironmentSet(recording, pass.skyReflections))
{
}

void DrawRecorder::Record(Range draws)
{
    _boundPipeline = {};
    _boundMaterial = {};
    for (const Draw& draw : std::span(_recording.packet.draws).subspan(draws.first, draws.count))
        std::visit([this](const auto& kind) { Record(kind); }, draw);
}

void DrawRecorder::Record(const LineDraw& draw)
{
    if (draw.vertices.count < 2 || IsShadowPass())
        return;
    PipelineKey key = _pass.key;
    key.program = Program::Line;
    key.features = key.features.Only(Feature::Multisampled);
    key.blending = Blending::IntoScene;
    BindPipeline(key);
    SetCulling(CullMode::None);
    SetDepth(draw.testsDepth ? DepthStencilState::Default : DepthStencilState::NoDepthTest, true);
    BindVertices(0, _buffers.lineVertices.buffer, _buffers.lineVertices.offset);
    vkCmdDraw(_commands, draw.vertices.count, 1, draw.vertices.first, 0);
    ++_recording.drawCalls;
}

PipelineKey DrawRecorder::MakeKey(Program program, const MaterialData& material, bool receivesShadows,
                                  bool reflects) const
{
    PipelineKey key = _pass.key;
    key.program = program;
    const Features view = key.features;
    if (IsShadowPass())
    {
        const bool hasHoles = material.blend != BlendMode::Opaque;
        key.features = view.With(Feature::Cutout, hasHoles)
                           .With(Feature::BaseColorTexture, (hasHoles || material.shader) && material.baseColorTexture);
        return key;
    }

    const bool emits = material.emissiveColor.ToLinear() * material.emissiveIntensity != Vec3::Zero;
    key.features = view.Only(Feature::Orthographic, Feature::Fog, Feature::SkyColoredFog, Feature::Multisampled,
                             Feature::MediumOrBetter)
                       .With(Feature::BaseColorTexture, material.baseColorTexture != nullptr)
                       .With(Feature::Emissive, emits)
                       .With(Feature::EmissiveTexture, emits && material.emissiveTexture)
                       .With(Feature::Unlit, material.unlit)
                       .With(Feature::Cutout, material.blend == BlendMode::Cutout)
                       .With(Feature::Blended, Blends(material))
                       .With(Feature::Placeholder, material.placeholder);
    if (!material.unlit)
    {
        const bool mayMirror = material.metallic > 0 || material.shader || reflects;
        const Features lights =
            view.Only(Feature::SeveralSuns, Feature::LocalLights, Feature::HighQuality, Feature::PicturedSky);
        const Features shadows = receivesShadows ? view.Only(Feature::Shadows, Feature::ManyCascades) : Features{};
        key.features = (key.features | lights | shadows | ChooseGloss(mayMirror ? 0 : LeastRoughness(material)))
                           .With(Feature::MetallicRoughnessTexture, material.metallicRoughnessTexture != nullptr)
                           .With(Feature::NormalTexture, material.normalTexture != nullptr)
                           .With(Feature::OcclusionTexture, material.occlusionTexture != nullptr);
    }

    if (Blends(material))
        key.blending = Blending::IntoScene;
    else if (material.blend == BlendMode::Cutout && view.Has(Feature::Multisampled))
        key.blending = Blending::Cover;
    return key;
}

Features DrawRecorder::ChooseGloss(float roughness) const
{
    constexpr float RoughestMirror = 0.4f;
    constexpr float RoughestHighlight = 0.8f;
    if (_pass.key.features.Has(Feature::MediumOrBetter) || roughness < RoughestMirror)
        return Features{}.With(Feature::SharpReflections);
    return Features{}.With(Feature::Matte, roughness > RoughestHighlight);
}

void DrawRecorder::BindPipeline(const PipelineKey& key, const std::shared_ptr<const ShaderData>& userShader)
{
    const VkPipeline pipeline = _recording.kit.pipelines.Get(key, userShader);
    if (std::exchange(_boundPipeline, pipeline) != pipeline)
        vkCmdBindPipeline(_commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
}

void DrawRecorder::BindMaterial(VkDescriptorSet set)
{
    if (std::exchange(_boundMaterial, set) != set)
        _recording.BindSet(Layouts::MaterialSet, set);
}

void DrawRecorder::BindEnvironment(const SharedTexture& cube)
{
    if (std::exchange(_boundEnvironment, cube.get()) != cube.get())
        _recording.BindSet(Layouts::EnvironmentSet,
                           cube ? MakeEnvironmentSet(_recording, _recording.kit.textures.Get(cube).GetView())
                                : _skySet);
}

void DrawRecorder::BindVertices(std::uint32_t binding, VkBuffer buffer, VkDeviceSize offset) const
{
    vkCmdBindVertexBuffers(_commands, binding, 1, &buffer, &offset);
}

void DrawRecorder::SetCulling(CullMode mode, bool frontCounterClockwise) const
{
    // To Vulkan the front is always the clockwise side, which tells a shader which way the normal points.
    const VkCullModeFlags side =
        (mode == CullMode::Back) != frontCounterClockwise ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_FRONT_BIT;
    vkCmdSetCullMode(_commands, mode == CullMode::None ? VkCullModeFlags{} : side);
}

void DrawRecorder::SetDepth(DepthStencilState state, bool blends) const
{
    using enum DepthStencilState;
    if (IsShadowPass())
        state = Default;
    vkCmdSetDepthTestEnable(_commands, state != NoDepthTest);
    vkCmdSetDepthWriteEnable(_commands, !blends && state != NoDepthTest && state != NoDepthWrite);
    vkCmdSetStencilTestEnable(_commands, VK_FALSE);
}

void DrawRecorder::SetStencil(const MeshDraw& draw) const
{
    using enum DepthStencilState;
    constexpr std::uint32_t MaskBit = 1;
    constexpr std::uint32_t OutlineBits = MeshDraw::MaxOutlineMark * 2U;
    const DepthStencilState state = draw.depthStencil;
    std::uint32_t tested = state == InsideStencil || state == OutsideStencil ? MaskBit : 0;
    std::uint32_t written = state == WriteStencil ? MaskBit : 0;
    if (draw.outlineMark != 0)
        (IsOutline(draw.style) ? tested : written) |= OutlineBits;
    const VkCompareOp test = state == InsideStencil ? VK_COMPARE_OP_EQUAL : VK_COMPARE_OP_NOT_EQUAL;

    constexpr VkStencilFaceFlags Faces = VK_STENCIL_FACE_FRONT_AND_BACK;
    vkCmdSetStencilTestEnable(_commands, VK_TRUE);
    vkCmdSetStencilCompareMask(_commands, Faces, tested);
    vkCmdSetStencilWriteMask(_commands, Faces, written);
    vkCmdSetStencilReference(_commands, Faces, draw.outlineMark * 2U | MaskBit);
    vkCmdSetStencilOp(_commands, Faces, VK_STENCIL_OP_KEEP, VK_STENCIL_OP_REPLACE, VK_STENCIL_OP_KEEP,
                      tested == 0 ? VK_COMPARE_OP_ALWAYS : test);
}

} // namespace tenon::gpu

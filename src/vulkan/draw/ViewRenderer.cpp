#include "ViewRenderer.h"

#include "Composite.h"
#include "Reflections.h"
#include "gpu/Mipmaps.h"

#include <algorithm>

namespace tenon::gpu
{
namespace
{

TextureSpec DescribeShadowMaps(const Device& device, std::uint32_t side, std::uint32_t count)
{
    return {.size = {side, side},
            .format = device.GetAdapter().shadowFormat,
            .usage = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT |
                     VK_IMAGE_USAGE_TRANSFER_DST_BIT,
            .type = VK_IMAGE_VIEW_TYPE_2D_ARRAY,
            .layers = count};
}

bool HasShadows(const FramePacket& packet, const View& view)
{
    return view.cascadeCount > 0 && !packet.lights.empty() && packet.shadowStrength > 0;
}

Features FeaturesOf(const Recording& recording, const View& view)
{
    const FramePacket& packet = recording.packet;
    return recording.quality.features.With(Feature::Shadows, HasShadows(packet, view))
        .With(Feature::ManyCascades, view.cascadeCount > 2)
        .With(Feature::Orthographic, IsOrthographic(view))
        .With(Feature::SeveralSuns, packet.lights.size() > 1)
        .With(Feature::LocalLights, view.localLights.count > 0)
        .With(Feature::PicturedSky, packet.sky.texture != nullptr)
        .With(Feature::Fog, packet.fog.density > 0)
        .With(Feature::SkyColoredFog, packet.fog.density > 0 && packet.fog.matchesSky)
        .With(Feature::Multisampled, view.multisample && recording.quality.multisamples);
}

/// The same share of `to` as `viewport` is of `from`, and never empty.
VkRect2D Fit(const PixelRect& viewport, VkExtent2D from, VkExtent2D to)
{
    const auto x = [&](int pixel) { return static_cast<std::int32_t>(std::int64_t{pixel} * to.width / from.width); };
    const auto y = [&](int pixel) { return static_cast<std::int32_t>(std::int64_t{pixel} * to.height / from.height); };
    const auto side = [](std::int32_t pixels) { return static_cast<std::uint32_t>(std::max(pixels, 1)); };
    const VkOffset2D corner{x(viewport.x), y(viewport.y)};
    return {corner,
            {side(x(viewport.x + viewport.width) - corner.x), side(y(viewport.y + viewport.height) - corner.y)}};
}

bool ReplacesAll(const View& view, VkExtent2D size)
{
    return view.clearMode != ClearMode::DepthOnly &&
           view.viewport == PixelRect{0, 0, static_cast<int>(size.width), static_cast<int>(size.height)};
}

} // namespace

ViewRenderer::ViewRenderer(Toolkit& kit)
    : _sceneBuffers(kit.device, kit.graveyard), _sky(kit.device),
      _noShadows(kit.device, DescribeShadowMaps(kit.device, 1, 1))
{
    kit.uploader.Clear(_noShadows);
}

bool ViewRenderer::Record(Recording& recording, const Screen& screen)
{
    const std::vector<View>& views = recording.packet.views;
    _sceneBuffers.BeginFrame();
    _packetBuffers.Load(recording);
    const bool relit = !views.empty() && _sky.Update(recording);

    bool isScreenBlank = screen.image.view != VK_NULL_HANDLE;
    if (isScreenBlank)
        Transition(recording.commands, screen.image, AsColorAttachment.Discarded(), AsColorAttachment);
    for (auto view = views.begin(); view != views.end(); ++view)
    {
        if (view->target)
            DrawToTarget(recording, *view, view + 1 == views.end() || view[1].target != view->target);
        else if (screen.image.view)
            DrawToScreen(recording, *view, screen, std::exchange(isScreenBlank, false));
    }
    if (isScreenBlank)
    {
        BeginRendering(recording.commands, {screen.image, VK_ATTACHMENT_LOAD_OP_CLEAR});
        vkCmdEndRendering(recording.commands);
    }
    return relit;
}

void ViewRenderer::DrawToScreen(Recording& recording, const View& view, const Screen& screen, bool isFirst)
{
    const VkRect2D area = Fit(view.viewport, screen.size, screen.image.size);
    SceneBuffers& buffers = DrawLight(recording, view, area.extent);
    Attachments output{screen.image, VK_ATTACHMENT_LOAD_OP_LOAD, {}, area};
    if (isFirst)
        output.colorLoad =
            ReplacesAll(view, screen.size) ? VK_ATTACHMENT_LOAD_OP_DONT_CARE : VK_ATTACHMENT_LOAD_OP_CLEAR;
    else
        Barrier(recording.commands, AsColorAttachment, AsColorAttachment);
    Composite(recording, buffers, view, output);
}

void ViewRenderer::DrawToTarget(Recording& recording, const View& view, bool finishes)
{
    Texture& target = recording.kit.textures.Get(view.target);
    const ImageView face = target.GetLayer(view.targetFace);
    const VkRect2D area = Fit(view.viewport, face.size, face.size);
    SceneBuffers& buffers = DrawLight(recording, view, area.extent);
    Transition(recording.commands, face, AsReadByShaders, AsColorAttachment);
    Composite(recording, buffers, view, {face, VK_ATTACHMENT_LOAD_OP_LOAD, {}, area});
    Transition(recording.commands, face, AsColorAttachment, AsReadByShaders);

    if (finishes && view.target->isCube)
        FilterReflections(recording, target, recording.quality.features);
    else if (finishes)
        MakeMipmaps(recording.commands, recording.kit.device.GetAdapter(), target, AsReadByShaders);
}

SceneBuffers& ViewRenderer::DrawLight(Recording& recording, const View& view, VkExtent2D size)
{
    const VkCommandBuffer commands = recording.commands;
    const float renderScale = static_cast<float>(size.height) / static_cast<float>(view.viewport.height);
    const ViewUniforms uniforms(recording.packet, view, size);
    const PipelineKey key{.features = FeaturesOf(recording, view),
                          .colorFormat = LightFormat,
                          .depthFormat = recording.kit.device.GetAdapter().depthFormat};
    if (key.features.Has(Feature::Shadows))
        DrawShadows(recording, view, uniforms);

    SceneBuffers& buffers = _sceneBuffers.Get(
        size, key.features.Has(Feature::Multisampled) ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT, key.depthFormat);
    Transition(commands, buffers.light.GetView(), AsReadByShaders.Discarded(), AsColorAttachment);
    Transition(commands, buffers.depth.GetView(), AsDepthAttachment.Discarded(), AsDepthAttachment);
    BeginRendering(commands, {buffers.light.GetView(), VK_ATTACHMENT_LOAD_OP_CLEAR, buffers.depth.GetView()});
    BindView(recording, uniforms, &view);
    DrawRecorder recorder(recording, _packetBuffers, {key, _sky.GetReflections(), renderScale});
    recorder.Record(view.opaque);
    if (view.clearMode == ClearMode::Sky)
        _sky.DrawBackdrop(recording, key, view, uniforms);
    recorder.Record(view.late);
    vkCmdEndRendering(commands);
    Transition(commands, buffers.light.GetView(), AsColorAttachment, AsReadByShaders);
    return buffers;
}

void ViewRenderer::DrawShadows(Recording& recording, const View& view, ViewUniforms uniforms)
{
    Toolkit& kit = recording.kit;
    const TextureSpec spec = DescribeShadowMaps(kit.device, recording.packet.shadowMapSize, view.cascadeCount);
    if (_shadowMaps.GetSpec().size != spec.size || _shadowMaps.GetSpec().layers < spec.layers)
        kit.graveyard.Bury(std::exchange(_shadowMaps, {kit.device, spec}));

    const Pass pass{{.features = Features{}.With(Feature::ShadowPass).With(Feature::Orthographic, IsOrthographic(view)),
                     .depthFormat = spec.format},
                    _sky.GetReflections()};
    Transition(recording.commands, _shadowMaps.GetView(), AsReadByShaders.Discarded(), AsDepthAttachment);
    for (std::uint32_t index = 0; index < view.cascadeCount; ++index)
    {
        uniforms.viewProjection = view.cascades[index].viewProjection;
        BeginRendering(recording.commands, {.depth = _shadowMaps.GetLayer(index)});
        BindView(recording, uniforms, nullptr);
        DrawRecorder(recording, _packetBuffers, pass).Record(view.cascades[index].casters);
        vkCmdEndRendering(recording.commands);
    }
    Transition(recording.commands, _shadowMaps.GetView(), AsDepthAttachment, AsReadByShaders);
}

void ViewRenderer::BindView(const Recording& recording, const ViewUniforms& uniforms, const View* lit) const
{
    const FramePacket& packet = recording.packet;
    StreamBuffer& stream = recording.frame.stream;
    const Texture& shadows = lit && HasShadows(packet, *lit) ? _shadowMaps : _noShadows;
    const bool hasLamps = lit && lit->localLights.count > 0;
    // It also stands in for the blocks that no shader will read.
    const BufferSlice block = stream.Push(BytesOf(uniforms));
    const std::array<Descriptor, 7> descriptors{
        block,
        recording.kit.instances.GetView(),
        _sky.GetAmbient(),
        recording.SampleNoise(),
        recording.Sample(shadows.GetView(), {.blendsMipmaps = false, .compares = true}),
        hasLamps ? PushLamps(stream, packet, *lit) : block,
        hasLamps ? PushLightGrid(stream, packet, *lit) : block};
    recording.BindSet(Layouts::ViewSet, recording.frame.descriptors.Make(recording.kit.layouts.view, descriptors));
}

} // namespace tenon::gpu

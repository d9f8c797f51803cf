#include "OverlayPass.h"

namespace tenon::gpu
{
namespace
{

/// The twin of Settings in Overlay.glsl.
struct OverlaySettings
{
    Vec2 screenSize;
    float isText = 0;
};

} // namespace

Use DrawOverlay(Recording& recording, const Screen& screen, const Use& before)
{
    const Overlay& overlay = recording.packet.overlay;
    if (overlay.vertices.empty() || !screen.image.view)
        return before;

    Transition(recording.commands, screen.image, before, AsColorAttachment);
    BeginRendering(recording.commands, {screen.image, VK_ATTACHMENT_LOAD_OP_LOAD});
    recording.BindPipeline(
        {.program = Program::Overlay, .colorFormat = screen.image.format, .blending = Blending::OverPicture});
    const BufferSlice vertices = recording.frame.stream.Push(std::as_bytes(std::span(overlay.vertices)));
    vkCmdBindVertexBuffers(recording.commands, 0, 1, &vertices.buffer, &vertices.offset);

    const Vec2 size{static_cast<float>(screen.size.width), static_cast<float>(screen.size.height)};
    for (const OverlayBatch& batch : overlay.batches)
    {
        const Descriptor texture = recording.Sample(batch.texture, ColorSpace::Srgb, {.filter = batch.filter});
        recording.BindSet(Layouts::MaterialSet, recording.MakeMaterialSet({}, {texture}));
        recording.PushConstants(BytesOf(OverlaySettings{size, batch.isText ? 1.0f : 0.0f}));
        vkCmdDraw(recording.commands, batch.vertices.count, 1, batch.vertices.first, 0);
        ++recording.drawCalls;
    }
    vkCmdEndRendering(recording.commands);
    return AsColorAttachment;
}

} // namespace tenon::gpu

#include "DrawRecorder.h"
#include "DrawUniforms.h"

#include <tenon/core/Error.h>

#include <algorithm>

namespace tenon::gpu
{
namespace
{

/// Enough that the rim is round at a sharp corner, and not notched. Eight of them make its sides and diagonals exact.
std::uint32_t CountOutlineCopies(float width, Quality quality)
{
    const float pixelsApart = quality == Quality::Low ? 2.5f : 1.4f;
    return 8 * static_cast<std::uint32_t>(Mathf::Clamp(std::ceil(2 * Mathf::Pi * width / pixelsApart / 8), 1, 4));
}

/// The mipmap whose texels are about as large as the smallest pieces. It is one for the whole mesh, or there would be
/// cracks.
float ChooseHeightLevel(const MeshUpload& patches, const MaterialData& material)
{
    const Vec2 texelsPerUv{material.tiling.x * static_cast<float>(material.heightTexture->width),
                           material.tiling.y * static_cast<float>(material.heightTexture->height)};
    const float texelsPerPiece =
        patches.edgeUvLength * texelsPerUv.Length() / 2 / std::max(material.tessellation, 1.0f);
    return std::log2(std::max(texelsPerPiece, 1.0f));
}

/// For an outline or a drawing of depth, which keep only the material's holes.
void MakeFlat(PipelineKey& key, Feature purpose)
{
    const bool hasHoles = key.features.Has(Feature::Cutout);
    key.features = key.features.Only(Feature::Orthographic, Feature::Multisampled, Feature::Cutout)
                       .With(purpose)
                       .With(Feature::BaseColorTexture, hasHoles && key.features.Has(Feature::BaseColorTexture));
    if (purpose == Feature::DepthOnly)
        key.blending = Blending::Keep;
    else if (!hasHoles)
        key.blending = Blending::Replace;
}

/// How many joints a skin reads is known only once it is uploaded, so CheckPacket leaves them to this.
void CheckJoints(const MeshDraw& draw, const MeshUpload& mesh, const FramePacket& packet)
{
    const std::uint64_t reach = std::uint64_t{draw.firstJoint} + std::max(mesh.jointCount, 1U);
    for (const std::uint32_t index :
         std::span(packet.instanceIndices).subspan(draw.instances.first, draw.instances.count))
        if (index + reach > packet.instances.size())
            throw Error("a posed draw of the frame needs joints that do not follow its instances");
}

} // namespace

void DrawRecorder::Record(const MeshDraw& draw)
{
    const bool isOutline = IsOutline(draw.style);
    if (draw.instances.count == 0 || draw.mesh->indices.size() < 3 || (isOutline && IsShadowPass()))
        return;
    Toolkit& kit = _recording.kit;
    const MaterialData& material = _recording.packet.materials[draw.material];
    const bool isTessellated = draw.style == MeshStyle::Tessellated || draw.style == MeshStyle::TessellatedOutline;
    const bool displaces =
        isTessellated && material.heightTexture && kit.device.GetAdapter().features.tessellationShader;
    const MeshUpload& mesh = displaces ? kit.geometry.GetPatches(draw.mesh) : kit.geometry.GetMesh(draw.mesh);

    PipelineKey key = MakeKey(displaces ? Program::DisplacedMesh : Program::Mesh, material, draw.receivesShadows,
                              draw.environment != nullptr);
    key.wireframe = draw.fillMode == FillMode::Wireframe;
    DrawConstants constants{.matrix = draw.local,
                            .reflectionIntensity = draw.environment ? 1 : _recording.packet.sky.reflectionIntensity,
                            .heightLevel = displaces ? ChooseHeightLevel(mesh, material) : 0,
                            .pixelsPerSegment = _recording.quality.pixelsPerSegment,
                            .firstJoint = draw.firstJoint};
    BufferSlice indices = _buffers.instanceIndices;
    Range instances = draw.instances;
    if (draw.depthOnly && !IsShadowPass())
    {
        MakeFlat(key, Feature::DepthOnly);
    }
    else if (isOutline)
    {
        MakeFlat(key, Feature::Outline);
        constants.color = ToLinear(draw.outlineColor);
        constants.outlineWidth = std::fmax(draw.outlineWidth, 0.0f) * _pass.renderScale;
        constants.outlineCopies = CountOutlineCopies(constants.outlineWidth, _recording.packet.quality);
        indices = RepeatInstances(instances, constants.outlineCopies);
        instances = {0, instances.count * constants.outlineCopies};
    }

    if (draw.firstJoint != 0)
    {
        CheckJoints(draw, mesh, _recording.packet);
        key.features = key.features.With(mesh.jointCount > 0 ? Feature::Skinned : Feature::Jointed);
        if (mesh.jointCount > 0)
            BindVertices(2, mesh.influences, 0);
    }

    if (IsShadowPass() && !displaces && !material.shader && !key.features.Has(Feature::Cutout))
    {
        key.program = Program::MeshDepth;
    }
    else
    {
        BindMaterial(_buffers.GetMaterialSet(_recording, draw.material));
        BindEnvironment(draw.environment);
    }
    BindPipeline(key, material.shader);
    SetCulling(material.doubleSided && draw.cullMode == CullMode::Back ? CullMode::None : draw.cullMode,
               draw.frontCounterClockwise);
    SetDepth(draw.depthStencil, key.features.Has(Feature::Blended));
    if (UsesStencil(draw) && !IsShadowPass())
        SetStencil(draw);
    _recording.PushConstants(BytesOf(constants));
    BindVertices(0, indices.buffer, indices.offset);
    BindVertices(1, mesh.buffer, 0);
    vkCmdBindIndexBuffer(_commands, mesh.buffer, mesh.indexOffset, VK_INDEX_TYPE_UINT32);
    vkCmdDrawIndexed(_commands, mesh.indexCount, instances.count, 0, 0, instances.first);
    ++_recording.drawCalls;
}

BufferSlice DrawRecorder::RepeatInstances(Range instances, std::uint32_t copies) const
{
    const BufferSlice slice = _recording.frame.stream.Allocate(sizeof(std::uint32_t) * instances.count * copies);
    auto* next = slice.As<std::uint32_t>();
    for (const std::uint32_t index :
         std::span(_recording.packet.instanceIndices).subspan(instances.first, instances.count))
        next = std::fill_n(next, copies, _recording.kit.instances.Locate(index));
    return slice;
}

} // namespace tenon::gpu

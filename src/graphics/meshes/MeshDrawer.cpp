#include "MeshDrawer.h"

namespace tenon::detail
{
namespace
{

/// The visible instances of one batch.
struct Run
{
    const Look& look;
    bool isMirrored;
    Range instances;
};

BlendMode BlendOf(const Look& look, const MaterialData& material)
{
    return look.isFaded && !IsBlended(material.blend) ? BlendMode::Transparent : material.blend;
}

Stage StageOf(DepthStencilState state, bool isBlended)
{
    if (state == DepthStencilState::NoDepthTest)
        return Stage::Overlay;
    if (state == DepthStencilState::WriteStencil)
        return isBlended ? Stage::BlendedMarks : Stage::Opaque;
    if (isBlended)
        return Stage::Blended;
    return state == DepthStencilState::Default ? Stage::Opaque : Stage::AfterSky;
}

const Matrix3x4& MatrixAt(const FramePacket& packet, std::uint32_t index)
{
    const bool isStatic = (index & FramePacket::StaticBit) != 0;
    return (isStatic ? *packet.staticInstances : packet.instances)[index & ~FramePacket::StaticBit].world;
}

MeshDraw DrawOf(const Run& run, const Look::Part& part, const MaterialData& material, const ViewContext& view)
{
    const RendererStyle& style = run.look;
    MeshDraw draw;
    draw.mesh = AssetAccess::DataOf(*part.mesh);
    draw.material = view.materials.Add(material, {.blend = BlendOf(run.look, material)}, view.GetTarget());
    draw.instances = run.instances;
    draw.local = part.local;
    draw.fillMode = style.fillMode;
    draw.cullMode = style.cullMode;
    draw.frontCounterClockwise = style.frontCounterClockwise != (run.isMirrored != (part.local.Determinant() < 0));
    draw.receivesShadows = style.receiveShadows;
    draw.outlineColor = style.outlineColor;
    draw.outlineWidth = Within(style.outlineWidth, 0, 1000);
    return draw;
}

/// Each instance takes its own turn, by the depth of the part's middle.
void QueueBlended(MeshDraw draw, Stage stage, const ViewContext& view)
{
    const Vec3 center = draw.local.TransformPoint(draw.mesh->bounds.GetCenter());
    const Range instances = std::exchange(draw.instances, {});
    const std::uint32_t meshTemplate = view.queue.AddTemplate(std::move(draw));
    for (const std::uint32_t index : std::span(view.packet.instanceIndices).subspan(instances.first, instances.count))
    {
        const float depth = view.DepthOf(MatrixAt(view.packet, index).TransformPoint(center));
        view.queue.AddInstance(stage, DrawQueue::FarToNear(depth), meshTemplate, index);
    }
}

/// Near things first, and floors and walls last, so that fewer hidden pixels are shaded.
void QueueSolid(MeshDraw draw, Stage stage, std::size_t step, bool isCutout, const ViewContext& view)
{
    const Matrix3x4& world = MatrixAt(view.packet, view.packet.instanceIndices[draw.instances.first]);
    const Bounds bounds = draw.mesh->bounds.Transformed(world * draw.local);
    const float depth = view.DepthOf(bounds.GetCenter()) + bounds.GetSize().Length() / 2;
    const auto group = static_cast<std::uint32_t>(std::min<std::size_t>(step, 15) * 2 + (isCutout ? 1 : 0));
    view.queue.Add(stage, DrawQueue::NearToFar(group, depth), std::move(draw));
}

void QueuePart(const Run& run, const Look::Part& part, const ViewContext& view)
{
    // No step is drawn before an earlier one.
    Stage stage = Stage::Opaque;
    for (std::size_t index = 0; index < run.look.steps.size(); ++index)
    {
        const Look::Step& step = run.look.steps[index];
        const MaterialData& material = run.look.MaterialOf(part, step.reflects);
        const bool isBlended = step.style != MeshStyle::Outline && IsBlended(BlendOf(run.look, material));
        MeshDraw draw = DrawOf(run, part, material, view);
        draw.style = step.style;
        draw.depthStencil = step.depthStencil;
        if (step.reflects && view.request.reflector == nullptr)
            draw.environment = run.look.environment;

        stage = std::max(stage, StageOf(step.depthStencil, isBlended));
        if (isBlended || stage == Stage::Blended || stage == Stage::BlendedMarks)
            QueueBlended(std::move(draw), stage, view);
        else
            QueueSolid(std::move(draw), stage, index, material.blend == BlendMode::Cutout, view);
    }
}

void AddShadow(const Run& run, const Look::Part& part, const ViewContext& view)
{
    const MaterialData& material = run.look.MaterialOf(part, false);
    if (IsBlended(BlendOf(run.look, material)))
        return;
    MeshDraw draw = DrawOf(run, part, material, view);
    draw.style = run.look.isTessellated ? MeshStyle::Tessellated : MeshStyle::Surface;
    view.packet.draws.emplace_back(std::move(draw));
}

void ForEachPart(const MeshList& list, std::span<const Range> runs, const ViewContext& view,
                 void (*add)(const Run&, const Look::Part&, const ViewContext&))
{
    for (std::uint32_t batch = 0; batch < runs.size(); ++batch)
    {
        if (runs[batch].count == 0)
            continue;
        const Run run{list.LookOf(batch), MeshList::IsMirrored(batch), runs[batch]};
        for (const Look::Part& part : run.look.parts)
            if (!AssetAccess::DataOf(*part.mesh)->indices.empty())
                add(run, part, view);
    }
}

} // namespace

void MeshDrawer::Draw(MeshList& list, const ViewContext& view)
{
    Batch(list, view, false);
    ForEachPart(list, _runs, view, &QueuePart);
}

void MeshDrawer::DrawShadows(MeshList& list, const ViewContext& view)
{
    Batch(list, view, true);
    ForEachPart(list, _runs, view, &AddShadow);
}

void MeshDrawer::Batch(MeshList& list, const ViewContext& view, bool forShadows)
{
    std::span<std::uint32_t> visible = CullSpheres(list.GetSpheres(), view.frustum, view.request.layerMask, _visible);
    const auto leaveOut = [&](auto isUnwanted)
    { visible = visible.first(visible.size() - std::ranges::remove_if(visible, isUnwanted).size()); };
    if (forShadows)
        leaveOut([&](std::uint32_t item) { return !list.LookOf(list.GetBatch(item)).castShadows; });
    else if (view.request.reflector != nullptr)
        leaveOut([&](std::uint32_t item) { return &list.GetRenderer(item) == view.request.reflector; });

    list.UseInstances(visible, view.packet);
    _runs.assign(list.GetBatchCount(), {});
    for (const std::uint32_t item : visible)
        ++_runs[list.GetBatch(item)].count;
    std::vector<std::uint32_t>& indices = view.packet.instanceIndices;
    auto end = static_cast<std::uint32_t>(indices.size());
    for (Range& run : _runs)
        run = {std::exchange(end, end + run.count), 0};
    indices.resize(end);
    for (const std::uint32_t item : visible)
    {
        Range& run = _runs[list.GetBatch(item)];
        indices[run.first + run.count++] = list.GetInstanceIndex(item);
    }
}

} // namespace tenon::detail

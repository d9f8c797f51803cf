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
    bool isPosed;
    Range instances;
};

/// A fading renderer casts its shadow while its alpha is above this.
constexpr float HalfGone = 0.5f;

BlendMode BlendOf(const Look& look, const MaterialData& material)
{
    return look.isFaded && !IsBlended(material.blend) ? BlendMode::Transparent : material.blend;
}

Stage StageOf(const Look::Step& step, bool isBlended)
{
    const DepthStencilState state = step.depthStencil;
    if (IsOutline(step.style))
        return Stage::AfterSky;
    if (state == DepthStencilState::NoDepthTest)
        return Stage::Overlay;
    if (state == DepthStencilState::WriteStencil)
        return isBlended ? Stage::BlendedMarks : Stage::Opaque;
    if (isBlended)
        return Stage::Blended;
    return state == DepthStencilState::Default ? Stage::Opaque : Stage::AfterSky;
}

/// No step is drawn before an earlier one.
Stage StageOf(const Look& look, const Look::Part& part, std::size_t stepIndex)
{
    Stage stage = Stage::Opaque;
    for (const Look::Step& step : std::span(look.steps).first(stepIndex + 1))
        stage = std::max(stage, StageOf(step, IsBlended(BlendOf(look, look.MaterialOf(part, step.reflects)))));
    return stage;
}

const MeshInstance& InstanceAt(const FramePacket& packet, std::uint32_t index)
{
    const bool isStatic = (index & FramePacket::StaticBit) != 0;
    return (isStatic ? *packet.staticInstances : packet.instances)[index & ~FramePacket::StaticBit];
}

MeshDraw DrawOf(const Run& run, const Look::Part& part, const MaterialData& material, BlendMode blend,
                const ViewContext& view)
{
    const RendererStyle& style = run.look;
    MeshDraw draw;
    draw.mesh = run.isPosed && part.skin ? part.skin : AssetAccess::DataOf(*part.mesh);
    draw.material = view.materials.Add(material, {.blend = blend}, view.GetTarget());
    draw.instances = run.instances;
    draw.local = part.local;
    draw.firstJoint = run.isPosed ? part.firstJoint : 0;
    draw.fillMode = style.fillMode;
    draw.cullMode = style.cullMode;
    draw.frontCounterClockwise = style.frontCounterClockwise != (run.isMirrored != (part.local.Determinant() < 0));
    draw.receivesShadows = style.receiveShadows;
    draw.outlineColor = style.outlineColor;
    draw.outlineWidth = Within(style.outlineWidth, 0, 1000);
    return draw;
}

/// Each instance takes its own turn, by the depth of the part's middle. The parts of a look that is faded or outlined
/// share one turn, and so stay in the order in which they are queued.
void QueueBlended(MeshDraw draw, Stage stage, const Look& look, const ViewContext& view)
{
    Vec3 center = draw.local.TransformPoint(draw.mesh->bounds.GetCenter());
    if (look.isFaded || look.isOutlined)
        center = look.box.center;
    const int sortOrder = view.packet.materials[draw.material].sortOrder;
    const bool depthOnly = draw.depthOnly;
    const Range instances = std::exchange(draw.instances, {});
    const std::uint32_t meshTemplate = view.queue.AddTemplate(std::move(draw));
    for (const std::uint32_t index : std::span(view.packet.instanceIndices).subspan(instances.first, instances.count))
    {
        const MeshInstance& instance = InstanceAt(view.packet, index);
        const float depth = view.DepthOf(instance.world.TransformPoint(center));
        if (!depthOnly || instance.color.a > 0)
            view.queue.AddInstance(stage, DrawQueue::FarToNear(sortOrder, depth), meshTemplate, index);
    }
}

/// Near things first, and floors and walls last, so that fewer hidden pixels are shaded.
void QueueSolid(MeshDraw draw, Stage stage, std::size_t step, bool isCutout, const ViewContext& view)
{
    const Matrix3x4& world = InstanceAt(view.packet, view.packet.instanceIndices[draw.instances.first]).world;
    const Bounds bounds = draw.mesh->bounds.Transformed(world * draw.local);
    const float depth = view.DepthOf(bounds.GetCenter()) + bounds.GetSize().Length() / 2;
    const auto group = static_cast<std::uint32_t>(std::min<std::size_t>(step, 15) * 2 + (isCutout ? 1 : 0));
    view.queue.Add(stage, DrawQueue::NearToFar(group, depth), std::move(draw));
}

bool HasTriangles(const Look::Part& part)
{
    return !AssetAccess::DataOf(*part.mesh)->indices.empty();
}

/// Lets only the nearest surface of a faded look show, as it did when it was opaque.
void QueueDepth(const Run& run, const Look::Part& part, std::size_t stepIndex, const ViewContext& view)
{
    using enum DepthStencilState;
    const Look::Step& step = run.look.steps[stepIndex];
    const MaterialData& material = run.look.MaterialOf(part, step.reflects);
    const DepthStencilState state = step.depthStencil;
    const Stage stage = StageOf(run.look, part, stepIndex);
    if (stage != Stage::Blended || IsOutline(step.style) || IsBlended(material.blend) || state == NoDepthWrite)
        return;
    MeshDraw draw = DrawOf(run, part, material, material.blend, view);
    draw.style = step.style;
    draw.depthStencil = state;
    draw.depthOnly = true;
    QueueBlended(std::move(draw), stage, run.look, view);
}

void QueueStep(const Run& run, const Look::Part& part, std::size_t stepIndex, const ViewContext& view)
{
    const Look::Step& step = run.look.steps[stepIndex];
    const MaterialData& material = run.look.MaterialOf(part, step.reflects);
    const BlendMode blend = BlendOf(run.look, material);
    MeshDraw draw = DrawOf(run, part, material, blend, view);
    draw.style = step.style;
    draw.depthStencil = step.depthStencil;
    if (step.reflects && view.request.reflector == nullptr)
        draw.environment = run.look.environment;
    const bool isRim = IsOutline(step.style);
    if (run.look.isOutlined && !(isRim && step.depthStencil == DepthStencilState::OutsideStencil))
        draw.outlineMark = static_cast<std::uint8_t>(1 + run.look.index % MeshDraw::MaxOutlineMark);

    const Stage stage = StageOf(run.look, part, stepIndex);
    if ((!isRim && IsBlended(blend)) || stage == Stage::Blended || stage == Stage::BlendedMarks)
        QueueBlended(std::move(draw), stage, run.look, view);
    else
        QueueSolid(std::move(draw), stage, stepIndex, material.blend == BlendMode::Cutout, view);
}

void QueueRun(const Run& run, const ViewContext& view)
{
    for (std::size_t step = 0; step < run.look.steps.size(); ++step)
    {
        for (const Look::Part& part : run.look.parts)
            if (run.look.isFaded && HasTriangles(part))
                QueueDepth(run, part, step, view);
        for (const Look::Part& part : run.look.parts)
            if (HasTriangles(part))
                QueueStep(run, part, step, view);
    }
}

bool CastsShadow(const MeshList& list, std::uint32_t item)
{
    const Look& look = list.LookOf(list.GetBatch(item));
    return look.castShadows && (!look.isFaded || list.GetRenderer(item).GetColor().a > HalfGone);
}

void AddShadows(const Run& run, const ViewContext& view)
{
    for (const Look::Part& part : run.look.parts)
    {
        const MaterialData& material = run.look.MaterialOf(part, false);
        if (IsBlended(material.blend) || !HasTriangles(part))
            continue;
        MeshDraw draw = DrawOf(run, part, material, material.blend, view);
        draw.style = run.look.isTessellated ? MeshStyle::Tessellated : MeshStyle::Surface;
        view.packet.draws.emplace_back(std::move(draw));
    }
}

void ForEachRun(const MeshList& list, std::span<const Range> runs, const ViewContext& view,
                void (*add)(const Run&, const ViewContext&))
{
    for (std::uint32_t batch = 0; batch < runs.size(); ++batch)
        if (runs[batch].count > 0)
            add({list.LookOf(batch), MeshList::IsMirrored(batch), MeshList::IsPosed(batch), runs[batch]}, view);
}

} // namespace

void MeshDrawer::Draw(MeshList& list, const ViewContext& view)
{
    Batch(list, view, false);
    // Where pixels are dear, the front of a wood should hide the rest before that is shaded. More instances than
    // this are too small to hide much.
    constexpr std::uint32_t MostSorted = 2048;
    if (view.packet.quality == Quality::Low)
        for (const Range run : _runs)
            if (run.count > 1 && run.count <= MostSorted)
                SortNearestFirst(run, view);
    ForEachRun(list, _runs, view, &QueueRun);
}

void MeshDrawer::DrawShadows(MeshList& list, const ViewContext& view)
{
    Batch(list, view, true);
    ForEachRun(list, _runs, view, &AddShadows);
}

std::span<const std::uint32_t> MeshDrawer::FindVisible(MeshList& list, const ViewContext& view, bool forShadows)
{
    if (const auto seen = list.FindSeenBy(view.request); seen && !forShadows)
        return *seen;
    std::span<std::uint32_t> visible = CullSpheres(list.GetSpheres(), view.frustum, view.request.layerMask, _visible);
    const auto leaveOut = [&](auto isUnwanted)
    { visible = visible.first(visible.size() - std::ranges::remove_if(visible, isUnwanted).size()); };
    if (forShadows)
        leaveOut([&](std::uint32_t item) { return !CastsShadow(list, item); });
    else if (view.request.reflector != nullptr)
        leaveOut([&](std::uint32_t item) { return &list.GetRenderer(item) == view.request.reflector; });

    list.UseInstances(visible, view.packet);
    return visible;
}

void MeshDrawer::Batch(MeshList& list, const ViewContext& view, bool forShadows)
{
    const std::span<const std::uint32_t> visible = FindVisible(list, view, forShadows);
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

void MeshDrawer::SortNearestFirst(Range run, const ViewContext& view)
{
    const auto indices = std::span(view.packet.instanceIndices).subspan(run.first, run.count);
    _unsorted.assign(indices.begin(), indices.end());
    _sorter.Clear();
    for (const std::uint32_t index : indices)
        _sorter.Add(RankOf(view.DepthOf(InstanceAt(view.packet, index).world.GetTranslation())));
    _sorter.Sort();
    for (std::size_t place = 0; place < indices.size(); ++place)
        indices[place] = _unsorted[_sorter.GetNumber(place)];
}

} // namespace tenon::detail

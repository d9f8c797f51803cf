#include "FrameBuilder.h"

#include "ScreenState.h"
#include "frame/DebugLines.h"
#include "frame/Environment.h"
#include "frame/ShadowCascades.h"
#include "terrain/TerrainDrawer.h"

namespace tenon
{

using namespace detail;

const FramePacket& FrameBuilder::Build(World& world)
{
    AddViews(world, nullptr, [](const ViewContext& /*view*/) {});
    if (const auto& drawOverlay = ScreenState::Of(WorldState::Of(world)).drawOverlay)
        drawOverlay(_packet.overlay);
    return _packet;
}

const FramePacket& FrameBuilder::BuildFrom(const ViewRequest& eye, World& world, AddDraws addDraws)
{
    AddViews(world, &eye, addDraws);
    return _packet;
}

void FrameBuilder::AddViews(World& world, const ViewRequest* eye, AddDraws addDraws)
{
    world.MakeCurrent();
    WorldState& state = WorldState::Of(world);
    EmptyPacket(state);
    _sun = DescribeEnvironment(state, _packet);
    _lights.BeginFrame(state);
    _particles.BeginFrame(state);

    const std::span<const ViewRequest> cameras = _cameras.Collect(state, eye);
    _meshList.Gather(state, _packet, cameras.empty() ? nullptr : &cameras.back());
    for (const ViewRequest& face : _probes.Plan(_meshList, cameras, BudgetOf(_packet.quality)))
        AddView(state, face, addDraws);
    for (const ViewRequest& camera : cameras)
        AddView(state, camera, addDraws);
    _meshList.EndFrame(_packet);
}

void FrameBuilder::EmptyPacket(const WorldState& world)
{
    _packet.quality = ScreenState::Of(world).quality;
    _packet.shadowMapSize = BudgetOf(_packet.quality).shadowMapSize;
    _packet.time = static_cast<float>(world.clock.elapsed);
    _materials.BeginFrame(_packet);
    _packet.views.clear();
    _packet.draws.clear();
    _packet.instanceIndices.clear();
    _packet.sprites.clear();
    _packet.terrainPatches.clear();
    _packet.lineVertices.clear();
    _packet.localLights.clear();
    _packet.lightCells.clear();
    _packet.cellLights.clear();
    _packet.overlay.vertices.clear();
    _packet.overlay.batches.clear();
}

void FrameBuilder::AddView(const WorldState& world, const ViewRequest& request, AddDraws addDraws)
{
    View& view = _packet.views.emplace_back(request.view);
    const ViewContext context{request, request.GetFrustum(), _packet, _queue, _materials};
    _meshes.Draw(_meshList, context);
    DrawTerrains(world, context);
    _billboards.Draw(world, context);
    _particles.Draw(context);
    if (const auto* lines = world.FindSystem<DebugLines>(); lines != nullptr && !view.target)
        lines->Draw(context);
    if (!view.target)
        addDraws(context);
    _queue.Flush(_packet, view);

    _lights.AddTo(view, context);
    AddShadows(world, request, view);
}

void FrameBuilder::AddShadows(const WorldState& world, const ViewRequest& request, View& view)
{
    if (_sun == nullptr || !_sun->GetCastShadows() || _packet.lights[0].intensity == 0)
        return;
    _packet.shadowStrength = Within(_sun->GetShadowStrength(), 0, 1);
    if (_packet.shadowStrength == 0 || view.opaque.count + view.late.count == 0)
        return;

    constexpr float ProbeShadowDistance = 15;
    const QualityBudget budget = BudgetOf(_packet.quality);
    CascadePlan plan{_packet.lights[0].direction, Within(_sun->GetShadowDistance(), 0, 1e6f) * budget.shadowReach,
                     budget.cascades, budget.shadowMapSize, FindShadowStart(request, _meshList.GetSpheres())};
    if (request.reflector != nullptr)
    {
        plan.distance = std::min(plan.distance, ProbeShadowDistance);
        plan.count = budget.probeCascades;
    }
    FitCascades(request, plan, view);

    for (ShadowCascade& cascade : std::span(view.cascades).first(view.cascadeCount))
    {
        const ViewContext context{request, Frustum(cascade.viewProjection).WithoutNearPlane(), _packet, _queue,
                                  _materials};
        const std::size_t first = _packet.draws.size();
        _meshes.DrawShadows(_meshList, context);
        DrawTerrainShadows(world, context);
        cascade.casters = RangeFrom(first, _packet.draws);
    }
}

} // namespace tenon

#include "TerrainDrawer.h"

#include "Builtins.h"
#include "TerrainCache.h"

namespace tenon::detail
{
namespace
{

/// Walks down the quadtree of patches. A level reaches twice as far from the eye as the one below it, and has turned
/// into the one above by the time that it ends; so neighbours always agree along their edges.
class PatchPicker
{
public:
    PatchPicker(const Terrain& terrain, const HeightField& field, const TerrainDraw& draw, const ViewContext& view)
        : _object(terrain.GetGameObject()), _field(&field), _placement{draw.origin, draw.scale}, _eye(draw.lodEye),
          _view(&view), _diagonal(Vec2{draw.scale.x, draw.scale.z}.Length() * TerrainPatch::Cells),
          _reach(std::max(draw.scale.x, draw.scale.z) * TerrainPatch::Cells *
                 BudgetOf(view.packet.quality).terrainReach * Within(terrain.GetDetail(), 1, 16))
    {
    }

    void Pick(int level, int x, int z) const
    {
        const Bounds samples = _field->GetPatchBounds(level, x, z);
        const Bounds box{_placement.ToWorld(samples.min), _placement.ToWorld(samples.max)};
        if (samples.IsEmpty() || !_view->MaySee(*_object, box))
            return;
        const auto width = static_cast<float>(1 << level);
        const float finerReach = _reach * width / 2;
        if (level > 0 && DistanceTo({{box.min.x, 0, box.min.z}, {box.max.x, 0, box.max.z}}, _eye) < finerReach)
        {
            // The quarter nearest the eye first.
            const int nearX = _eye.x > box.GetCenter().x ? 1 : 0;
            const int nearZ = _eye.z > box.GetCenter().z ? 1 : 0;
            for (int quarter = 0; quarter < 4; ++quarter)
                Pick(level - 1, 2 * x + (quarter % 2 ^ nearX), 2 * z + (quarter / 2 ^ nearZ));
            return;
        }
        // It may not begin to turn while it can still touch a finer patch. The top level has nothing to turn into.
        constexpr float Never = 1e30f;
        const bool isTop = level == _field->GetTopLevel();
        _view->packet.terrainPatches.push_back(
            {static_cast<std::uint32_t>(samples.min.x), static_cast<std::uint32_t>(samples.min.z), 1U << level,
             isTop ? Never : finerReach + _diagonal * width, isTop ? 2 * Never : 2 * finerReach});
    }

private:
    const GameObject* _object;
    const HeightField* _field;
    TerrainPlacement _placement;
    Vec3 _eye;
    const ViewContext* _view;
    /// Of a patch at level 0, and how far that level reaches.
    float _diagonal;
    float _reach;
};

/// Y is how far the eye is above the ground, which makes every patch that much further away.
Vec3 LodEyeOf(const Terrain& terrain, const ViewContext& view)
{
    const Vec3 eye = view.GetEye();
    if (!view.request.IsOrthographic())
    {
        const Bounds bounds = terrain.GetBounds();
        return {eye.x, std::max({eye.y - bounds.max.y, bounds.min.y - eye.y, 0.0f}), eye.z};
    }
    // Distance makes nothing smaller here, so the detail is around what it looks at, and suits the view's size.
    const Vec3 look = view.request.view.view.rows[2].Xyz();
    const float drop = eye.y - terrain.GetHeightAt(eye);
    const Vec3 focus = eye + look * Within(drop / -look.y, 0, view.request.depths.farClip);
    return {focus.x, 1 / view.request.view.projection.rows[1].y, focus.z};
}

template <class Add>
void ForEachDraw(const WorldState& world, const ViewContext& view, bool forShadows, Add add)
{
    const auto describe = [&](const Terrain& terrain)
    {
        if (forShadows && !terrain.GetCastShadows())
            return;
        TerrainCache& cache = TerrainCache::Of(terrain);
        const TerrainPlacement placement = cache.PlacementOf(terrain);
        TerrainDraw draw;
        draw.heights = cache.GetField().GetTexture();
        draw.origin = placement.origin;
        draw.scale = placement.scale;
        draw.lodEye = LodEyeOf(terrain, view);
        draw.fillMode = terrain.GetFillMode();
        const std::size_t first = view.packet.terrainPatches.size();
        PatchPicker(terrain, cache.GetField(), draw, view).Pick(cache.GetField().GetTopLevel(), 0, 0);
        draw.patches = RangeFrom(first, view.packet.terrainPatches);
        if (draw.patches.count == 0)
            return;
        cache.GetSurface().Describe(terrain, cache.GetField(), draw);
        add(std::move(draw));
    };
    ForEachLive<Terrain>(world, describe);
}

} // namespace

void DrawTerrains(const WorldState& world, const ViewContext& view)
{
    // After the meshes that stand on it.
    const std::uint32_t order = DrawQueue::NearToFar(1, std::numeric_limits<float>::max());
    ForEachDraw(world, view, false, [&](TerrainDraw&& draw) { view.queue.Add(Stage::Opaque, order, std::move(draw)); });
}

void DrawTerrainShadows(const WorldState& world, const ViewContext& view)
{
    ForEachDraw(world, view, true, [&](TerrainDraw&& draw) { view.packet.draws.emplace_back(std::move(draw)); });
}

} // namespace tenon::detail

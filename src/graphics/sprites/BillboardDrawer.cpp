#include "BillboardDrawer.h"

#include "Builtins.h"

namespace tenon::detail
{
namespace
{

/// Zero for no limit.
float MaxDistanceOf(const Billboard& billboard, const ViewContext& view)
{
    return Within(billboard.GetMaxDistance(), 0) * BudgetOf(view.packet.quality).billboardReach;
}

/// How far from its position a sprite with that diagonal can reach.
float ReachOf(const Billboard& billboard, float diagonal)
{
    const Vec2 offCentre = billboard.GetPivot() - Vec2{0.5f, 0.5f};
    return diagonal * (0.5f + std::max(std::abs(offCentre.x), std::abs(offCentre.y)) + Within(billboard.GetSway(), 0));
}

bool MaySee(const Billboard& billboard, const Bounds& positions, float reach, const ViewContext& view)
{
    const float limit = MaxDistanceOf(billboard, view);
    return view.MaySee(*billboard.GetGameObject(), Widened(positions, reach)) &&
           (limit == 0 || DistanceTo(positions, view.GetEye()) < limit);
}

/// How much is drawn of the scattered sprites with that diagonal.
float ScatteredShareAt(float distance, float diagonal, const ViewContext& view)
{
    constexpr float Thinnest = 0.25f;
    const QualityBudget budget = BudgetOf(view.packet.quality);
    // Without perspective, far ones look as large as near ones.
    if (budget.scatterReach == 0 || view.request.IsOrthographic())
        return budget.scatterShare;
    return budget.scatterShare * Within(budget.scatterReach * diagonal / std::max(distance, 1e-6f), Thinnest, 1);
}

SpriteDraw Describe(const Billboard& billboard, const ViewContext& view)
{
    SpriteDraw draw = DescribeSprites(billboard.GetLook(), billboard, view);
    draw.facing = billboard.GetFacing();
    draw.pivot = billboard.GetPivot();
    draw.sway = Within(billboard.GetSway(), 0);
    draw.maxDistance = MaxDistanceOf(billboard, view);
    return draw;
}

bool LookAlike(const Billboard& a, const Billboard& b)
{
    return a.GetLook() == b.GetLook() && a.GetFacing() == b.GetFacing() && a.GetPivot() == b.GetPivot() &&
           a.GetSway() == b.GetSway() && a.GetMaxDistance() == b.GetMaxDistance();
}

} // namespace

void BillboardDrawer::Draw(const WorldState& world, const ViewContext& view)
{
    _groups.clear();
    const auto draw = [&](const Billboard& billboard)
    {
        if (billboard.GetInstances().empty() && billboard.GetScatter().count <= 0)
            DrawLone(billboard, view);
        else if (view.request.Shows(*billboard.GetGameObject()))
            DrawMany(billboard, view);
    };
    ForEachLive<Billboard>(world, draw);
}

void BillboardDrawer::DrawLone(const Billboard& billboard, const ViewContext& view)
{
    const Vec3 position = billboard.GetTransform()->GetPosition();
    const Vec2 size = WorldSizeOf(billboard);
    if (!MaySee(billboard, {position, position}, ReachOf(billboard, size.Length()), view))
        return;
    const Sprite sprite{position, 0, size, PackedColor::From(billboard.GetColor()),
                        WrapFrame(billboard.GetFrame(), FrameCountOf(billboard.GetLook()))};
    const Group& group = GroupOf(billboard, view);
    if (group.isBlended)
        view.queue.AddSprite(Stage::Blended, BlendingOrderOf(group.material, position, view), group.spriteTemplate,
                             sprite);
    else
        view.queue.AddSprite(Stage::Opaque, DrawQueue::NearToFar(1, 0) + group.spriteTemplate, group.spriteTemplate,
                             sprite);
}

const BillboardDrawer::Group& BillboardDrawer::GroupOf(const Billboard& billboard, const ViewContext& view)
{
    // Only the latest are searched, so that thousands of different looks do not take quadratic time.
    constexpr std::size_t Searched = 64;
    for (const Group& group : std::span(_groups).last(std::min(_groups.size(), Searched)))
        if (LookAlike(*group.first, billboard))
            return group;
    SpriteDraw draw = Describe(billboard, view);
    const bool isBlended = IsBlended(BlendOf(draw, view));
    const std::uint32_t material = draw.material;
    return _groups.emplace_back(Group{&billboard, view.queue.AddTemplate(std::move(draw)), material, isBlended});
}

void BillboardDrawer::DrawMany(const Billboard& billboard, const ViewContext& view)
{
    const BillboardCache& cache = BillboardCache::Of(billboard);
    const Matrix3x4 world = billboard.GetTransform()->GetWorldMatrix();
    const float diagonal = WorldSizeOf(billboard).Length();
    std::size_t seen = 0;
    bool isThinned = false;
    _cells.clear();
    for (const BillboardCache::Cell& cell : cache.cells)
    {
        const Bounds positions = cell.bounds.Transformed(world);
        if (!MaySee(billboard, positions, ReachOf(billboard, cache.largest), view))
            continue;
        const float distance = DistanceTo(positions, view.GetEye());
        const float share = ScatteredShareAt(distance, diagonal, view);
        const auto leftOut = static_cast<std::uint32_t>(static_cast<float>(cell.scattered) * (1 - share));
        _cells.push_back({{cell.sprites.first, cell.sprites.count - leftOut}, distance});
        seen += cell.sprites.count - leftOut;
        isThinned = isThinned || leftOut > 0;
    }
    if (seen == 0)
        return;

    SpriteDraw draw = Describe(billboard, view);
    draw.world = world;
    draw.color = billboard.GetColor();
    const bool needsOrder = BlendOf(draw, view) == BlendMode::Transparent;
    if (seen * 4 > cache.sprites->size() * 3 && !needsOrder && !isThinned)
    {
        draw.lasting = cache.sprites;
        draw.sprites = RangeFrom(0, *cache.sprites);
    }
    else
    {
        // Nearest first, so that fewer hidden pixels are shaded.
        std::ranges::sort(_cells, {},
                          [](const SeenCell& cell) { return std::pair(cell.distance, cell.sprites.first); });
        std::vector<Sprite>& sprites = view.packet.sprites;
        for (const SeenCell& cell : _cells)
        {
            const auto run = std::span(*cache.sprites).subspan(cell.sprites.first, cell.sprites.count);
            sprites.insert(sprites.end(), run.begin(), run.end());
        }
        if (needsOrder)
            _sorter.Sort(std::span(sprites).last(seen), world, view);
        draw.sprites = RangeFrom(sprites.size() - seen, sprites);
    }
    QueueSprites(std::move(draw), world.TransformPoint(cache.bounds.GetCenter()), view);
}

} // namespace tenon::detail

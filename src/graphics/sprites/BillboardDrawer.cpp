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
        view.queue.AddSprite(Stage::Blended, DrawQueue::FarToNear(view.DepthOf(position)), group.spriteTemplate,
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
    return _groups.emplace_back(Group{&billboard, view.queue.AddTemplate(std::move(draw)), isBlended});
}

void BillboardDrawer::DrawMany(const Billboard& billboard, const ViewContext& view)
{
    const BillboardCache& cache = BillboardCache::Of(billboard);
    const Matrix3x4 world = billboard.GetTransform()->GetWorldMatrix();
    std::size_t seen = 0;
    _cells.clear();
    for (const BillboardCache::Cell& cell : cache.cells)
    {
        const Bounds positions = cell.bounds.Transformed(world);
        if (!MaySee(billboard, positions, ReachOf(billboard, cache.largest), view))
            continue;
        _cells.push_back({cell.sprites, DistanceTo(positions, view.GetEye())});
        seen += cell.sprites.count;
    }
    if (seen == 0)
        return;

    SpriteDraw draw = Describe(billboard, view);
    draw.world = world;
    draw.color = billboard.GetColor();
    const bool needsOrder = BlendOf(draw, view) == BlendMode::Transparent;
    if (seen * 4 > cache.sprites->size() * 3 && !needsOrder)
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

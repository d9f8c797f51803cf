#include "BillboardCache.h"

#include "AssetAccess.h"
#include "RandomStream.h"
#include "SpriteDraws.h"
#include "terrain/TerrainCache.h"

namespace tenon::detail
{
namespace
{

constexpr int MostScattered = 2'000'000;
constexpr float SpritesPerCell = 128;

/// Moves a point in the world onto the ground. False if it may not stand there.
bool Plant(const BillboardScatter& scatter, const Terrain& terrain, Vec3& position)
{
    if (!terrain.Covers(position))
        return false;
    position.y = terrain.GetHeightAt(position);
    const float share = TerrainCache::Of(terrain).PlacementOf(terrain).ToSamples(position).y;
    const float slope = std::acos(std::min(terrain.GetNormalAt(position).y, 1.0f)) * Mathf::Rad2Deg;
    return slope <= scatter.maxSlope && Mathf::Clamp01(share) >= scatter.minHeight &&
           Mathf::Clamp01(share) <= scatter.maxHeight;
}

/// Null if it has none that can be read.
const Texture* DensityMapOf(const Billboard& billboard)
{
    const Texture* map = UseAsset(billboard.GetScatter().densityMap, billboard);
    return map != nullptr && !map->IsTarget() ? map : nullptr;
}

/// `place` is from -1 to 1 across the area.
float DensityAt(const Texture& map, const Vec2& place)
{
    const auto texelAt = [](float along, int size)
    { return std::min(static_cast<int>((along + 1) / 2 * static_cast<float>(size)), size - 1); };
    return map.GetPixel(texelAt(place.x, map.GetWidth()), texelAt(-place.y, map.GetHeight())).r;
}

} // namespace

const BillboardCache& BillboardCache::Of(const Billboard& billboard)
{
    Recipe recipe = RecipeOf(billboard);
    if (billboard._cache && billboard._cache->_recipe == recipe)
        return *billboard._cache;

    billboard._cache = std::make_shared<BillboardCache>();
    BillboardCache& cache = *billboard._cache;
    std::vector<Sprite> list;
    for (const BillboardInstance& instance : billboard.GetInstances())
        list.push_back({instance.position, 0, recipe.size * instance.scale, PackedColor::From(instance.color),
                        WrapFrame(instance.frame, recipe.frameCount)});
    cache._recipe = std::move(recipe);
    cache.Scatter(list, DensityMapOf(billboard));
    cache.SortIntoCells(list, billboard.GetInstances().size());
    return cache;
}

BillboardCache::Recipe BillboardCache::RecipeOf(const Billboard& billboard)
{
    Recipe recipe{billboard.GetScatter(), WorldSizeOf(billboard), FrameCountOf(billboard.GetLook())};
    if (const Texture* map = DensityMapOf(billboard))
        recipe.density = AssetAccess::DataOf(*map);
    if (const Terrain* terrain = recipe.scatter.terrain.Get())
    {
        recipe.heights = TerrainCache::Of(*terrain).GetField().GetTexture();
        recipe.ground = terrain->GetBounds();
        recipe.world = billboard.GetTransform()->GetWorldMatrix();
    }
    return recipe;
}

void BillboardCache::Scatter(std::vector<Sprite>& list, const Texture* densityMap) const
{
    const BillboardScatter& scatter = _recipe.scatter;
    const Terrain* terrain = scatter.terrain.Get();
    const Matrix3x4 toLocal = _recipe.world.Inverse();
    RandomStream random(scatter.seed);
    // A stream of its own, so that painting the map moves none of those that stay.
    RandomStream thinning(~scatter.seed);
    for (int left = std::min(scatter.count, MostScattered); left > 0; --left)
    {
        const Vec2 place{random.Signed(), random.Signed()};
        Sprite sprite;
        sprite.position = Vec3{place.x * scatter.area.x, 0, place.y * scatter.area.y} / 2;
        sprite.size = _recipe.size * random.Vary(1, scatter.sizeVariation);
        const float shade = random.Vary(1, scatter.shadeVariation);
        sprite.color = PackedColor::From({shade, shade, shade});
        sprite.frame = static_cast<std::uint32_t>(random.Below(_recipe.frameCount));
        if (densityMap != nullptr && thinning.Value() >= DensityAt(*densityMap, place))
            continue;
        if (terrain != nullptr)
        {
            Vec3 position = _recipe.world.TransformPoint(sprite.position);
            if (!Plant(scatter, *terrain, position))
                continue;
            sprite.position = toLocal.TransformPoint(position);
        }
        list.push_back(sprite);
    }
}

void BillboardCache::SortIntoCells(const std::vector<Sprite>& list, std::size_t firstScattered)
{
    for (const Sprite& sprite : list)
    {
        bounds.Encapsulate(sprite.position);
        largest = std::max(largest, sprite.size.Length());
    }
    const float side = std::floor(Within(std::sqrt(static_cast<float>(list.size()) / SpritesPerCell), 1, 64));
    const auto cellAlong = [side](float offset, float length)
    { return static_cast<std::uint32_t>(Within(offset / length * side, 0, side - 1)); };
    KeySorter sorter;
    for (const Sprite& sprite : list)
        sorter.Add(cellAlong(sprite.position.z - bounds.min.z, bounds.GetSize().z) << 8U |
                   cellAlong(sprite.position.x - bounds.min.x, bounds.GetSize().x));
    sorter.Sort();

    std::vector<Sprite> sorted;
    sorted.reserve(list.size());
    for (std::size_t place = 0; place < list.size(); ++place)
    {
        if (place == 0 || sorter.GetKey(place) != sorter.GetKey(place - 1))
            cells.push_back({RangeFrom(place, sorted), {}});
        cells.back().bounds.Encapsulate(sorted.emplace_back(list[sorter.GetNumber(place)]).position);
        ++cells.back().sprites.count;
        if (sorter.GetNumber(place) >= firstScattered)
            ++cells.back().scattered;
    }
    sprites = std::make_shared<std::vector<Sprite>>(std::move(sorted));
}

Vec2 WorldSizeOf(const Billboard& billboard)
{
    // From the scales and not the matrix, whose lengths would waver as the object turns.
    Vec3 scale = Vec3::One;
    for (const Transform* above = billboard.GetTransform(); above != nullptr; above = above->GetParent())
        scale = scale * above->GetLocalScale();
    return {billboard.GetSize().x * scale.x, billboard.GetSize().y * scale.y};
}

std::uint32_t WrapFrame(int frame, std::uint32_t frameCount)
{
    return static_cast<std::uint32_t>(std::max(frame, 0)) % frameCount;
}

} // namespace tenon::detail

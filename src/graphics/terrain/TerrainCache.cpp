#include "TerrainCache.h"

#include "AssetAccess.h"
#include "Noise.h"
#include "WorldState.h"
#include "frame/Limits.h"

#include <tenon/core/Error.h>

#include <cstring>

namespace tenon::detail
{
namespace
{

HeightField Smoothed(const HeightField& field)
{
    std::vector<float> means;
    for (int row = 0; row < field.GetRowCount(); ++row)
    {
        const auto sumAt = [&](int column)
        { return field.At(column, row - 1) + field.At(column, row) + field.At(column, row + 1); };
        for (int column = 0; column < field.GetColumnCount(); ++column)
            means.push_back((sumAt(column - 1) + sumAt(column) + sumAt(column + 1)) / 9);
    }
    return {field.GetColumnCount(), field.GetRowCount(), means};
}

HeightField MakeField(const TerrainCache::Source& source)
{
    if (!source.heightmap)
        return {source.noise.resolution, source.noise.resolution, MakeNoiseHeights(source.noise)};
    const TextureData& map = *source.heightmap;
    std::vector<float> samples(map.texels.size() / sizeof(float));
    std::memcpy(samples.data(), FlipRows(map).data(), map.texels.size());
    return {static_cast<int>(map.width), static_cast<int>(map.height), samples};
}

} // namespace

TerrainCache& TerrainCache::Of(const Terrain& terrain)
{
    if (WorldState::Of(terrain).parallel.IsRunning())
    {
        if (!terrain._cache)
            throw Error(fmt::format("a parallel script cannot query the Terrain on '{}', which has never been active",
                                    terrain.GetName()));
        return *terrain._cache;
    }
    Source source{nullptr, {}, terrain.IsSmooth()};
    if (const Heightmap* heightmap = UseAsset(terrain.GetHeightmap(), terrain))
        source.heightmap = AssetAccess::DataOf(*heightmap);
    else
        source.noise = WithinLimits(terrain.GetNoise());
    if (!terrain._cache || terrain._cache->_source != source)
        terrain._cache = std::make_shared<TerrainCache>(std::move(source));
    return *terrain._cache;
}

TerrainCache::TerrainCache(Source source)
    : _source(std::move(source)), _field(_source.smooth ? Smoothed(MakeField(_source)) : MakeField(_source))
{
}

TerrainPlacement TerrainCache::PlacementOf(const Terrain& terrain) const
{
    constexpr float MinSize = 0.001f;
    constexpr float MaxSize = 1e9f;
    const Transform& transform = *terrain.GetTransform();
    const Vec3 stretched = terrain.GetSize() * Vec3::Abs(transform.GetLossyScale());
    const bool isAbsolute = terrain.GetAbsoluteHeight();
    const Vec3 size{Within(stretched.x, MinSize, MaxSize),
                    Within(isAbsolute ? terrain.GetSize().y : stretched.y, 0, MaxSize),
                    Within(stretched.z, MinSize, MaxSize)};
    const Vec3 center = transform.GetPosition();
    return {{center.x - size.x / 2, isAbsolute ? 0 : center.y, center.z - size.z / 2},
            {size.x / static_cast<float>(_field.GetColumnCount() - 1), size.y,
             size.z / static_cast<float>(_field.GetRowCount() - 1)}};
}

} // namespace tenon::detail

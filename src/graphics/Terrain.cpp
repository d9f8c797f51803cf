#include <tenon/graphics/Terrain.h>

#include "Builtins.h"
#include "terrain/TerrainCache.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& TerrainRegistration = detail::RegisterBuiltin<Terrain>();

} // namespace

using detail::TerrainCache;

void TerrainNoise::Reflect(TypeBuilder<TerrainNoise>& type)
{
    type.Field("seed", &TerrainNoise::seed);
    type.Field("resolution", &TerrainNoise::resolution).Range(2, 4097).Tooltip("Samples along each side");
    type.Field("frequency", &TerrainNoise::frequency).Range(0.01, 1000).Tooltip("The largest hills along a side");
    type.Field("octaves", &TerrainNoise::octaves).Range(1, 12);
    type.Field("roughness", &TerrainNoise::roughness).Range(0, 1).Tooltip("Each octave's share of the one before");
    type.Field("ridges", &TerrainNoise::ridges).Range(0, 1).Tooltip("From rolling hills to sharp crests");
}

void TerrainLayer::Reflect(TypeBuilder<TerrainLayer>& type)
{
    type.Field("texture", &TerrainLayer::texture);
    type.Field("color", &TerrainLayer::color);
    type.Field("tiling", &TerrainLayer::tiling).Range(0, 1e6).Tooltip("Repeats along a side");
    type.Field("roughness", &TerrainLayer::roughness).Range(0, 1);
    type.Field("minHeight", &TerrainLayer::minHeight).Range(0, 1).Tooltip("As a share of the full height");
    type.Field("maxHeight", &TerrainLayer::maxHeight).Range(0, 1);
    type.Field("minSlope", &TerrainLayer::minSlope).Range(0, 90).Tooltip("In degrees");
    type.Field("maxSlope", &TerrainLayer::maxSlope).Range(0, 90);
    type.Field("coverage", &TerrainLayer::coverage).Range(0, 1).Tooltip("The share of that ground that it takes");
}

void Terrain::Reflect(TypeBuilder<Terrain>& type)
{
    type.RunInEditMode();
    type.Field("heightmap", &Terrain::_heightmap).Tooltip("With none, the noise makes the heights");
    type.Field("noise", &Terrain::_noise);
    type.Field("size", &Terrain::_size).Tooltip("The extent, and the full height");
    type.Field("smooth", &Terrain::_smooth).Tooltip("Averages heights over 3 by 3 samples");
    type.Field("absoluteHeight", &Terrain::_absoluteHeight).Tooltip("Ignores the object's Y position and scale");
    type.Field("layers", &Terrain::_layers).Tooltip("Up to five; each covers those before it");
    type.Field("blendMap", &Terrain::_blendMap).Tooltip("Red, green, blue and alpha place the layers after the first");
    type.Field("material", &Terrain::_material).Tooltip("Its base colour tints every layer");
    type.Field("detail", &Terrain::_detail).Range(1, 16).Tooltip("How far the finer levels of detail reach");
    type.Field("fillMode", &Terrain::_fillMode);
    type.Field("castShadows", &Terrain::_castShadows);
}

float Terrain::GetHeightAt(const Vec3& position) const
{
    const TerrainCache& cache = TerrainCache::Of(*this);
    const detail::TerrainPlacement placement = cache.PlacementOf(*this);
    const Vec3 samples = placement.ToSamples(position);
    return placement.origin.y + cache.GetField().HeightAt(samples.x, samples.z) * placement.scale.y;
}

Vec3 Terrain::GetNormalAt(const Vec3& position) const
{
    const TerrainCache& cache = TerrainCache::Of(*this);
    const detail::TerrainPlacement placement = cache.PlacementOf(*this);
    const Vec3 samples = placement.ToSamples(position);
    return cache.GetField().NormalAt(samples.x, samples.z, placement.scale);
}

bool Terrain::Covers(const Vec3& position) const
{
    const Bounds bounds = GetBounds();
    return bounds.Contains({position.x, bounds.min.y, position.z});
}

Bounds Terrain::GetBounds() const
{
    const TerrainCache& cache = TerrainCache::Of(*this);
    const detail::TerrainPlacement placement = cache.PlacementOf(*this);
    const Bounds samples = cache.GetField().GetPatchBounds(cache.GetField().GetTopLevel(), 0, 0);
    return {placement.ToWorld(samples.min), placement.ToWorld(samples.max)};
}

// Parallel scripts cannot make the heights, so these two keep them ready.
void Terrain::Awake()
{
    TerrainCache::Of(*this);
}

void Terrain::FinalUpdate()
{
    TerrainCache::Of(*this);
}

} // namespace tenon

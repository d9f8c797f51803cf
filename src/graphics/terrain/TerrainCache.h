#pragma once

#include "HeightField.h"
#include "TerrainSurface.h"

namespace tenon::detail
{

/// What is derived from a Terrain's fields.
class TerrainCache
{
public:
    /// Made again if its heights' source has changed; but parallel scripts get it as it last was.
    static TerrainCache& Of(const Terrain& terrain);

    /// What the heights are made from: a heightmap's samples, or else the noise.
    struct Source
    {
        SharedTexture heightmap;
        TerrainNoise noise;
        bool smooth = false;

        bool operator==(const Source&) const = default;
    };

    explicit TerrainCache(Source source);

    const HeightField& GetField() const { return _field; }
    TerrainPlacement PlacementOf(const Terrain& terrain) const;
    /// Only drawing needs it.
    TerrainSurface& GetSurface() { return _surface; }

private:
    Source _source;
    HeightField _field;
    TerrainSurface _surface;
};

} // namespace tenon::detail

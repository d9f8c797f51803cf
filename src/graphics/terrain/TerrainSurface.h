#pragma once

#include "HeightField.h"
#include "PacketDraws.h"

#include <tenon/graphics/Terrain.h>

namespace tenon::detail
{

/// A terrain's normals, layers and their blend. It keeps the textures that it makes until their inputs change.
class TerrainSurface
{
public:
    /// The draw has its scale already.
    void Describe(const Terrain& terrain, const HeightField& field, TerrainDraw& draw);

private:
    SharedTexture _normals;
    SharedTexture _blend;
    Vec3 _scale;
    std::vector<TerrainLayer> _layers;
    SharedTexture _blendMap;
};

/// Its texels with the last row first: files begin at +Z, and a terrain's textures at -Z.
std::vector<std::uint8_t> FlipRows(const TextureData& texture);

} // namespace tenon::detail

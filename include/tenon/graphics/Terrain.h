#pragma once

#include <tenon/core/Bounds.h>
#include <tenon/core/Color.h>
#include <tenon/graphics/RasterModes.h>
#include <tenon/reflect/AssetRef.h>
#include <tenon/scene/GameObject.h>

namespace tenon
{

namespace detail
{
class TerrainCache;
} // namespace detail

/// The same settings give the same ground on every machine.
struct TerrainNoise
{
    static void Reflect(TypeBuilder<TerrainNoise>& type);

    std::uint32_t seed = 0;
    /// Samples along each side.
    int resolution = 257;
    /// How many of the largest hills fit along a side.
    float frequency = 2;
    int octaves = 6;
    /// The height of each octave, as a share of the one before.
    float roughness = 0.45f;
    /// From 0 for rolling hills to 1 for sharp crests.
    float ridges = 0.2f;

    bool operator==(const TerrainNoise&) const = default;
};

struct TerrainLayer
{
    static void Reflect(TypeBuilder<TerrainLayer>& type);

    /// With none, a fine grain.
    AssetRef<Texture> texture{};
    Color color{};
    /// Repeats of the texture along a side.
    float tiling = 32;
    float roughness = 1;
    /// Where it is, if there is no blend map and it is not the first: between these shares of the full height, and
    /// between these slopes in degrees.
    float minHeight = 0;
    float maxHeight = 1;
    float minSlope = 0;
    float maxSlope = 90;
    /// The share of that ground that it takes, in patches.
    float coverage = 1;

    bool operator==(const TerrainLayer&) const = default;
};

/// Ground from a heightmap or from noise, centred on its object. It follows the object's position and scale, but not
/// its rotation.
class Terrain final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::Terrain;
    static void Reflect(TypeBuilder<Terrain>& type);

    static constexpr std::size_t MaxLayers = 5;

    /// Its first row is at +Z, and its first column at -X. With none, the noise makes the heights.
    const AssetRef<Heightmap>& GetHeightmap() const { return _heightmap; }
    void SetHeightmap(const AssetRef<Heightmap>& heightmap) { ChangeField(_heightmap, heightmap); }
    const TerrainNoise& GetNoise() const { return _noise; }
    void SetNoise(const TerrainNoise& noise) { ChangeField(_noise, noise); }
    /// The extent along X and Z, and the height of a sample of 1.
    Vec3 GetSize() const { return _size; }
    void SetSize(const Vec3& metres) { ChangeField(_size, metres); }
    /// Averages heights over 3 by 3 samples, which hides the steps of an 8-bit heightmap.
    bool IsSmooth() const { return _smooth; }
    void SetSmooth(bool smooth) { ChangeField(_smooth, smooth); }
    /// Heights are the world's Y, whatever the object's Y position and scale.
    bool GetAbsoluteHeight() const { return _absoluteHeight; }
    void SetAbsoluteHeight(bool absolute) { ChangeField(_absoluteHeight, absolute); }

    /// Each covers those before it. With none: grass, dark earth, rock, sand and snow.
    const std::vector<TerrainLayer>& GetLayers() const { return _layers; }
    void SetLayers(const std::vector<TerrainLayer>& layers) { ChangeField(_layers, layers); }
    /// Its red, green, blue and alpha say where layers 1 to 4 are, in place of their own rules. Its top is at +Z.
    const AssetRef<Texture>& GetBlendMap() const { return _blendMap; }
    void SetBlendMap(const AssetRef<Texture>& map) { ChangeField(_blendMap, map); }
    /// Its base colour tints every layer.
    const AssetRef<Material>& GetMaterial() const { return _material; }
    void SetMaterial(const AssetRef<Material>& material) { ChangeField(_material, material); }

    /// From 1 up: how far from a camera the finer levels of detail reach.
    float GetDetail() const { return _detail; }
    void SetDetail(float detail) { ChangeField(_detail, detail); }
    FillMode GetFillMode() const { return _fillMode; }
    void SetFillMode(FillMode mode) { ChangeField(_fillMode, mode); }
    bool GetCastShadows() const { return _castShadows; }
    void SetCastShadows(bool casts) { ChangeField(_castShadows, casts); }

    /// The world's Y of the ground above or below a point in the world. Beyond an edge, that of the edge.
    float GetHeightAt(const Vec3& position) const;
    /// Of unit length, and smooth across triangles.
    Vec3 GetNormalAt(const Vec3& position) const;
    /// Whether a point in the world is above or below it.
    bool Covers(const Vec3& position) const;
    Bounds GetBounds() const;

    void Awake() override;
    void FinalUpdate() override;

private:
    friend class detail::TerrainCache;

    AssetRef<Heightmap> _heightmap;
    TerrainNoise _noise;
    Vec3 _size{256, 32, 256};
    bool _smooth = false;
    bool _absoluteHeight = false;
    std::vector<TerrainLayer> _layers;
    AssetRef<Texture> _blendMap;
    AssetRef<Material> _material;
    float _detail = 1;
    FillMode _fillMode = FillMode::Solid;
    bool _castShadows = true;
    mutable std::shared_ptr<detail::TerrainCache> _cache;
};

} // namespace tenon

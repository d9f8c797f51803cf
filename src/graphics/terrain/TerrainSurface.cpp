#include "TerrainSurface.h"

#include "AssetAccess.h"
#include "Noise.h"
#include "frame/Limits.h"

#include <tenon/core/Log.h>

namespace tenon::detail
{
namespace
{

const std::vector<TerrainLayer>& DefaultLayers()
{
    static const std::vector<TerrainLayer> layers{
        {.color = {0.40f, 0.55f, 0.24f}},
        {.color = {0.45f, 0.41f, 0.26f}, .minSlope = 18, .coverage = 0.45f},
        {.color = {0.52f, 0.50f, 0.48f}, .roughness = 0.9f, .minSlope = 33},
        {.color = {0.78f, 0.71f, 0.52f}, .maxHeight = 0.04f},
        {.color = {0.95f, 0.96f, 0.98f}, .roughness = 0.7f, .minHeight = 0.7f, .maxSlope = 48}};
    return layers;
}

template <class ColorAt>
SharedTexture Paint(int width, int height, ColorAt colorAt)
{
    auto texture = std::make_shared<TextureData>();
    texture->width = static_cast<std::uint32_t>(width);
    texture->height = static_cast<std::uint32_t>(height);
    texture->texels.resize(std::size_t{texture->width} * texture->height * sizeof(PackedColor));
    auto texel = texture->texels.begin();
    for (int row = 0; row < height; ++row)
        for (int column = 0; column < width; ++column)
            texel = std::ranges::copy(
                        std::bit_cast<std::array<std::uint8_t, 4>>(PackedColor::From(colorAt(column, row))), texel)
                        .out;
    return texture;
}

const SharedTexture& Grain()
{
    constexpr int Size = 256;
    const auto shadeAt = [](int column, int row)
    {
        const Vec2 point = Vec2{static_cast<float>(column), static_cast<float>(row)} / Size;
        float shade = 0.9f;
        for (int period = 8; period < Size; period *= 2)
            shade += 0.035f * GradientNoise(point * static_cast<float>(period), static_cast<unsigned>(period), period);
        return Color{shade, shade, shade};
    };
    static const SharedTexture grain = Paint(Size, Size, shadeAt);
    return grain;
}

/// From 0 to 1 as `value` passes 0, over a band `softness` either side.
float Rise(float value, float softness)
{
    const float t = Mathf::Clamp01(0.5f + value / (2 * softness));
    return t * t * (3 - 2 * t);
}

/// A limit at either end of the whole span is no limit.
float Between(float value, float low, float high, float span, float softness)
{
    return (low > 0 ? Rise(value - low, softness) : 1) * (high < span ? Rise(high - value, softness) : 1);
}

SharedTexture BlendByRules(std::span<const TerrainLayer> layers, const HeightField& field, const Vec3& scale)
{
    const int side = std::clamp(2 * std::max(field.GetColumnCount(), field.GetRowCount()), 256, 1024);
    const auto weightsAt = [&](int x, int z)
    {
        const Vec2 share = Vec2{static_cast<float>(x) + 0.5f, static_cast<float>(z) + 0.5f} / static_cast<float>(side);
        const float column = share.x * static_cast<float>(field.GetColumnCount() - 1);
        const float row = share.y * static_cast<float>(field.GetRowCount() - 1);
        // Ragged borders look grown, and level ones drawn.
        const float ragged = GradientNoise(share * 24, 0) * 0.6f + GradientNoise(share * 96, 1) * 0.4f;
        const float height = field.HeightAt(column, row) * (1 + ragged * 0.15f);
        const float slope =
            std::acos(std::min(field.NormalAt(column, row, scale).y, 1.0f)) * Mathf::Rad2Deg + ragged * 5;
        std::array<float, TerrainDraw::LayerCount> weights{};
        for (std::size_t index = 1; index < layers.size(); ++index)
        {
            const TerrainLayer& layer = layers[index];
            weights[index] = Between(height, layer.minHeight, layer.maxHeight, 1, 0.015f) *
                             Between(slope, layer.minSlope, layer.maxSlope, 90, 4);
            if (layer.coverage < 1 && weights[index] > 0)
                weights[index] *=
                    Rise(GradientNoise(share * 11, index) * 0.6f + ragged * 0.5f + (layer.coverage - 0.5f) * 2, 0.2f);
        }
        return Color{weights[1], weights[2], weights[3], weights[4]};
    };
    return Paint(side, side, weightsAt);
}

/// Weights for layers that are not there are dropped, and so is an alpha that is full everywhere, as in a picture that
/// has none.
SharedTexture BlendByMap(const TextureData& map, std::size_t layerCount)
{
    auto blend =
        std::make_shared<TextureData>(TextureData{map.width, map.height, map.format, false, false, FlipRows(map)});
    std::vector<std::uint8_t>& texels = blend->texels;
    bool hasAlpha = false;
    for (std::size_t alpha = 3; alpha < texels.size(); alpha += 4)
        hasAlpha = hasAlpha || texels[alpha] != 255;
    const std::size_t channels = std::min<std::size_t>(layerCount - 1, hasAlpha ? 4 : 3);
    for (std::size_t index = 0; index < texels.size(); ++index)
        texels[index] = index % 4 < channels ? texels[index] : 0;
    return blend;
}

/// Null unless it is a plain picture. One that is missing leaves the first layer everywhere.
SharedTexture FindBlendMap(const Terrain& terrain)
{
    static const SharedTexture empty = Paint(1, 1, [](int, int) { return Color{0, 0, 0, 0}; });
    const Texture* map = UseAsset(terrain.GetBlendMap(), terrain);
    if (map == nullptr)
        return nullptr;
    return map->IsPlaceholder() || map->IsTarget() || map->IsCube() || map->IsHdr() ? empty : AssetAccess::DataOf(*map);
}

TerrainLayerData DescribeLayer(const TerrainLayer& layer, std::size_t index, const Terrain& terrain)
{
    const Texture* texture = UseAsset(layer.texture, terrain);
    const bool isMissing = texture != nullptr && (texture->IsPlaceholder() || texture->IsCube() || texture->IsTarget());
    const Material* material = UseAsset(terrain.GetMaterial(), terrain);
    const Color tint = material != nullptr && !material->IsPlaceholder() ? material->GetBaseColor() : Color::White;
    const Color color = isMissing ? DefaultLayers()[index].color : layer.color;
    return {texture == nullptr || isMissing ? Grain() : AssetAccess::DataOf(*texture),
            {color.r * tint.r, color.g * tint.g, color.b * tint.b},
            Vec2::One * layer.tiling,
            Within(layer.roughness, 0, 1)};
}

} // namespace

void TerrainSurface::Describe(const Terrain& terrain, const HeightField& field, TerrainDraw& draw)
{
    const std::vector<TerrainLayer>& all = terrain.GetLayers().empty() ? DefaultLayers() : terrain.GetLayers();
    const auto layers = std::span(all).first(std::min(all.size(), Terrain::MaxLayers));
    // Not exactly, since a scale that is read from a turning matrix wavers.
    const bool isRescaled = !_normals || Vec3::Distance(draw.scale, _scale) > 1e-4f * _scale.Length();
    if (isRescaled)
    {
        _scale = draw.scale;
        const auto normalAt = [&](int column, int row)
        {
            const Vec3 packed = (field.NormalAtSample(column, row, _scale) + Vec3::One) / 2;
            return Color{packed.x, packed.y, packed.z};
        };
        _normals = Paint(field.GetColumnCount(), field.GetRowCount(), normalAt);
    }
    if (const SharedTexture map = FindBlendMap(terrain); isRescaled || map != _blendMap || all != _layers)
    {
        if (all.size() > Terrain::MaxLayers && all.size() != _layers.size())
            Log::Warn("the Terrain on '{}' has {} layers, and only the first {} are drawn", terrain.GetName(),
                      all.size(), Terrain::MaxLayers);
        _blend = map ? BlendByMap(*map, layers.size()) : BlendByRules(layers, field, _scale);
        _blendMap = map;
        _layers = all;
    }

    draw.normals = _normals;
    draw.blend = _blend;
    for (std::size_t index = 0; index < layers.size(); ++index)
        draw.layers[index] = DescribeLayer(layers[index], index, terrain);
}

std::vector<std::uint8_t> FlipRows(const TextureData& texture)
{
    const auto rowBytes = static_cast<std::ptrdiff_t>(texture.texels.size() / texture.height);
    std::vector<std::uint8_t> flipped;
    flipped.reserve(texture.texels.size());
    for (auto end = texture.texels.end(); end != texture.texels.begin(); end -= rowBytes)
        flipped.insert(flipped.end(), end - rowBytes, end);
    return flipped;
}

} // namespace tenon::detail

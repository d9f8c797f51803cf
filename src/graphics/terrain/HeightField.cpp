#include "HeightField.h"

#include "PacketDraws.h"
#include "frame/Limits.h"

namespace tenon::detail
{
namespace
{

constexpr int Cells = TerrainPatch::Cells;

SharedTexture MakeTexture(int columns, int rows, std::span<const float> samples)
{
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(samples.data());
    return std::make_shared<TextureData>(TextureData{static_cast<std::uint32_t>(columns),
                                                     static_cast<std::uint32_t>(rows),
                                                     TexelFormat::R32F,
                                                     false,
                                                     false,
                                                     {bytes, bytes + samples.size_bytes()}});
}

struct Between
{
    int first;
    float share;
};

Between Split(float place, int count)
{
    const float inside = Within(place, 0, static_cast<float>(count - 1));
    return {static_cast<int>(inside), inside - std::floor(inside)};
}

} // namespace

HeightField::HeightField(int columns, int rows, std::span<const float> samples)
    : _columns(columns), _rows(rows), _texture(MakeTexture(columns, rows, samples)),
      _samples(reinterpret_cast<const float*>(_texture->texels.data())), _levels{MeasureFinestLevel()}
{
    while (_levels.back().patches.size() > 1)
        _levels.push_back(Halve(_levels.back()));
}

float HeightField::HeightAt(float column, float row) const
{
    const auto [x, across] = Split(column, _columns);
    const auto [z, along] = Split(row, _rows);
    const float first = At(x, z);
    const float last = At(x + 1, z + 1);
    const float side = across > along ? At(x + 1, z) : At(x, z + 1);
    return first + (side - first) * std::max(across, along) + (last - side) * std::min(across, along);
}

Vec3 HeightField::NormalAtSample(int column, int row, const Vec3& scale) const
{
    const auto stepsAround = [](int place, int count) { return place > 0 && place < count - 1 ? 2.0f : 1.0f; };
    const float riseX = (At(column + 1, row) - At(column - 1, row)) / stepsAround(column, _columns);
    const float riseZ = (At(column, row + 1) - At(column, row - 1)) / stepsAround(row, _rows);
    return Vec3{-riseX * scale.y / scale.x, 1, -riseZ * scale.y / scale.z}.Normalized();
}

Vec3 HeightField::NormalAt(float column, float row, const Vec3& scale) const
{
    const Between x = Split(column, _columns);
    const Between z = Split(row, _rows);
    const auto alongRow = [&](int at)
    { return Vec3::Lerp(NormalAtSample(x.first, at, scale), NormalAtSample(x.first + 1, at, scale), x.share); };
    return Vec3::Lerp(alongRow(z.first), alongRow(z.first + 1), z.share).Normalized();
}

Bounds HeightField::GetPatchBounds(int level, int x, int z) const
{
    const Level& grid = _levels[static_cast<std::size_t>(level)];
    if (x >= grid.width || z >= grid.depth)
        return {};
    const auto edge = [level](int patch, int count)
    { return static_cast<float>(std::min(patch * Cells << level, count - 1)); };
    const auto [lowest, highest] = grid.patches[grid.IndexOf(x, z)];
    return {{edge(x, _columns), lowest, edge(z, _rows)}, {edge(x + 1, _columns), highest, edge(z + 1, _rows)}};
}

HeightField::Level HeightField::MeasureFinestLevel() const
{
    Level level{(_columns - 2) / Cells + 1, (_rows - 2) / Cells + 1, {}};
    for (int z = 0; z < level.depth; ++z)
        for (int x = 0; x < level.width; ++x)
        {
            Extremes& extremes = level.patches.emplace_back();
            for (int row = z * Cells; row <= (z + 1) * Cells; ++row)
                for (int column = x * Cells; column <= (x + 1) * Cells; ++column)
                    extremes = {std::min(extremes.lowest, At(column, row)),
                                std::max(extremes.highest, At(column, row))};
        }
    return level;
}

HeightField::Level HeightField::Halve(const Level& finer)
{
    Level level{(finer.width + 1) / 2, (finer.depth + 1) / 2, {}};
    level.patches.resize(level.IndexOf(0, level.depth));
    for (int z = 0; z < finer.depth; ++z)
        for (int x = 0; x < finer.width; ++x)
        {
            const Extremes& part = finer.patches[finer.IndexOf(x, z)];
            Extremes& whole = level.patches[level.IndexOf(x / 2, z / 2)];
            whole = {std::min(whole.lowest, part.lowest), std::max(whole.highest, part.highest)};
        }
    return level;
}

} // namespace tenon::detail

#pragma once

#include "TextureData.h"

#include <tenon/core/Bounds.h>

#include <algorithm>
#include <span>

namespace tenon::detail
{

/// Where a terrain's samples are in the world.
struct TerrainPlacement
{
    Vec3 origin;
    Vec3 scale;

    /// A point in samples is (column, height from 0 to 1, row).
    Vec3 ToWorld(const Vec3& samples) const { return origin + samples * scale; }

    Vec3 ToSamples(const Vec3& world) const
    {
        const Vec3 offset = world - origin;
        return {offset.x / scale.x, scale.y != 0 ? offset.y / scale.y : 0, offset.z / scale.z};
    }
};

/// A grid of heights, with columns along +X and rows along +Z, and the extremes of every square that may be a patch.
class HeightField
{
public:
    HeightField(int columns, int rows, std::span<const float> samples);

    int GetColumnCount() const { return _columns; }
    int GetRowCount() const { return _rows; }
    const SharedTexture& GetTexture() const { return _texture; }

    /// These clamp to the edges.
    float At(int column, int row) const
    {
        return _samples[std::clamp(row, 0, _rows - 1) * _columns + std::clamp(column, 0, _columns - 1)];
    }

    /// On the triangles of the finest patches.
    float HeightAt(float column, float row) const;
    Vec3 NormalAtSample(int column, int row, const Vec3& scale) const;
    Vec3 NormalAt(float column, float row, const Vec3& scale) const;

    /// At the top level one patch covers all. A patch at level 0 has a cell for each sample.
    int GetTopLevel() const { return static_cast<int>(_levels.size()) - 1; }
    /// In samples, for a patch counted in its level's own widths. Empty beyond the edges.
    Bounds GetPatchBounds(int level, int x, int z) const;

private:
    struct Extremes
    {
        float lowest = 1;
        float highest = 0;
    };

    struct Level
    {
        int width;
        int depth;
        std::vector<Extremes> patches;

        std::size_t IndexOf(int x, int z) const { return static_cast<std::size_t>(z * width + x); }
    };

    Level MeasureFinestLevel() const;
    static Level Halve(const Level& finer);

    int _columns;
    int _rows;
    SharedTexture _texture;
    const float* _samples;
    std::vector<Level> _levels;
};

} // namespace tenon::detail

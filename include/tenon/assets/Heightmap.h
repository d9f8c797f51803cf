#pragma once

#include <tenon/assets/Asset.h>

#include <span>
#include <vector>

namespace tenon
{

/// A grid of samples from 0 to 1, row after row. Row 0 is a file's first.
class Heightmap : public Asset
{
public:
    /// In samples, on each side.
    static constexpr int MinSize = 2;
    static constexpr int MaxSize = 16384;

    /// Samples are clamped to their range. With none, it is flat.
    static AssetRef<Heightmap> Create(int columns, int rows, std::span<const float> samples = {});

    int GetColumnCount() const;
    int GetRowCount() const;

    /// Beyond an edge, the nearest sample.
    float GetSample(int column, int row) const;
    bool SetSample(int column, int row, float sample);
    std::vector<float> GetSamples() const;
    /// Takes as many as it has.
    bool SetSamples(std::span<const float> samples);

protected:
    Heightmap() = default;
};

} // namespace tenon

#pragma once

#include <tenon/graphics/Terrain.h>

namespace tenon::detail
{

/// Smooth, from about -1 to 1, with features one unit apart. It repeats after `period` units, unless that is zero.
float GradientNoise(Vec2 point, std::uint64_t seed, int period = 0);

/// The nearest settings that make sense, which also equal themselves.
TerrainNoise WithinLimits(const TerrainNoise& noise);
/// A square of samples that reach from 0 to 1, for settings within the limits.
std::vector<float> MakeNoiseHeights(const TerrainNoise& noise);

} // namespace tenon::detail

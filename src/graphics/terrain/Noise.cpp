#include "Noise.h"

#include "Ids.h"
#include "frame/Limits.h"

#include <algorithm>

namespace tenon::detail
{
namespace
{

// Saved terrains depend on every operation here, and none of them may call the maths library's inexact functions.

float Ease(float t)
{
    return t * t * t * (t * (t * 6 - 15) + 10);
}

float HeightAt(Vec2 point, const TerrainNoise& noise)
{
    float sum = 0;
    float amplitude = 1;
    for (int octave = 0; octave < noise.octaves; ++octave)
    {
        // Turned, so that no octave's grid lines up with another's or with the edges.
        point = {0.8f * point.x - 0.6f * point.y + 17.3f, 0.6f * point.x + 0.8f * point.y + 5.7f};
        const float value = GradientNoise(point, std::uint64_t{noise.seed} << 8U | static_cast<unsigned>(octave));
        const float crest = 1 - std::abs(value);
        sum += Mathf::Lerp(value, 2 * crest * crest - 1, noise.ridges) * amplitude;
        // Low ground gets less detail, as if sediment had filled it.
        amplitude *= noise.roughness * Within(0.9f + sum / 4, 0.75f, 1);
        point *= 2;
    }
    return sum;
}

} // namespace

float GradientNoise(Vec2 point, std::uint64_t seed, int period)
{
    constexpr std::array<Vec2, 8> Slopes{{{1.307f, 0.541f},
                                          {0.541f, 1.307f},
                                          {-0.541f, 1.307f},
                                          {-1.307f, 0.541f},
                                          {-1.307f, -0.541f},
                                          {-0.541f, -1.307f},
                                          {0.541f, -1.307f},
                                          {1.307f, -0.541f}}};
    const Vec2 cell{std::floor(point.x), std::floor(point.y)};
    const Vec2 inside = point - cell;
    const std::uint64_t salt = MixBits(seed + 1);
    const auto wrap = [period](float place)
    {
        const auto whole = static_cast<int>(place);
        return static_cast<std::uint32_t>(period > 0 ? whole % period : whole);
    };
    const auto corner = [&](float x, float y)
    {
        const std::uint64_t hash = MixBits((std::uint64_t{wrap(cell.x + x)} << 32U | wrap(cell.y + y)) ^ salt);
        return Vec2::Dot(Slopes[hash % Slopes.size()], inside - Vec2{x, y});
    };
    const float across = Ease(inside.x);
    return Mathf::Lerp(Mathf::Lerp(corner(0, 0), corner(1, 0), across), Mathf::Lerp(corner(0, 1), corner(1, 1), across),
                       Ease(inside.y));
}

TerrainNoise WithinLimits(const TerrainNoise& noise)
{
    return {.seed = noise.seed,
            .resolution = std::clamp(noise.resolution, 2, 4097),
            .frequency = Within(noise.frequency, 0.01f, 1000),
            .octaves = std::clamp(noise.octaves, 1, 12),
            .roughness = Within(noise.roughness, 0, 1),
            .ridges = Within(noise.ridges, 0, 1)};
}

std::vector<float> MakeNoiseHeights(const TerrainNoise& noise)
{
    const int side = noise.resolution;
    const float spacing = noise.frequency / static_cast<float>(side - 1);
    std::vector<float> heights;
    heights.reserve(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            heights.push_back(HeightAt(Vec2{static_cast<float>(column), static_cast<float>(row)} * spacing, noise));

    const auto [lowest, highest] = std::ranges::minmax(heights);
    for (float& height : heights)
    {
        const float share = highest > lowest ? (height - lowest) / (highest - lowest) : 0;
        // Wide valleys and steep peaks.
        height = share * (0.12f + 0.88f * share * share);
    }
    return heights;
}

} // namespace tenon::detail

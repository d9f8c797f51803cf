#include "Noise.h"

#include "Ids.h"

#include <tenon/core/Vector.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace tenon::gpu
{
namespace
{

constexpr std::uint32_t Side = 256;
constexpr std::uint32_t TexelCount = Side * Side;

/// Adds gradient noise with `cells` cells on a side.
void AddOctave(std::vector<float>& values, std::uint32_t cells, float amplitude, std::uint64_t seed)
{
    std::vector<Vec2> gradients(std::size_t{cells} * cells);
    for (std::size_t index = 0; index < gradients.size(); ++index)
    {
        const float angle = static_cast<float>(MixBits(MixBits(seed + cells) + index) % 360) * Mathf::Deg2Rad;
        gradients[index] = {std::cos(angle), std::sin(angle)};
    }

    const std::uint32_t cellSide = Side / cells;
    const auto ease = [](float t) { return t * t * (3 - 2 * t); };
    for (std::uint32_t texel = 0; texel < TexelCount; ++texel)
    {
        // Each octave is shifted, or all would be zero at the corners of the largest cells.
        const std::uint32_t x = texel % Side + cellSide / 3;
        const std::uint32_t y = texel / Side + cellSide / 3;
        const Vec2 within = Vec2{static_cast<float>(x % cellSide) + 0.5f, static_cast<float>(y % cellSide) + 0.5f} /
                            static_cast<float>(cellSide);
        const auto corner = [&](std::uint32_t right, std::uint32_t down)
        {
            const Vec2 gradient = gradients[(y / cellSide + down) % cells * cells + (x / cellSide + right) % cells];
            return Vec2::Dot(gradient, within - Vec2{static_cast<float>(right), static_cast<float>(down)});
        };
        values[texel] +=
            amplitude * Mathf::Lerp(Mathf::Lerp(corner(0, 0), corner(1, 0), ease(within.x)),
                                    Mathf::Lerp(corner(0, 1), corner(1, 1), ease(within.x)), ease(within.y));
    }
}

void FillChannel(TextureData& texture, std::size_t channel)
{
    std::vector<float> values(TexelCount);
    float amplitude = 1;
    for (std::uint32_t cells = 8; cells <= Side / 2; cells *= 2, amplitude /= 2)
        AddOctave(values, cells, amplitude, channel * Side);

    // A texel's rank is the share of texels in its bin and those below.
    constexpr std::size_t BinCount = 4096;
    const auto binOf = [](float value)
    { return static_cast<std::size_t>(Mathf::Clamp01(value / 3 + 0.5f) * (BinCount - 1)); };
    std::array<std::uint32_t, BinCount> ranks{};
    for (const float value : values)
        ++ranks[binOf(value)];
    std::partial_sum(ranks.begin(), ranks.end(), ranks.begin());
    for (std::size_t texel = 0; texel < TexelCount; ++texel)
        texture.texels[4 * texel + channel] = static_cast<std::uint8_t>(ranks[binOf(values[texel])] * 255 / TexelCount);
}

} // namespace

TextureData MakeNoise()
{
    TextureData texture{
        .width = Side, .height = Side, .texels = std::vector<std::uint8_t>(std::size_t{4} * TexelCount)};
    FillChannel(texture, 0);
    FillChannel(texture, 1);
    return texture;
}

} // namespace tenon::gpu

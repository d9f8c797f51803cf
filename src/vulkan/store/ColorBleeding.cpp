#include "ColorBleeding.h"

#include <algorithm>
#include <array>

namespace tenon::gpu
{
namespace
{

constexpr std::size_t Channels = 4;
constexpr std::size_t Alpha = 3;

std::size_t OffsetOf(const TextureData& texture, std::uint32_t x, std::uint32_t y)
{
    return (std::size_t{y} * texture.width + x) * Channels;
}

/// Writes the mean colour of the visible texels from `first` to `last`, and says whether there were any.
bool Gather(const TextureData& texture, std::array<std::uint32_t, 2> first, std::array<std::uint32_t, 2> last,
            std::uint8_t* color)
{
    std::array<std::uint32_t, Alpha> sums{};
    std::uint32_t weight = 0;
    for (std::uint32_t y = first[1]; y <= std::min(last[1], texture.height - 1); ++y)
    {
        for (std::uint32_t x = first[0]; x <= std::min(last[0], texture.width - 1); ++x)
        {
            const std::uint8_t* texel = &texture.texels[OffsetOf(texture, x, y)];
            for (std::size_t channel = 0; channel < Alpha; ++channel)
                sums[channel] += std::uint32_t{texel[channel]} * texel[Alpha];
            weight += texel[Alpha];
        }
    }
    for (std::size_t channel = 0; channel < Alpha && weight > 0; ++channel)
        color[channel] = static_cast<std::uint8_t>(sums[channel] / weight);
    return weight > 0;
}

/// A texel of the result is opaque if any of its four is visible.
TextureData Halve(const TextureData& texture)
{
    TextureData half{.width = (texture.width + 1) / 2, .height = (texture.height + 1) / 2, .texels = {}};
    half.texels.resize(OffsetOf(half, 0, half.height));
    for (std::uint32_t y = 0; y < half.height; ++y)
    {
        for (std::uint32_t x = 0; x < half.width; ++x)
        {
            std::uint8_t* texel = &half.texels[OffsetOf(half, x, y)];
            texel[Alpha] = Gather(texture, {2 * x, 2 * y}, {2 * x + 1, 2 * y + 1}, texel) ? UINT8_MAX : 0;
        }
    }
    return half;
}

/// A clear texel takes the colour of its visible neighbours, or else of its place in `half`.
void Fill(TextureData& texture, const TextureData& half)
{
    for (std::uint32_t y = 0; y < texture.height; ++y)
    {
        for (std::uint32_t x = 0; x < texture.width; ++x)
        {
            std::uint8_t* texel = &texture.texels[OffsetOf(texture, x, y)];
            if (texel[Alpha] == 0 &&
                !Gather(texture, {std::max(x, 1U) - 1, std::max(y, 1U) - 1}, {x + 1, y + 1}, texel))
                std::copy_n(&half.texels[OffsetOf(half, x / 2, y / 2)], Alpha, texel);
        }
    }
}

} // namespace

bool HasClearTexels(const TextureData& texture)
{
    if (texture.format != TexelFormat::Rgba8 || texture.isCube)
        return false;
    for (std::size_t at = Alpha; at < texture.texels.size(); at += Channels)
        if (texture.texels[at] == 0)
            return true;
    return false;
}

TextureData BleedColor(const TextureData& texture)
{
    std::vector<TextureData> levels{texture};
    while (levels.back().texels.size() > Channels && HasClearTexels(levels.back()))
        levels.push_back(Halve(levels.back()));
    for (std::size_t level = levels.size() - 1; level > 0; --level)
        Fill(levels[level - 1], levels[level]);
    return std::move(levels.front());
}

} // namespace tenon::gpu

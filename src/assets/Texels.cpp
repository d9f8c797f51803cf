#include "Texels.h"

#include "PackedColor.h"

#include <tenon/assets/Texture.h>
#include <tenon/core/Error.h>

#include <fmt/core.h>
#include <glm/packing.hpp>

#include <algorithm>
#include <cstring>

namespace tenon
{
namespace
{

using HalfPairs = std::array<std::uint32_t, 2>;

constexpr float LargestHalf = 65504;

template <class Texel>
Texel Load(const TextureData& texture, std::size_t index)
{
    Texel texel;
    std::memcpy(&texel, texture.texels.data() + index * sizeof texel, sizeof texel);
    return texel;
}

template <class Texel>
void Store(TextureData& texture, std::size_t index, const Texel& texel)
{
    std::memcpy(texture.texels.data() + index * sizeof texel, &texel, sizeof texel);
}

/// NaN gives zero.
float ClampUpTo(float value, float high)
{
    return value > 0 ? std::min(value, high) : 0;
}

TextureData Describe(std::int64_t width, std::int64_t height)
{
    if (std::min(width, height) < 1 || std::max(width, height) > Texture::MaxSize)
        throw Error(fmt::format("it is {}x{}, and each side must be from 1 to {}", width, height, Texture::MaxSize));
    TextureData texture;
    texture.width = static_cast<std::uint32_t>(width);
    texture.height = static_cast<std::uint32_t>(height);
    return texture;
}

} // namespace

std::size_t BytesPerTexel(TexelFormat format)
{
    return format == TexelFormat::Rgba16F ? sizeof(HalfPairs) : sizeof(float);
}

std::size_t CountTexels(const TextureData& texture)
{
    return texture.texels.size() / BytesPerTexel(texture.format);
}

TextureData MakeTexture(std::int64_t width, std::int64_t height, TexelFormat format)
{
    TextureData texture = Describe(width, height);
    texture.format = format;
    texture.texels.resize(std::size_t{texture.width} * texture.height * BytesPerTexel(format));
    return texture;
}

TextureData MakeTarget(std::int64_t width, std::int64_t height)
{
    TextureData texture = Describe(width, height);
    texture.isTarget = true;
    return texture;
}

Color ReadTexel(const TextureData& texture, std::size_t index)
{
    if (texture.format == TexelFormat::Rgba8)
        return Load<PackedColor>(texture, index).Unpack();
    const auto halves = Load<HalfPairs>(texture, index);
    const glm::vec2 redGreen = glm::unpackHalf2x16(halves[0]);
    const glm::vec2 blueAlpha = glm::unpackHalf2x16(halves[1]);
    return Color::FromLinear({redGreen.x, redGreen.y, blueAlpha.x}, blueAlpha.y);
}

void WriteTexel(TextureData& texture, std::size_t index, const Color& color)
{
    if (texture.format == TexelFormat::Rgba8)
        Store(texture, index, PackedColor::From(color));
    else
        WriteLinearTexel(texture, index, {color.ToLinear(), color.a});
}

void WriteLinearTexel(TextureData& texture, std::size_t index, const Vec4& light)
{
    Store(texture, index,
          HalfPairs{glm::packHalf2x16({ClampUpTo(light.x, LargestHalf), ClampUpTo(light.y, LargestHalf)}),
                    glm::packHalf2x16({ClampUpTo(light.z, LargestHalf), ClampUpTo(light.w, 1)})});
}

void WriteSample(TextureData& texture, std::size_t index, float sample)
{
    Store(texture, index, ClampUpTo(sample, 1));
}

float ReadSample(const TextureData& texture, std::size_t index)
{
    return Load<float>(texture, index);
}

} // namespace tenon

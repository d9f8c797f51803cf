#pragma once

#include "TextureData.h"

#include <tenon/core/Color.h>

namespace tenon
{

std::size_t BytesPerTexel(TexelFormat format);

/// Of all its faces; none for a target.
std::size_t CountTexels(const TextureData& texture);

/// All zeros. Throws an Error if a side is below 1 or above Texture::MaxSize.
TextureData MakeTexture(std::int64_t width, std::int64_t height, TexelFormat format);
TextureData MakeTarget(std::int64_t width, std::int64_t height);

/// For Rgba8 and Rgba16F.
Color ReadTexel(const TextureData& texture, std::size_t index);
void WriteTexel(TextureData& texture, std::size_t index, const Color& color);

/// For Rgba16F. Light beyond the range of a half float is clamped to it.
void WriteLinearTexel(TextureData& texture, std::size_t index, const Vec4& light);

/// For R32F. The sample is clamped to 0..1.
void WriteSample(TextureData& texture, std::size_t index, float sample);
float ReadSample(const TextureData& texture, std::size_t index);

} // namespace tenon

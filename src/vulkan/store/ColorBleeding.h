#pragma once

#include "TextureData.h"

namespace tenon::gpu
{

/// Whether it is a flat Rgba8 picture with a texel whose alpha is zero.
bool HasClearTexels(const TextureData& texture);

/// A copy whose clear texels have the colour of the visible ones about them, since filters and mipmaps mix the two.
TextureData BleedColor(const TextureData& texture);

} // namespace tenon::gpu

#pragma once

#include "TextureData.h"

#include <array>

namespace tenon
{

/// From a cross or a strip, lying or standing. These throw an Error that gives the cause alone.
TextureData CutCube(const TextureData& picture);

/// In the order +X, -X, +Y, -Y, +Z, -Z.
TextureData JoinCube(const std::array<SharedTexture, 6>& faces);

} // namespace tenon

#pragma once

#include "TextureData.h"

#include <string_view>

namespace tenon
{

/// PNG, JPEG or TGA as Rgba8, and Radiance HDR as Rgba16F. Throws an Error that gives the cause alone.
TextureData DecodePicture(std::string_view bytes);

/// Its brightness as R32F, with all 16 bits if it has them.
TextureData DecodeGreyPicture(std::string_view bytes);

} // namespace tenon

#pragma once

#include "TextureData.h"

#include <optional>
#include <string>

namespace tenon::importer
{

// Pictures may differ in size, and one that is absent is white. Results are Rgba8.

/// Whether it is mostly blue, as a normal map is and a height map is not.
bool LooksLikeNormals(const TextureData& picture);
TextureData NormalsFromHeights(const TextureData& heights);
/// The opacity is that picture's alpha, or its red if its alpha is full everywhere.
TextureData WithOpacity(const std::optional<TextureData>& color, const TextureData& opacity);
TextureData PackMetallicRoughness(const std::optional<TextureData>& metallic,
                                  const std::optional<TextureData>& roughness);

std::string EncodeTga(const TextureData& picture);

} // namespace tenon::importer

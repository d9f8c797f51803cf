#pragma once

#include "Diagnostics.h"

#include <tenon/scene/World.h>

#include <filesystem>
#include <optional>

namespace tenon::detail
{

/// By its extension: a material, or a file that describes a texture.
bool IsXmlAsset(const std::filesystem::path& file);

/// Logs every problem of an asset's file, and of all that it needs from the World's folder. False after an error.
bool CheckAssetFile(World& world, const std::filesystem::path& file);

/// The canonical text of an XML asset, with nothing lost; nothing after an error. Needs a current World.
std::optional<std::string> FormatXmlAsset(const std::filesystem::path& file, Diagnostics& diagnostics);

} // namespace tenon::detail

#pragma once

#include <filesystem>
#include <string_view>

namespace tenon
{

/// Removes whatever but a real folder has this name. A cache comes with a project, and so do the links in it; nothing
/// may be written or deleted through one.
void ClearPlaceOfFolder(const std::filesystem::path& folder);

/// Writes in one step, in place of whatever has the name of the file or of its folder. Throws if it cannot.
void WriteCacheFile(const std::filesystem::path& file, std::string_view bytes);

} // namespace tenon

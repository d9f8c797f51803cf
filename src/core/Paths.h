#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace tenon
{

/// These follow links, and are false where that cannot be done, as with a link that leads to itself.
bool Exists(const std::filesystem::path& path);
bool IsFile(const std::filesystem::path& path);
bool IsFolder(const std::filesystem::path& path);

/// In any letter case. `extension` has its dot.
bool HasExtension(const std::filesystem::path& path, std::string_view extension);

/// Sorted; empty if the folder cannot be read.
std::vector<std::string> ListNamesIn(const std::filesystem::path& folder);

/// For a path that may have been typed on Windows.
std::string WithForwardSlashes(std::string_view path);

/// " (did you mean 'Brick.material'?)" if `root / typed` is missing, and slips of the hand away from something that is
/// there; else nothing. If a folder was misspelt, it names the whole path from `root`.
std::string SuggestPath(const std::filesystem::path& root, const std::filesystem::path& typed);

} // namespace tenon

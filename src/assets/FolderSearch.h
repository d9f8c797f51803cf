#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tenon
{

/// For ASCII letters, in any locale.
std::string ToLowerCase(std::string text);

/// Relative to `folder`, the shallowest first, without what is hidden. A scene on its own may lie in a home folder, so
/// the search ends after a great many entries.
std::vector<std::filesystem::path> ListFilesBelow(const std::filesystem::path& folder);

/// Finds a file that a model in `folder` names as it was on its author's machine: the path may be absolute, have
/// backslashes or other letter case, or lead through folders that were not copied. The result is relative to `folder`.
std::optional<std::filesystem::path> FindForeignFile(const std::filesystem::path& folder, std::string written);

} // namespace tenon

#pragma once

#include <filesystem>
#include <set>
#include <span>

namespace tenon
{

/// Fills a folder with the licence notices of the engine, of the packages that the `borrowed` files came from, and of
/// the project, whose own are named from `root`. Warns of a file whose notice cannot be found.
void WriteNotices(std::span<const std::filesystem::path> borrowed, const std::filesystem::path& root,
                  const std::set<std::filesystem::path>& projectNotices, const std::filesystem::path& folder);

} // namespace tenon

#pragma once

#include <filesystem>

namespace tenon::cli
{

/// Makes `program` the merge and diff driver for the scenes, prefabs and materials of the project in `folder`.
/// A second call changes nothing. Throws an Error outside a git repository.
void SetUpGit(const std::filesystem::path& folder, const std::filesystem::path& program);

} // namespace tenon::cli

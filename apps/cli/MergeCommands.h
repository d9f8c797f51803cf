#pragma once

#include "merge/Sides.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

/// The commands that work on versions of a scene, prefab or material. Each throws on failure.
namespace tenon::cli
{

void Diff(const std::filesystem::path& older, const std::filesystem::path& newer);

/// As git's diff driver, with the one, seven or nine arguments that it gives. Other XML is compared by lines.
void DiffForGit(const std::vector<std::string>& arguments);

struct MergeOptions
{
    /// By default, ours.
    std::filesystem::path output;
    /// The branch that wins every conflict.
    std::optional<merge::Side> winner;
    /// The file's place in a repository, if git is the caller. Then other XML is merged by lines.
    std::filesystem::path pathInGit;
};

/// A conflict is a failure, after the file has been written.
void Merge(const merge::Three<std::filesystem::path>& files, const MergeOptions& options);

/// For the conflicts that an earlier merge left in `file`.
void ResolveConflicts(const std::filesystem::path& file, const std::filesystem::path& output, merge::Side winner);

} // namespace tenon::cli

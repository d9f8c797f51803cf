#pragma once

#include "Diagnostics.h"

#include <pugixml.hpp>

#include <filesystem>

// A merge leaves each conflict in the file, as a child of the root. The format is in docs/git.md.

namespace tenon
{

inline constexpr const char* ConflictElement = "MergeConflict";

/// One line: "Player › Rigidbody.mass: ours set it to 2; theirs set it to 3".
std::string DescribeConflict(pugi::xml_node conflict);

/// What a loader says of one.
std::string WarnOfConflict(pugi::xml_node conflict);

/// Notes an error if the file has any, for what must not pass with them. Other problems are left to the loader.
void RefuseConflicts(const std::filesystem::path& file, Diagnostics& diagnostics);

} // namespace tenon

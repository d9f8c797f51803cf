#pragma once

#include <string_view>

namespace tenon
{

inline constexpr const char* ConflictMessage =
    "this line is a git conflict marker; finish the merge by keeping one side of each conflict";

/// What the first line of a conflict begins with.
inline constexpr std::string_view ConflictStart = "<<<<<<<";

/// The offset of the first line that git wrote to mark a conflict, or npos.
std::size_t FindConflictMarker(std::string_view text);

/// False only if the text has no ConflictStart. It is several times as quick as a search.
bool MayStartConflict(std::string_view text);

} // namespace tenon

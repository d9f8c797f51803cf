#pragma once

/// What `tenon-host GAME PATIENCE MEMORY` finds open, besides a pipe for its standard output and error.
namespace tenon::protocol::host_descriptor
{

inline constexpr int Socket = 3;
inline constexpr int Pixels = 4;
/// Its last words: a line with the script to blame, one with the object's id, and then the report.
inline constexpr int Report = 5;

} // namespace tenon::protocol::host_descriptor

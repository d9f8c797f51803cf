#pragma once

namespace tenon
{

inline constexpr int CrashExitStatus = 3;

/// From now on, a segfault, abort or stack overflow prints the script, object and hook with a backtrace, and ends the
/// process with CrashExitStatus.
void CatchCrashes();

} // namespace tenon

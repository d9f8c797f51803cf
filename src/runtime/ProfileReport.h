#pragma once

#include "Profiler.h"

#include <string>

namespace tenon
{

/// A table of the time in each phase, and under it in each script type.
std::string FormatStats(const Profiler& profiler, std::uint64_t frames);

/// The spans in Chrome's trace event format, which Perfetto opens.
std::string FormatTrace(const Profiler& profiler);

} // namespace tenon

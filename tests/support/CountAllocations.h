#pragma once

#include <cstddef>

namespace tenon::test
{

/// Calls of operator new on this thread so far.
std::size_t CountAllocations();

/// The same for the whole process.
std::size_t CountAllocationsOnAllThreads();

} // namespace tenon::test

#pragma once

#include <cstddef>

namespace tenon::test
{

/// Calls of operator new on this thread so far.
std::size_t CountAllocations();

} // namespace tenon::test

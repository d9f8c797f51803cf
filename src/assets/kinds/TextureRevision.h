#pragma once

#include <atomic>
#include <cstdint>

namespace tenon::detail
{

/// Grows whenever the data of any texture is replaced, so that a material knows at a glance if its own are current.
extern std::atomic<std::uint64_t> textureRevision;

} // namespace tenon::detail

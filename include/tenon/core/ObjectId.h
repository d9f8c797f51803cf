#pragma once

#include <cstdint>
#include <string>

namespace tenon
{

/// The identity of an object or component, in a file and at run time. Zero means none.
enum class ObjectId : std::uint64_t
{
    None = 0
};

/// Sixteen hexadecimal digits, as in a scene file.
std::string ToString(ObjectId id);

} // namespace tenon

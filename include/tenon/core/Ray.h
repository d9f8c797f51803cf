#pragma once

#include <tenon/core/Vector.h>

namespace tenon
{

struct Ray
{
    Vec3 origin;
    /// Of unit length.
    Vec3 direction = Vec3::Forward;

    constexpr Vec3 GetPoint(float distance) const { return origin + direction * distance; }
};

} // namespace tenon

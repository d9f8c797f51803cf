#pragma once

#include <tenon/core/Log.h>
#include <tenon/core/Matrix.h>

#include <gmock/gmock.h>

namespace tenon
{

inline void PrintTo(const Vec3& value, std::ostream* out)
{
    *out << ToString(value);
}

inline void PrintTo(const Matrix3x4& value, std::ostream* out)
{
    *out << ToString(value.rows[0]) << ToString(value.rows[1]) << ToString(value.rows[2]);
}

namespace test
{

inline float Difference(const Vec3& a, const Vec3& b)
{
    return Vec3::Distance(a, b);
}

inline float Difference(const Matrix3x4& a, const Matrix3x4& b)
{
    return Difference(a.GetAxisX(), b.GetAxisX()) + Difference(a.GetAxisY(), b.GetAxisY()) +
           Difference(a.GetAxisZ(), b.GetAxisZ()) + Difference(a.GetTranslation(), b.GetTranslation());
}

MATCHER_P2(IsWithin, tolerance, expected, "")
{
    return Difference(arg, expected) <= tolerance;
}

inline auto IsNear(const Vec3& expected, float tolerance = 1e-5f)
{
    return IsWithin(tolerance, expected);
}

inline auto IsNear(const Matrix3x4& expected, float tolerance = 1e-5f)
{
    return IsWithin(tolerance, expected);
}

} // namespace test
} // namespace tenon

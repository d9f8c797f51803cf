#pragma once

#include <tenon/core/Matrix.h>

#include <limits>

namespace tenon
{

/// A box along the axes. A new one is empty, and grows to hold what it is given.
struct Bounds
{
    Vec3 min = Vec3::One * std::numeric_limits<float>::max();
    Vec3 max = Vec3::One * std::numeric_limits<float>::lowest();

    static constexpr Bounds Around(const Vec3& center, const Vec3& size)
    {
        return {center - size / 2, center + size / 2};
    }

    constexpr bool IsEmpty() const { return min.x > max.x || min.y > max.y || min.z > max.z; }
    /// Both are zero if it is empty.
    constexpr Vec3 GetCenter() const { return IsEmpty() ? Vec3::Zero : (min + max) / 2; }
    constexpr Vec3 GetSize() const { return IsEmpty() ? Vec3::Zero : max - min; }

    constexpr bool Contains(const Vec3& point) const
    {
        return Vec3::Max(min, Vec3::Min(point, max)) == point && !IsEmpty();
    }

    constexpr void Encapsulate(const Vec3& point) { Encapsulate(Bounds{point, point}); }

    constexpr void Encapsulate(const Bounds& other)
    {
        min = Vec3::Min(min, other.min);
        max = Vec3::Max(max, other.max);
    }

    /// The smallest box that holds this one once it is transformed.
    Bounds Transformed(const Matrix3x4& matrix) const
    {
        const Vec3 size = GetSize();
        return IsEmpty() ? *this
                         : Around(matrix.TransformPoint(GetCenter()), Vec3::Abs(matrix.GetAxisX()) * size.x +
                                                                          Vec3::Abs(matrix.GetAxisY()) * size.y +
                                                                          Vec3::Abs(matrix.GetAxisZ()) * size.z);
    }

    constexpr bool operator==(const Bounds&) const = default;
};

} // namespace tenon

#pragma once

#include <tenon/core/Vector.h>

namespace tenon
{

/// A rotation. Angles are in degrees; Euler angles turn about Z, then X, then Y.
struct Quat
{
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 1;

    static const Quat Identity;

    constexpr Quat() = default;
    constexpr Quat(float xValue, float yValue, float zValue, float wValue) : x(xValue), y(yValue), z(zValue), w(wValue)
    {
    }

    static Quat Euler(const Vec3& degrees);
    static Quat Euler(float aboutX, float aboutY, float aboutZ) { return Euler({aboutX, aboutY, aboutZ}); }
    static Quat AngleAxis(float degrees, const Vec3& axis);
    /// Turns +Z to `forward`, with +Y as near to `up` as it can be. A zero `forward` gives the identity.
    static Quat LookRotation(const Vec3& forward, const Vec3& up = Vec3::Up);
    /// The shorter way round; `t` is clamped to 0..1.
    static Quat Slerp(const Quat& from, const Quat& to, float t);
    static float Angle(const Quat& a, const Quat& b);
    static constexpr float Dot(const Quat& a, const Quat& b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }

    /// X is within ±90, Y and Z within ±180.
    Vec3 ToEuler() const;
    constexpr Quat Inverse() const { return {-x, -y, -z, w}; }

    /// All zeros gives the identity.
    Quat Normalized() const
    {
        const float length = std::sqrt(Dot(*this, *this));
        return length > 0 ? Quat{x / length, y / length, z / length, w / length} : Quat{};
    }

    /// `q` first, then this.
    constexpr Quat operator*(const Quat& q) const
    {
        return {w * q.x + x * q.w + y * q.z - z * q.y, w * q.y + y * q.w + z * q.x - x * q.z,
                w * q.z + z * q.w + x * q.y - y * q.x, w * q.w - x * q.x - y * q.y - z * q.z};
    }

    constexpr Vec3 operator*(const Vec3& v) const
    {
        const Vec3 axis{x, y, z};
        const Vec3 twice = Vec3::Cross(axis, v) * 2;
        return v + twice * w + Vec3::Cross(axis, twice);
    }

    constexpr Quat& operator*=(const Quat& q) { return *this = *this * q; }
    constexpr bool operator==(const Quat&) const = default;
};

inline constexpr Quat Quat::Identity{0, 0, 0, 1};

} // namespace tenon

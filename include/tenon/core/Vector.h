#pragma once

#include <tenon/core/Mathf.h>

namespace tenon
{

struct Vec2
{
    float x = 0;
    float y = 0;

    static const Vec2 Zero;
    static const Vec2 One;

    constexpr Vec2() = default;
    constexpr Vec2(float xValue, float yValue) : x(xValue), y(yValue) {}

    float Length() const { return std::sqrt(LengthSquared()); }
    constexpr float LengthSquared() const { return Dot(*this, *this); }

    /// Zero stays zero.
    Vec2 Normalized() const
    {
        const float length = Length();
        return length > 0 ? *this / length : Vec2{};
    }

    static constexpr float Dot(const Vec2& a, const Vec2& b) { return a.x * b.x + a.y * b.y; }
    static float Distance(const Vec2& a, const Vec2& b) { return (a - b).Length(); }

    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator+(const Vec2& v) const { return {x + v.x, y + v.y}; }
    constexpr Vec2 operator-(const Vec2& v) const { return {x - v.x, y - v.y}; }
    constexpr Vec2 operator*(float s) const { return {x * s, y * s}; }
    constexpr Vec2 operator/(float s) const { return {x / s, y / s}; }
    constexpr Vec2& operator+=(const Vec2& v) { return *this = *this + v; }
    constexpr Vec2& operator-=(const Vec2& v) { return *this = *this - v; }
    constexpr Vec2& operator*=(float s) { return *this = *this * s; }
    constexpr Vec2& operator/=(float s) { return *this = *this / s; }
    friend constexpr Vec2 operator*(float s, const Vec2& v) { return v * s; }
    constexpr bool operator==(const Vec2&) const = default;
};

inline constexpr Vec2 Vec2::Zero{0, 0};
inline constexpr Vec2 Vec2::One{1, 1};

/// Space is left-handed: +X right, +Y up, +Z forward, in metres.
struct Vec3
{
    float x = 0;
    float y = 0;
    float z = 0;

    static const Vec3 Zero;
    static const Vec3 One;
    static const Vec3 Right;
    static const Vec3 Left;
    static const Vec3 Up;
    static const Vec3 Down;
    static const Vec3 Forward;
    static const Vec3 Back;

    constexpr Vec3() = default;
    constexpr Vec3(float xValue, float yValue, float zValue) : x(xValue), y(yValue), z(zValue) {}

    float Length() const { return std::sqrt(LengthSquared()); }
    constexpr float LengthSquared() const { return Dot(*this, *this); }

    /// Zero stays zero.
    Vec3 Normalized() const
    {
        const float length = Length();
        return length > 0 ? *this / length : Vec3{};
    }

    static constexpr float Dot(const Vec3& a, const Vec3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    static float Distance(const Vec3& a, const Vec3& b) { return (a - b).Length(); }

    /// These three work component by component.
    static Vec3 Abs(const Vec3& v) { return {std::abs(v.x), std::abs(v.y), std::abs(v.z)}; }

    static constexpr Vec3 Min(const Vec3& a, const Vec3& b)
    {
        return {b.x < a.x ? b.x : a.x, b.y < a.y ? b.y : a.y, b.z < a.z ? b.z : a.z};
    }

    static constexpr Vec3 Max(const Vec3& a, const Vec3& b)
    {
        return {b.x > a.x ? b.x : a.x, b.y > a.y ? b.y : a.y, b.z > a.z ? b.z : a.z};
    }

    static constexpr Vec3 Cross(const Vec3& a, const Vec3& b)
    {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }

    /// `t` is clamped to 0..1.
    static constexpr Vec3 Lerp(const Vec3& from, const Vec3& to, float t)
    {
        return from + (to - from) * Mathf::Clamp01(t);
    }

    /// Steps by at most `maxDistance`, and never past `to`.
    static Vec3 MoveTowards(const Vec3& from, const Vec3& to, float maxDistance)
    {
        const float distance = Distance(from, to);
        return distance <= maxDistance || distance == 0 ? to : from + (to - from) * (maxDistance / distance);
    }

    constexpr Vec3 operator-() const { return {-x, -y, -z}; }
    constexpr Vec3 operator+(const Vec3& v) const { return {x + v.x, y + v.y, z + v.z}; }
    constexpr Vec3 operator-(const Vec3& v) const { return {x - v.x, y - v.y, z - v.z}; }
    /// Component by component.
    constexpr Vec3 operator*(const Vec3& v) const { return {x * v.x, y * v.y, z * v.z}; }
    constexpr Vec3 operator*(float s) const { return {x * s, y * s, z * s}; }
    constexpr Vec3 operator/(float s) const { return {x / s, y / s, z / s}; }
    constexpr Vec3& operator+=(const Vec3& v) { return *this = *this + v; }
    constexpr Vec3& operator-=(const Vec3& v) { return *this = *this - v; }
    constexpr Vec3& operator*=(float s) { return *this = *this * s; }
    constexpr Vec3& operator/=(float s) { return *this = *this / s; }
    friend constexpr Vec3 operator*(float s, const Vec3& v) { return v * s; }
    constexpr bool operator==(const Vec3&) const = default;
};

inline constexpr Vec3 Vec3::Zero{0, 0, 0};
inline constexpr Vec3 Vec3::One{1, 1, 1};
inline constexpr Vec3 Vec3::Right{1, 0, 0};
inline constexpr Vec3 Vec3::Left{-1, 0, 0};
inline constexpr Vec3 Vec3::Up{0, 1, 0};
inline constexpr Vec3 Vec3::Down{0, -1, 0};
inline constexpr Vec3 Vec3::Forward{0, 0, 1};
inline constexpr Vec3 Vec3::Back{0, 0, -1};

struct Vec4
{
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 0;

    constexpr Vec4() = default;
    constexpr Vec4(float xValue, float yValue, float zValue, float wValue) : x(xValue), y(yValue), z(zValue), w(wValue)
    {
    }
    constexpr Vec4(const Vec3& v, float wValue) : x(v.x), y(v.y), z(v.z), w(wValue) {}

    constexpr Vec3 Xyz() const { return {x, y, z}; }
    static constexpr float Dot(const Vec4& a, const Vec4& b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }

    constexpr Vec4 operator+(const Vec4& v) const { return {x + v.x, y + v.y, z + v.z, w + v.w}; }
    constexpr Vec4 operator-(const Vec4& v) const { return {x - v.x, y - v.y, z - v.z, w - v.w}; }
    constexpr Vec4 operator*(float s) const { return {x * s, y * s, z * s, w * s}; }
    constexpr bool operator==(const Vec4&) const = default;
};

} // namespace tenon

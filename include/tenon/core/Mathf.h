#pragma once

#include <cmath>

/// Scalar helpers that <cmath> lacks. Angles are in degrees.
namespace tenon::Mathf
{

inline constexpr float Pi = 3.14159265358979323846f;
inline constexpr float Deg2Rad = Pi / 180.0f;
inline constexpr float Rad2Deg = 180.0f / Pi;

constexpr float Clamp(float value, float low, float high)
{
    if (value < low)
        return low;
    return value > high ? high : value;
}

constexpr float Clamp01(float value)
{
    return Clamp(value, 0, 1);
}

/// `t` is clamped to 0..1.
constexpr float Lerp(float from, float to, float t)
{
    return from + (to - from) * Clamp01(t);
}

/// Steps by at most `maxDelta`, and never past `to`.
constexpr float MoveTowards(float from, float to, float maxDelta)
{
    return Clamp(to, from - maxDelta, from + maxDelta);
}

/// Wraps into 0..length, for negative values too.
inline float Repeat(float value, float length)
{
    return Clamp(value - std::floor(value / length) * length, 0, length);
}

/// The shortest signed turn between two angles.
inline float DeltaAngle(float from, float to)
{
    const float turn = Repeat(to - from, 360);
    return turn > 180 ? turn - 360 : turn;
}

} // namespace tenon::Mathf

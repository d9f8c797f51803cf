#pragma once

#include <tenon/core/Quat.h>

#include <cstdint>

namespace tenon
{

/// The current World's random numbers. A seed gives the same ones on every machine. Each parallel script draws from
/// a stream of its own.
class Random
{
public:
    static void SetSeed(std::uint64_t seed);

    /// From 0, up to but not including 1.
    static float Value();
    static float Range(float low, float high);
    static float Range(double low, double high) { return Range(static_cast<float>(low), static_cast<float>(high)); }
    /// From `low`, up to but not including `high`; `low` if there is no such number.
    static int Range(int low, int high);

    static Vec2 InsideUnitCircle();
    static Vec3 InsideUnitSphere();
    static Vec3 OnUnitSphere();
    static Quat Rotation();
};

} // namespace tenon

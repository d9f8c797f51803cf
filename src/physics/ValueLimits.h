#pragma once

#include "FieldCheck.h"

#include <tenon/scene/GameObject.h>

namespace tenon::detail
{

/// The values that a field may have. Setters refuse others; one from a file is kept, and counts as the nearest.
struct ValueLimits
{
    float low;
    float high;

    constexpr bool Hold(float value) const { return value >= low && value <= high; }
    constexpr bool Hold(const Vec3& v) const { return Hold(v.x) && Hold(v.y) && Hold(v.z); }

    constexpr float Nearest(float value) const
    {
        if (value > high)
            return high;
        return value > low ? value : low;
    }

    constexpr Vec3 Nearest(const Vec3& v) const { return {Nearest(v.x), Nearest(v.y), Nearest(v.z)}; }

    FieldBuilder Bound(FieldBuilder field) const { return field.Range(low, high); }

    /// Logs why not, once for each object and field.
    template <class Value>
    bool Accept(const Component& owner, std::string_view field, const Value& value) const
    {
        if (Hold(value))
            return true;
        ReportField(owner, field, fmt::format("cannot be {}; it must be from {:g} to {:g}", value, low, high));
        return false;
    }
};

inline constexpr ValueLimits LengthLimits{0, 1e6f};
inline constexpr ValueLimits OffsetLimits{-1e6f, 1e6f};
inline constexpr ValueLimits ScaleLimits{1e-6f, 1e6f};
inline constexpr ValueLimits PositionLimits{-1e12f, 1e12f};
inline constexpr ValueLimits VelocityLimits{-1e9f, 1e9f};
inline constexpr ValueLimits ForceLimits{-1e15f, 1e15f};
inline constexpr ValueLimits MassLimits{1e-6f, 1e9f};
inline constexpr ValueLimits DragLimits{0, 1e6f};
inline constexpr ValueLimits FrictionLimits{0, 10};
inline constexpr ValueLimits ShareLimits{0, 1};
inline constexpr ValueLimits SlopeLimits{0, 89};
inline constexpr ValueLimits SkinLimits{0.001f, 10};

inline bool IsRotation(const Quat& q)
{
    return std::isnormal(Quat::Dot(q, q));
}

} // namespace tenon::detail

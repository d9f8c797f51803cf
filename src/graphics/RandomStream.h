#pragma once

#include "Ids.h"

#include <tenon/core/Vector.h>

namespace tenon::detail
{

/// Random numbers apart from the World's, so that what is drawn never changes how a game plays.
class RandomStream
{
public:
    explicit RandomStream(std::uint64_t seed = 0) : _state(MixBits(seed)) {}

    /// From 0, up to but not including 1.
    float Value() { return static_cast<float>(MixBits(_state += 0x9e3779b97f4a7c15ULL) >> 40U) * 0x1p-24f; }
    float Signed() { return Value() * 2 - 1; }
    std::size_t Below(std::size_t count) { return static_cast<std::size_t>(Value() * static_cast<double>(count)); }

    /// `value`, less up to that share of it. Draws no number if the share is zero.
    float Vary(float value, float share) { return share > 0 ? value * (1 - std::min(share, 1.0f) * Value()) : value; }

    Vec2 OnUnitCircle()
    {
        const float angle = Value() * 2 * Mathf::Pi;
        return {std::cos(angle), std::sin(angle)};
    }

    Vec3 OnUnitSphere()
    {
        const float y = Signed();
        const Vec2 around = OnUnitCircle() * std::sqrt(1 - y * y);
        return {around.x, y, around.y};
    }

private:
    std::uint64_t _state;
};

} // namespace tenon::detail

#include <tenon/scene/Random.h>

#include "Ids.h"
#include "WorldState.h"

namespace tenon
{
namespace
{

std::uint64_t& Stream()
{
    detail::WorldState& world = detail::WorldState::Current();
    return world.parallel.IsRunning() ? world.parallel.GetRandomStream() : world.randomStream;
}

/// SplitMix64: the standard library's distributions differ between implementations, and its engines are large.
std::uint32_t NextBits()
{
    return static_cast<std::uint32_t>(MixBits(Stream() += 0x9e3779b97f4a7c15ULL) >> 32U);
}

float Signed()
{
    return Random::Value() * 2 - 1;
}

/// Draws from a cube until the point is in the ball, and far enough from its centre to have a direction.
template <class Draw>
auto InsideUnitBall(Draw draw)
{
    for (;;)
        if (const auto point = draw(); point.Dot(point, point) <= 1 && point.Dot(point, point) > 1e-12f)
            return point;
}

} // namespace

void Random::SetSeed(std::uint64_t seed)
{
    detail::WorldState& world = detail::WorldState::Current();
    if (world.parallel.IsRunning())
        Stream() = MixBits(seed);
    else
        world.randomStream = world.randomSeed = MixBits(world.chooseSeed ? world.chooseSeed(seed) : seed);
}

float Random::Value()
{
    return static_cast<float>(NextBits() >> 8U) * 0x1p-24f;
}

float Random::Range(float low, float high)
{
    return low + (high - low) * Value();
}

int Random::Range(int low, int high)
{
    if (high <= low)
        return low;
    const auto span = static_cast<std::uint64_t>(std::int64_t{high} - low);
    std::uint64_t scaled = NextBits() * span;
    // Dropping these few draws leaves every result equally likely.
    while ((scaled & UINT32_MAX) < (std::uint64_t{1} << 32U) % span)
        scaled = NextBits() * span;
    return static_cast<int>(low + static_cast<std::int64_t>(scaled >> 32U));
}

Vec2 Random::InsideUnitCircle()
{
    return InsideUnitBall([] { return Vec2{Signed(), Signed()}; });
}

Vec3 Random::InsideUnitSphere()
{
    return InsideUnitBall([] { return Vec3{Signed(), Signed(), Signed()}; });
}

Vec3 Random::OnUnitSphere()
{
    return InsideUnitSphere().Normalized();
}

Quat Random::Rotation()
{
    return InsideUnitBall([] { return Quat{Signed(), Signed(), Signed(), Signed()}; }).Normalized();
}

} // namespace tenon

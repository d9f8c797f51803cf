#include "ParticleBuffer.h"

#include "SimdTargets.h"

#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sprites/ParticleBuffer.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tenon::detail::HWY_NAMESPACE
{

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, 16>;

/// Along one axis, by the mean of the two velocities, which is exact for a steady acceleration. Returns the least and
/// the greatest position.
Vec2 MoveAlongAxis(float* positions, float* velocities, std::size_t count, float seconds, float gain, float damping)
{
    const Floats d;
    auto least = hn::Set(d, Bounds().min.x);
    auto greatest = hn::Set(d, Bounds().max.x);
    for (std::size_t first = 0; first < count; first += hn::Lanes(d))
    {
        const auto before = hn::LoadU(d, velocities + first);
        const auto after = before * hn::Set(d, damping) + hn::Set(d, gain);
        const auto position = hn::LoadU(d, positions + first) + (before + after) * hn::Set(d, seconds / 2);
        hn::StoreU(after, d, velocities + first);
        hn::StoreU(position, d, positions + first);
        const auto counted = first + hn::Lanes(d) <= count ? position
                                                           : hn::IfThenElse(hn::FirstN(d, count - first), position,
                                                                            hn::Set(d, hn::GetLane(position)));
        least = hn::Min(least, counted);
        greatest = hn::Max(greatest, counted);
    }
    return {hn::GetLane(hn::MinOfLanes(d, least)), hn::GetLane(hn::MaxOfLanes(d, greatest))};
}

/// Lists those whose life is over, in order, and returns how many.
std::size_t Age(float* lives, const float* rates, std::size_t count, float seconds, std::uint32_t* ended)
{
    const Floats d;
    const hn::RebindToUnsigned<Floats> u;
    std::size_t found = 0;
    for (std::size_t first = 0; first < count; first += hn::Lanes(d))
    {
        const auto life = hn::LoadU(d, lives + first) + hn::LoadU(d, rates + first) * hn::Set(d, seconds);
        hn::StoreU(life, d, lives + first);
        const auto isOver = hn::And(life >= hn::Set(d, 1.0f), hn::FirstN(d, count - first));
        found += hn::CompressStore(hn::Iota(u, first), hn::RebindMask(u, isOver), u, ended + found);
    }
    return found;
}

} // namespace tenon::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tenon::detail
{

HWY_EXPORT(MoveAlongAxis);
HWY_EXPORT(Age);

void ParticleBuffer::Add(const ParticleState& state, const ParticleTraits& traits)
{
    // The kernels work on whole vectors, past the last particle.
    constexpr std::size_t Padding = 16;
    if (_count + Padding >= _traits.size())
    {
        _traits.resize(2 * (_count + Padding));
        _ended.resize(_traits.size());
        for (std::vector<float>& lane : _lanes)
            lane.resize(_traits.size());
    }
    const auto values = std::bit_cast<std::array<float, LaneCount>>(state);
    for (std::size_t lane = 0; lane < LaneCount; ++lane)
        _lanes[lane][_count] = values[lane];
    _traits[_count++] = traits;
    _bounds.Encapsulate(state.position);
    _largestSize = std::max(_largestSize, traits.size);
}

void ParticleBuffer::Advance(const Step& step)
{
    if (_count == 0)
    {
        Clear();
        return;
    }
    const auto move = [&](Lane position, Lane velocity, float acceleration)
    {
        return HWY_DYNAMIC_DISPATCH(MoveAlongAxis)(_lanes[position].data(), _lanes[velocity].data(), _count,
                                                   step.seconds, acceleration * step.seconds, step.damping);
    };
    const Vec2 x = move(X, VelocityX, step.acceleration.x);
    const Vec2 y = move(Y, VelocityY, step.acceleration.y);
    const Vec2 z = move(Z, VelocityZ, step.acceleration.z);
    _bounds = {{x.x, y.x, z.x}, {x.y, y.y, z.y}};

    std::size_t ended =
        HWY_DYNAMIC_DISPATCH(Age)(_lanes[Life].data(), _lanes[LifeRate].data(), _count, step.seconds, _ended.data());
    // From the back, so that the one that fills a gap is always alive.
    while (ended > 0)
    {
        const std::uint32_t gap = _ended[--ended];
        --_count;
        for (std::vector<float>& lane : _lanes)
            lane[gap] = lane[_count];
        _traits[gap] = _traits[_count];
    }
}

void ParticleBuffer::Clear()
{
    _count = 0;
    _bounds = {};
    _largestSize = 0;
}

} // namespace tenon::detail
#endif

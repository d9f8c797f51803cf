#pragma once

#include "PackedColor.h"

#include <tenon/core/Bounds.h>

#include <array>
#include <vector>

namespace tenon::detail
{

/// What a particle is born with and keeps.
struct ParticleTraits
{
    float size;
    /// In radians: at birth, and how far it turns in its whole life.
    float rotation;
    float turn;
    PackedColor color;
};

struct ParticleState
{
    Vec3 position;
    Vec3 velocity;
    /// The share of its life that has passed, and how much of it passes in a second.
    float life;
    float lifeRate;
};

/// Live particles, in no lasting order, with an array for each number that a step changes.
class ParticleBuffer
{
public:
    /// The lanes, in ParticleState's order.
    enum Lane : std::uint8_t
    {
        X,
        Y,
        Z,
        VelocityX,
        VelocityY,
        VelocityZ,
        Life,
        LifeRate,
        LaneCount
    };

    struct Step
    {
        float seconds;
        Vec3 acceleration;
        /// Multiplies the velocity.
        float damping;
    };

    void Add(const ParticleState& state, const ParticleTraits& traits);
    /// Moves them all, and removes those whose life is over.
    void Advance(const Step& step);
    void Clear();

    std::size_t GetCount() const { return _count; }
    /// Holds all their positions.
    const Bounds& GetBounds() const { return _bounds; }
    float GetLargestSize() const { return _largestSize; }
    const ParticleTraits& GetTraits(std::size_t index) const { return _traits[index]; }

    ParticleState GetState(std::size_t index) const
    {
        return {{_lanes[X][index], _lanes[Y][index], _lanes[Z][index]},
                {_lanes[VelocityX][index], _lanes[VelocityY][index], _lanes[VelocityZ][index]},
                _lanes[Life][index],
                _lanes[LifeRate][index]};
    }

private:
    std::array<std::vector<float>, LaneCount> _lanes;
    std::vector<ParticleTraits> _traits;
    std::vector<std::uint32_t> _ended;
    std::size_t _count = 0;
    Bounds _bounds;
    float _largestSize = 0;
};

} // namespace tenon::detail

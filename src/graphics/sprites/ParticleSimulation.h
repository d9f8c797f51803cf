#pragma once

#include "ParticleBuffer.h"
#include "RandomStream.h"

#include <tenon/graphics/ParticleSystem.h>

namespace tenon::detail
{

/// The running state of one ParticleSystem.
class ParticleSimulation
{
public:
    /// Made on first use, so that the system's fields are in place.
    static ParticleSimulation& Of(ParticleSystem& system);
    static const ParticleSimulation* Find(const ParticleSystem& system) { return system._simulation.get(); }

    explicit ParticleSimulation(ParticleSystem& system) : _system(&system) { Restart(); }

    /// Rewinds the timeline and the random numbers, and keeps the particles.
    void Restart();
    void Advance(float seconds);
    /// In steps short enough for drag and bursts.
    void AdvanceInSteps(float seconds);
    void Emit(int count);
    void Clear();

    const ParticleBuffer& GetParticles() const { return _particles; }
    /// From the particles' space to the world.
    Matrix3x4 GetWorldMatrix() const;

private:
    /// What all the particles born in one step have in common.
    struct Source
    {
        const ParticleSettings& settings;
        /// From the object's space to the particles'.
        Matrix3x4 matrix;
        Vec3 acceleration;
        /// How the object moved during the step, in metres a second, if particles are left behind.
        Vec3 drift;
        std::size_t capacity;
    };

    Source Prepare(float seconds);
    void EmitSteadily(const Source& source, float active, float seconds);
    void EmitBursts(const Source& source, float active, float seconds);
    /// One that was born `age` seconds ago, if it still lives. The caller sees that there is room.
    void Spawn(const Source& source, float age);

    ParticleSystem* _system;
    ParticleBuffer _particles;
    RandomStream _random;
    ParticleSpace _space = ParticleSpace::Local;
    /// Since the timeline began.
    double _time = 0;
    /// The part of a particle that the rate has earned so far.
    float _owed = 0;
    bool _isFresh = true;
    std::optional<Vec3> _lastPosition;
};

} // namespace tenon::detail

#include <tenon/graphics/ParticleSystem.h>

#include "Builtins.h"
#include "sprites/ParticleCurves.h"
#include "sprites/ParticlePresets.h"
#include "sprites/ParticleSimulation.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& ParticleSystemRegistration = detail::RegisterBuiltin<ParticleSystem>();

} // namespace

using detail::ParticleSimulation;

void ParticleSystem::Reflect(TypeBuilder<ParticleSystem>& type)
{
    type.RunInEditMode();
    type.Field("preset", &ParticleSystem::_preset).Tooltip("Any but None takes the place of the fields from rate on");
    type.Field("playOnAwake", &ParticleSystem::_playOnAwake).Tooltip("Plays each time that it is switched on");
    type.Field("simulationSpeed", &ParticleSystem::_simulationSpeed).Range(0, 100);
    type.Field("seed", &ParticleSystem::_seed).Tooltip("Zero takes one from the object's id");
    type.Embed(&ParticleSystem::_look);
    type.Embed(&ParticleSystem::_settings);
}

void ParticleSystem::Play()
{
    if (!_emitting)
        Restart();
}

void ParticleSystem::Restart()
{
    ChangeField(_emitting, true);
    if (_simulation)
        _simulation->Restart();
}

void ParticleSystem::Emit(int count)
{
    ParticleSimulation::Of(*this).Emit(count);
}

void ParticleSystem::Clear()
{
    if (_simulation)
        ParticleSimulation::Of(*this).Clear();
}

void ParticleSystem::Simulate(float seconds)
{
    ParticleSimulation::Of(*this).AdvanceInSteps(seconds);
}

int ParticleSystem::GetParticleCount() const
{
    return _simulation ? static_cast<int>(_simulation->GetParticles().GetCount()) : 0;
}

std::vector<Particle> ParticleSystem::GetParticles() const
{
    std::vector<Particle> particles(static_cast<std::size_t>(GetParticleCount()));
    const ParticleSettings& settings = detail::SettingsInEffect(*this);
    const Matrix3x4 world = _simulation ? _simulation->GetWorldMatrix() : Matrix3x4{};
    for (std::size_t index = 0; index < particles.size(); ++index)
    {
        const detail::ParticleState state = _simulation->GetParticles().GetState(index);
        const detail::ParticleTraits& traits = _simulation->GetParticles().GetTraits(index);
        particles[index] = {world.TransformPoint(state.position),
                            world.TransformVector(state.velocity),
                            state.life / state.lifeRate,
                            1 / state.lifeRate,
                            traits.size * detail::SizeOverLife(settings, state.life),
                            detail::Multiply(traits.color.Unpack(), detail::ColorOverLife(settings, state.life))};
    }
    return particles;
}

void ParticleSystem::OnEnable()
{
    if (_playOnAwake)
        Play();
}

void ParticleSystem::OnDisable()
{
    Stop();
    Clear();
}

void ParticleSystem::FinalUpdate()
{
    const float seconds = Time::DeltaTime() * std::min(_simulationSpeed, 100.0f);
    if (seconds > 0 && detail::WorldState::Of(*this).mode != EngineMode::Edit)
        ParticleSimulation::Of(*this).Advance(seconds);
}

} // namespace tenon

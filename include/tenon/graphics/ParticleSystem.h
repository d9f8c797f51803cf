#pragma once

#include <tenon/graphics/ParticleSettings.h>
#include <tenon/graphics/SpriteLook.h>
#include <tenon/scene/GameObject.h>

namespace tenon
{

namespace detail
{
class ParticleSimulation;
} // namespace detail

enum class ParticlePreset : std::uint8_t
{
    None,
    /// A rising flame.
    Flare,
    /// Thirty at once, every second.
    Bomb
};

/// A copy of one particle, in the world's space.
struct Particle
{
    Vec3 position;
    Vec3 velocity;
    float age = 0;
    float lifetime = 0;
    float size = 0;
    Color color;
};

/// Emits and moves sprites, after the scripts of each frame. It stands still in Edit mode.
class ParticleSystem final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::ParticleSystem;
    static void Reflect(TypeBuilder<ParticleSystem>& type);

    const ParticleSettings& GetSettings() const { return _settings; }
    void SetSettings(const ParticleSettings& settings) { ChangeField(_settings, settings); }
    /// Any but None takes the place of the settings, and makes the look additive.
    ParticlePreset GetPreset() const { return _preset; }
    void SetPreset(ParticlePreset preset) { ChangeField(_preset, preset); }
    /// With no texture, a soft round dot. A sheet plays once over a particle's life.
    const SpriteLook& GetLook() const { return _look; }
    void SetLook(const SpriteLook& look) { ChangeField(_look, look); }
    float GetSimulationSpeed() const { return _simulationSpeed; }
    void SetSimulationSpeed(float factor) { ChangeField(_simulationSpeed, factor); }
    /// The same seed gives the same particles after each Play. Zero takes one from the object's id.
    const std::uint32_t& GetSeed() const { return _seed; }
    void SetSeed(const std::uint32_t& seed) { ChangeField(_seed, seed); }
    /// Whether it plays each time that it is switched on.
    bool GetPlayOnAwake() const { return _playOnAwake; }
    void SetPlayOnAwake(bool plays) { ChangeField(_playOnAwake, plays); }

    /// Starts emitting from the beginning, unless it is emitting already.
    void Play();
    /// The same, even if it is.
    void Restart();
    /// Stops emitting. The particles live out their lives.
    void Stop() { ChangeField(_emitting, false); }
    /// Turns false by itself at the end of a duration that does not loop.
    bool IsEmitting() const { return _emitting; }
    /// Adds particles now, emitting or not, as far as maxParticles allows.
    void Emit(int count);
    /// Removes every particle.
    void Clear();
    /// Runs it on by that much simulated time, at once.
    void Simulate(float seconds);

    int GetParticleCount() const;
    std::vector<Particle> GetParticles() const;

    void FinalUpdate() override;
    void OnEnable() override;
    void OnDisable() override;

private:
    friend class detail::ParticleSimulation;

    ParticlePreset _preset = ParticlePreset::None;
    bool _playOnAwake = true;
    bool _emitting = false;
    float _simulationSpeed = 1;
    std::uint32_t _seed = 0;
    SpriteLook _look;
    ParticleSettings _settings;
    std::shared_ptr<detail::ParticleSimulation> _simulation;
};

} // namespace tenon

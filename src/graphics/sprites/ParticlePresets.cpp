#include "ParticlePresets.h"

namespace tenon::detail
{
namespace
{

ParticleSettings SharedByPresets()
{
    ParticleSettings settings;
    settings.duration = 1;
    settings.maxParticles = 500;
    settings.shape = EmitterShape::Sphere;
    settings.radius = 0;
    settings.offset = {0, 1, 0};
    settings.lifetime = 1;
    settings.acceleration = {0, 7.8f, 0};
    settings.size = 3;
    settings.colorOverLife = {{0, Color::White}, {1, {1, 1, 1, 0}}};
    return settings;
}

ParticleSettings MakeFlare()
{
    ParticleSettings settings = SharedByPresets();
    settings.rate = 200;
    settings.speed = 4;
    settings.velocityScale = {0.5f, 1, 0.5f};
    return settings;
}

ParticleSettings MakeBomb()
{
    ParticleSettings settings = SharedByPresets();
    settings.rate = 0;
    settings.bursts = {{0, 30}};
    settings.speed = 6;
    settings.speedVariation = 1.0f / 3;
    return settings;
}

} // namespace

const ParticleSettings& SettingsInEffect(const ParticleSystem& system)
{
    static const ParticleSettings flare = MakeFlare();
    static const ParticleSettings bomb = MakeBomb();
    if (system.GetPreset() == ParticlePreset::None)
        return system.GetSettings();
    return system.GetPreset() == ParticlePreset::Flare ? flare : bomb;
}

} // namespace tenon::detail

#include "ParticleSimulation.h"

#include "ParticleCurves.h"
#include "ParticlePresets.h"
#include "frame/Limits.h"

namespace tenon::detail
{
namespace
{

constexpr Vec3 Gravity{0, -9.81f, 0};
constexpr int MostParticles = 2'000'000;
constexpr float MinLifetime = 0.001f;

struct Launch
{
    Vec3 position;
    Vec3 direction;
};

Launch DrawLaunch(const ParticleSettings& settings, RandomStream& random)
{
    if (settings.shape == EmitterShape::Box)
        return {Vec3{random.Signed(), random.Signed(), random.Signed()} * settings.box / 2, Vec3::Up};
    if (settings.shape == EmitterShape::Sphere || settings.shape == EmitterShape::Hemisphere)
    {
        Vec3 way = random.OnUnitSphere();
        way.y = settings.shape == EmitterShape::Hemisphere ? std::abs(way.y) : way.y;
        return {settings.radius > 0 ? way * settings.radius * std::cbrt(random.Value()) : Vec3::Zero, way};
    }
    const Vec2 around = random.OnUnitCircle();
    const Vec3 outwards{around.x, 0, around.y};
    if (settings.shape == EmitterShape::Ring)
        return {outwards * settings.radius, outwards};
    const float share = std::sqrt(random.Value());
    const float tilt = share * settings.angle * Mathf::Deg2Rad;
    return {outwards * settings.radius * share, outwards * std::sin(tilt) + Vec3::Up * std::cos(tilt)};
}

double DurationOf(const ParticleSettings& settings)
{
    return Within(settings.duration, 0.01f);
}

} // namespace

ParticleSimulation& ParticleSimulation::Of(ParticleSystem& system)
{
    CheckWrite(Node::Of(system.GetTransform()));
    if (!system._simulation)
        system._simulation = std::make_shared<ParticleSimulation>(system);
    return *system._simulation;
}

void ParticleSimulation::Restart()
{
    const auto objectId = static_cast<std::uint64_t>(_system->GetGameObject()->GetId());
    // With no seed, a replay goes on to new numbers, so that one effect does not look the same each time.
    if (_system->GetSeed() != 0 || _time == 0)
        _random = RandomStream(_system->GetSeed() != 0 ? _system->GetSeed() : objectId);
    _time = 0;
    _owed = 0;
    _isFresh = true;
    _lastPosition.reset();
}

void ParticleSimulation::Advance(float seconds)
{
    const ParticleSettings& settings = SettingsInEffect(*_system);
    if (_system->IsEmitting() && std::exchange(_isFresh, false) && settings.prewarm)
        AdvanceInSteps(settings.lifetime);
    const Source source = Prepare(seconds);
    _particles.Advance({seconds, source.acceleration, std::exp(-Within(settings.drag, 0) * seconds)});
    if (!_system->IsEmitting())
        return;

    const double left = settings.looping ? seconds : std::max(DurationOf(settings) - _time, 0.0);
    const float active = std::min(seconds, static_cast<float>(left));
    EmitBursts(source, active, seconds);
    EmitSteadily(source, active, seconds);
    _time += seconds;
    if (!settings.looping && _time >= DurationOf(settings))
        _system->Stop();
}

void ParticleSimulation::AdvanceInSteps(float seconds)
{
    const float total = Within(seconds, 0, 1e6f);
    const auto steps = static_cast<int>(std::min(std::ceil(total * 60), 600.0f));
    for (int step = 0; step < steps; ++step)
        Advance(total / static_cast<float>(steps));
}

void ParticleSimulation::Emit(int count)
{
    const Source source = Prepare(0);
    for (int left = count; left > 0 && _particles.GetCount() < source.capacity; --left)
        Spawn(source, 0);
}

void ParticleSimulation::Clear()
{
    _particles.Clear();
    _lastPosition.reset();
}

Matrix3x4 ParticleSimulation::GetWorldMatrix() const
{
    return _space == ParticleSpace::Local ? _system->GetTransform()->GetWorldMatrix() : Matrix3x4{};
}

ParticleSimulation::Source ParticleSimulation::Prepare(float seconds)
{
    const ParticleSettings& settings = SettingsInEffect(*_system);
    if (std::exchange(_space, settings.space) != settings.space)
        Clear();
    const Matrix3x4 world = _system->GetTransform()->GetWorldMatrix();
    const auto capacity = static_cast<std::size_t>(std::clamp(settings.maxParticles, 0, MostParticles));
    const Vec3 fall = Gravity * settings.gravity;
    if (_space == ParticleSpace::Local)
        return {settings, {}, settings.acceleration + world.Inverse().TransformVector(fall), {}, capacity};

    const Vec3 position = world.GetTranslation();
    const Vec3 drift =
        seconds > 0 ? (position - std::exchange(_lastPosition, position).value_or(position)) / seconds : Vec3::Zero;
    return {settings, world, world.TransformVector(settings.acceleration) + fall, drift, capacity};
}

void ParticleSimulation::EmitSteadily(const Source& source, float active, float seconds)
{
    const float rate = Within(source.settings.rate, 0, 1e9f);
    const float earned = _owed + rate * active;
    const float whole = std::floor(earned);
    _owed = earned - whole;
    const std::size_t room = source.capacity - std::min(source.capacity, _particles.GetCount());
    const std::size_t most = _system->GetPreset() == ParticlePreset::Flare ? std::min<std::size_t>(room, 1) : room;
    const auto count = static_cast<std::size_t>(std::min(whole, static_cast<float>(most)));
    // Each is as old as if it had come at its own moment in the step, so that a stream has no clumps.
    for (std::size_t later = 0; later < count; ++later)
        Spawn(source, seconds - active + (_owed + static_cast<float>(later)) / rate);
}

void ParticleSimulation::EmitBursts(const Source& source, float active, float seconds)
{
    const double duration = DurationOf(source.settings);
    const double end = _time + active;
    // Bursts older than a lifetime would leave nothing.
    const double start = std::max(_time, end - Within(source.settings.lifetime, MinLifetime));
    for (const ParticleBurst& burst : source.settings.bursts)
    {
        const double offset = Within(burst.time, 0);
        if (offset >= duration || burst.count <= 0)
            continue;
        for (double loop = std::ceil((start - offset) / duration);
             loop * duration + offset < end && _particles.GetCount() < source.capacity; ++loop)
        {
            const auto age = static_cast<float>(_time + seconds - (loop * duration + offset));
            const int count = std::min(burst.count, MostParticles);
            for (int made = 0; made < count && _particles.GetCount() < source.capacity; ++made)
                Spawn(source, age);
        }
    }
}

void ParticleSimulation::Spawn(const Source& source, float age)
{
    const ParticleSettings& settings = source.settings;
    const auto [start, direction] = DrawLaunch(settings, _random);
    const Vec3 launch = direction * settings.velocityScale * _random.Vary(settings.speed, settings.speedVariation);
    const Vec3 velocity = source.matrix.TransformVector(launch);
    const float lifetime = Within(_random.Vary(settings.lifetime, settings.lifetimeVariation), MinLifetime);
    const Color tint = settings.palette.empty() ? Color() : settings.palette[_random.Below(settings.palette.size())];
    const ParticleTraits traits{Within(_random.Vary(settings.size, settings.sizeVariation), 0),
                                settings.randomRotation ? _random.Value() * 2 * Mathf::Pi : 0,
                                settings.spin != 0 ? _random.Signed() * settings.spin * Mathf::Deg2Rad * lifetime : 0,
                                PackedColor::From(Multiply(settings.color, tint))};
    if (age >= lifetime)
        return;
    const Vec3 travel = (velocity - source.drift + source.acceleration * (age / 2)) * age;
    _particles.Add({source.matrix.TransformPoint(start + settings.offset) + travel,
                    velocity + source.acceleration * age, age / lifetime, 1 / lifetime},
                   traits);
}

} // namespace tenon::detail

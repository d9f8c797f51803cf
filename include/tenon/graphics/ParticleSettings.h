#pragma once

#include <tenon/core/Color.h>
#include <tenon/core/Vector.h>
#include <tenon/reflect/TypeBuilder.h>

namespace tenon
{

/// Where particles start, and which way they go. Shapes stand along the object's +Y.
enum class EmitterShape : std::uint8_t
{
    /// From a disc, upwards and outwards by up to `angle`.
    Cone,
    /// From anywhere inside, away from the centre. With no radius it is a point.
    Sphere,
    Hemisphere,
    /// From anywhere inside, upwards.
    Box,
    /// From a circle, outwards in its plane.
    Ring
};

enum class ParticleSpace : std::uint8_t
{
    /// They move with the object.
    Local,
    /// They are left behind.
    World
};

struct ParticleBurst
{
    static void Reflect(TypeBuilder<ParticleBurst>& type);

    /// Seconds into each duration.
    float time = 0;
    int count = 30;
};

/// A point of a gradient. Time runs from 0 at a particle's birth to 1 at its end.
struct ColorKey
{
    static void Reflect(TypeBuilder<ColorKey>& type);

    float time = 0;
    Color color{};
};

/// A point of a curve, with time as in ColorKey.
struct CurveKey
{
    static void Reflect(TypeBuilder<CurveKey>& type);

    float time = 0;
    float value = 1;
};

/// How particles are born and behave. A variation is the share by which one may fall short of the value, at random.
struct ParticleSettings
{
    static void Reflect(TypeBuilder<ParticleSettings>& type);

    /// Particles a second.
    float rate = 20;
    std::vector<ParticleBurst> bursts{};
    float duration = 5;
    bool looping = true;
    /// Starts as if it had been running for a lifetime.
    bool prewarm = false;
    int maxParticles = 1000;
    ParticleSpace space = ParticleSpace::Local;

    EmitterShape shape = EmitterShape::Cone;
    float radius = 0.1f;
    /// In degrees from the axis.
    float angle = 20;
    Vec3 box = Vec3::One;
    Vec3 offset{};

    float lifetime = 2;
    float lifetimeVariation = 0;
    float speed = 2;
    float speedVariation = 0;
    /// Multiplies the starting velocity along each of the object's axes.
    Vec3 velocityScale = Vec3::One;
    /// 1 is a free fall, at 9.81 metres a second squared.
    float gravity = 0;
    /// Along the object's axes.
    Vec3 acceleration{};
    /// Speed falls by half in every 0.7 / drag seconds.
    float drag = 0;

    /// In metres, whatever the object's scale.
    float size = 0.3f;
    float sizeVariation = 0;
    /// Multiplies the size.
    std::vector<CurveKey> sizeOverLife{};
    bool randomRotation = false;
    /// The most that one turns, either way, in degrees a second.
    float spin = 0;

    Color color{};
    /// Each particle takes one at random, which multiplies the colour.
    std::vector<Color> palette{};
    /// Multiplies the colour. With no keys they fade out over the second half of their lives.
    std::vector<ColorKey> colorOverLife{};
};

} // namespace tenon

#include <tenon/graphics/ParticleSystem.h>

namespace tenon
{

void ParticleBurst::Reflect(TypeBuilder<ParticleBurst>& type)
{
    type.Field("time", &ParticleBurst::time).Range(0, 1e6).Tooltip("Seconds into each duration");
    type.Field("count", &ParticleBurst::count).Range(0, 1e7);
}

void ColorKey::Reflect(TypeBuilder<ColorKey>& type)
{
    type.Field("time", &ColorKey::time).Range(0, 1);
    type.Field("color", &ColorKey::color);
}

void CurveKey::Reflect(TypeBuilder<CurveKey>& type)
{
    type.Field("time", &CurveKey::time).Range(0, 1);
    type.Field("value", &CurveKey::value);
}

void ParticleSettings::Reflect(TypeBuilder<ParticleSettings>& type)
{
    using Self = ParticleSettings;
    type.Field("rate", &Self::rate).Range(0, 1e8).Tooltip("Particles a second");
    type.Field("bursts", &Self::bursts);
    type.Field("duration", &Self::duration).Range(0.01, 1e6).Tooltip("Of emitting, or of one loop, in seconds");
    type.Field("looping", &Self::looping);
    type.Field("prewarm", &Self::prewarm).Tooltip("Starts as if it had been running for a lifetime");
    type.Field("maxParticles", &Self::maxParticles).Range(0, 2e6);
    type.Field("space", &Self::space).Tooltip("Whether particles move with the object");

    type.Field("shape", &Self::shape);
    type.Field("radius", &Self::radius).Range(0, 1e6);
    type.Field("angle", &Self::angle).Range(0, 180).Tooltip("Of a cone, in degrees from its axis");
    type.Field("box", &Self::box).Tooltip("The size of a box");
    type.Field("offset", &Self::offset).Tooltip("Of the shape, from the object");

    type.Field("lifetime", &Self::lifetime).Range(0.001, 1e6);
    type.Field("lifetimeVariation", &Self::lifetimeVariation).Range(0, 1);
    type.Field("speed", &Self::speed);
    type.Field("speedVariation", &Self::speedVariation).Range(0, 1);
    type.Field("velocityScale", &Self::velocityScale).Tooltip("Multiplies the starting velocity");
    type.Field("gravity", &Self::gravity).Tooltip("1 is a free fall");
    type.Field("acceleration", &Self::acceleration).Tooltip("Along the object's axes");
    type.Field("drag", &Self::drag).Range(0, 1000);

    type.Field("size", &Self::size).Range(0, 1e6).Tooltip("In metres, whatever the object's scale");
    type.Field("sizeVariation", &Self::sizeVariation).Range(0, 1);
    type.Field("sizeOverLife", &Self::sizeOverLife);
    type.Field("randomRotation", &Self::randomRotation);
    type.Field("spin", &Self::spin).Tooltip("The most that one turns, in degrees a second");

    type.Field("color", &Self::color);
    type.Field("palette", &Self::palette).Tooltip("Each particle takes one at random");
    type.Field("colorOverLife", &Self::colorOverLife).Tooltip("With no keys they fade out");
}

} // namespace tenon

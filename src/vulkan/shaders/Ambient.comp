#version 450

// Fills the AmbientBlock of SkyLight.glsl. Each invocation makes one vector.

#include "Features.glsl"
#include "CubeFaces.glsl"

layout(local_size_x = 17) in;
layout(set = 0, binding = 2) uniform samplerCube source;
layout(set = 0, binding = 5) writeonly buffer Results
{
    vec4 results[17];
};

const uint HarmonicCount = 9;
const uint Side = 8;
const uint SampleCount = 6 * Side * Side;

shared vec3 harmonics[HarmonicCount];
shared float safeContrasts[gl_WorkGroupSize.x];

struct SkySample
{
    vec3 direction;
    vec3 light;
    // Of the whole sphere.
    float share;
};

SkySample ReadSky(uint index)
{
    const float SumOfShares = 201.832;
    vec3 direction = CubeDirection(uvec3(index % Side, index / Side % Side, index / (Side * Side)), int(Side));
    float nearness = inversesqrt(dot(direction, direction));
    vec3 light = textureLod(source, direction, log2(textureSize(source, 0).x / (2.0 * Side))).rgb;
    return SkySample(direction * nearness, light, nearness * nearness * nearness / SumOfShares);
}

float Luminance(vec3 light)
{
    return dot(light, vec3(0.2126, 0.7152, 0.0722));
}

// A sun is too sharp for harmonics, which would ring with dark blotches. So whatever outshines the rest of the sky
// near its brightest point is taken out, and shines from one direction.
struct Glare
{
    vec3 peak;
    float threshold;
};

const float GlareCosine = 0.75;

Glare FindGlare()
{
    const float TimesTheRest = 4;
    vec4 brightest = vec4(0, 1, 0, 0);
    for (uint i = 0; i < SampleCount; ++i)
    {
        SkySample sky = ReadSky(i);
        if (Luminance(sky.light) > brightest.a)
            brightest = vec4(sky.direction, Luminance(sky.light));
    }
    vec2 rest = vec2(0);
    for (uint i = 0; i < SampleCount; ++i)
    {
        SkySample sky = ReadSky(i);
        if (dot(sky.direction, brightest.xyz) <= GlareCosine)
            rest += vec2(Luminance(sky.light), 1) * sky.share;
    }
    return Glare(brightest.xyz, TimesTheRest * rest.x / rest.y);
}

vec3 GlareIn(SkySample sky, Glare glare)
{
    bool counts = HasPicturedSky && dot(sky.direction, glare.peak) > GlareCosine;
    return counts ? max(sky.light - glare.threshold, 0) : vec3(0);
}

// The way to it, and the colour of a white matt surface that faces it.
mat2x3 SumGlare(Glare glare)
{
    mat2x3 sum = mat2x3(1e-12 * glare.peak, vec3(0));
    for (uint i = 0; i < SampleCount; ++i)
    {
        SkySample sky = ReadSky(i);
        vec3 light = GlareIn(sky, glare) * (4 * sky.share);
        sum += mat2x3(sky.direction * Luminance(light), light);
    }
    return mat2x3(normalize(sum[0]), sum[1]);
}

float Harmonic(uint index, vec3 n)
{
    float terms[9] = {1, n.x, n.y, n.z, n.x * n.y, n.y * n.z, n.z * n.x, n.x * n.x - n.z * n.z, 3 * n.y * n.y - 1};
    return terms[index];
}

vec3 Project(uint index, Glare glare)
{
    // For each harmonic's norm, and the share of it that a matt surface keeps.
    const float Scales[9] = {1, 2, 2, 2, 3.75, 3.75, 3.75, 0.9375, 0.3125};
    vec3 sum = vec3(0);
    for (uint i = 0; i < SampleCount; ++i)
    {
        SkySample sky = ReadSky(i);
        sum += (sky.light - GlareIn(sky, glare)) * (Harmonic(index, sky.direction) * sky.share);
    }
    return sum * Scales[index];
}

// Further lamps may still ring. This is how much of the harmonics above the first can be kept, before a surface that
// faces this way gets much less light than it should.
float FindSafeContrast(vec3 normal, Glare glare)
{
    const float LeastShare = 0.7;
    vec3 least = vec3(0);
    for (uint i = 0; i < SampleCount; ++i)
    {
        SkySample sky = ReadSky(i);
        least += (sky.light - GlareIn(sky, glare)) * (LeastShare * 4 * sky.share * max(dot(normal, sky.direction), 0));
    }
    vec3 dip = vec3(0);
    for (uint index = 1; index < (IsMediumOrBetter ? HarmonicCount : 4); ++index)
        dip -= harmonics[index] * Harmonic(index, normal);
    vec3 safe = (max(harmonics[0] - least, 0) + 1e-6) / max(dip, 1e-6);
    return min(safe.r, min(safe.g, safe.b));
}

// All the invocations must call it, and share the directions between them.
float AgreeOnContrast(Glare glare)
{
    const uint Stride = 3;
    float contrast = 1;
    for (uint i = gl_LocalInvocationIndex * Stride; i < SampleCount; i += gl_WorkGroupSize.x * Stride)
        contrast = min(contrast, FindSafeContrast(ReadSky(i).direction, glare));
    safeContrasts[gl_LocalInvocationIndex] = contrast;
    barrier();
    for (uint i = 0; i < gl_WorkGroupSize.x; ++i)
        contrast = min(contrast, safeContrasts[i]);
    return contrast;
}

// A term of the Fourier series of the sky along a circle about the vertical.
vec3 ProjectRing(uint index, float rise)
{
    const int Count = 48;
    vec3 sum = vec3(0);
    for (int i = 0; i < Count; ++i)
    {
        float x = cos(radians(360) * i / Count);
        float z = sin(radians(360) * i / Count);
        float terms[5] = {1, 2 * x, 2 * z, 8 * x * z, 2 * (x * x - z * z)};
        sum += textureLod(source, vec3(x, rise, z), 0).rgb * terms[index];
    }
    return sum / Count;
}

// The procedural sky is painted to look right behind a scene. A real one is darker beside the sun, and eyes discount
// its blue.
vec3 Temper(vec3 light)
{
    return HasPicturedSky ? light : 0.62 * mix(vec3(Luminance(light)), light, 0.5);
}

void main()
{
    const float HorizonRise = 0.04;
    const float ZenithRise = 2;
    uint index = gl_LocalInvocationIndex;
    Glare glare = HasPicturedSky ? FindGlare() : Glare(vec3(0), 0);
    if (index < HarmonicCount)
        harmonics[index] = Project(index, glare);
    barrier();
    float contrast = HasPicturedSky ? AgreeOnContrast(glare) : 1;

    vec3 result = vec3(0);
    if (index < HarmonicCount)
        result = Temper(harmonics[index] * (index == 0 ? 1 : contrast));
    else if (index < 15)
        result = ProjectRing((index - HarmonicCount) % 5, index < 14 ? HorizonRise : ZenithRise);
    else if (HasPicturedSky)
        result = SumGlare(glare)[index - 15];
    results[index] = vec4(result, 0);
}

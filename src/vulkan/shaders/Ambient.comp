#version 450

// Fills the AmbientBlock of SkyLight.glsl. Each invocation makes one vector.

#include "Features.glsl"
#include "CubeFaces.glsl"

layout(local_size_x = 15) in;
layout(set = 0, binding = 2) uniform samplerCube source;
layout(set = 0, binding = 5) writeonly buffer Results
{
    vec4 results[15];
};

// A spherical harmonic, scaled by its norm and by the share of it that a matt surface keeps.
float Harmonic(uint index, vec3 n)
{
    float terms[9] = {1, 2 * n.x, 2 * n.y, 2 * n.z, 3.75 * n.x * n.y, 3.75 * n.y * n.z, 3.75 * n.z * n.x,
                      0.9375 * (n.x * n.x - n.z * n.z), 0.3125 * (3 * n.y * n.y - 1)};
    return terms[index];
}

vec3 Project(uint index)
{
    const int Side = 8;
    float level = log2(textureSize(source, 0).x / (2.0 * Side));
    vec4 sum = vec4(0);
    for (uint i = 0; i < 6 * Side * Side; ++i)
    {
        vec3 direction = CubeDirection(uvec3(i % Side, i / Side % Side, i / (Side * Side)), Side);
        float nearness = inversesqrt(dot(direction, direction));
        vec3 light = textureLod(source, direction, level).rgb;
        sum += vec4(light * Harmonic(index, direction * nearness), 1) * (nearness * nearness * nearness);
    }
    return sum.rgb / sum.a;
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
    vec3 grey = vec3(dot(light, vec3(0.2126, 0.7152, 0.0722)));
    return HasSkyPanorama || HasSkyCube ? light : 0.62 * mix(grey, light, 0.5);
}

void main()
{
    uint index = gl_LocalInvocationIndex;
    const float HorizonRise = 0.04;
    const float ZenithRise = 2;
    float rise = index < 14 ? HorizonRise : ZenithRise;
    results[index] = vec4(index < 9 ? Temper(Project(index)) : ProjectRing((index - 9) % 5, rise), 0);
}

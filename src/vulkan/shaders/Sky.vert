#version 450

#define SKY_SET 1
#include "Screen.glsl"
#include "SkyParameters.glsl"

// The twin of SkyRays in Sky.cpp.
layout(push_constant) uniform Rays
{
    vec4 topLeft;
    vec4 across;
    vec3 down;
    float radiansPerPixel;
} rays;

layout(location = 0) out vec3 ray;
// A software device reads these far faster than it reads uniforms.
layout(location = 1) flat out float pixelAngle;
layout(location = 2) flat out SkyParameters sky;

void main()
{
    vec2 uv = CoverScreen();
    ray = rays.topLeft.xyz + rays.across.xyz * uv.x + rays.down * uv.y;
    pixelAngle = rays.radiansPerPixel;
    sky = skyParameters;
}

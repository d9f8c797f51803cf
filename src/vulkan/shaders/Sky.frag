#version 450

#define SKY_SET 1
#include "View.glsl"
#include "SkyLight.glsl"
#include "Fog.glsl"
#include "Sky.glsl"

// The twin of SkyRays in Sky.cpp.
layout(push_constant) uniform Rays
{
    vec4 topLeft;
    vec4 across;
    vec3 down;
    float radiansPerPixel;
} rays;

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 sceneColor;

const float SunBrightness = 12;

// Fog of an even density counts as a low layer, so that it hides the horizon and leaves the sky overhead.
float Haze(vec3 direction)
{
    const float DeepestLayer = 12;
    float layer = 1 / max(viewBlock.fogFalloff, 1 / DeepestLayer);
    return 1 - exp(-FogDensityAt(viewBlock.eye.y) * layer / max(direction.y, 1e-6));
}

// Less than one step of an 8-bit picture, and enough to break up the bands in a gradient.
float Dither()
{
    return 1 + 0.012 * (fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.569840))) - 0.5);
}

void main()
{
    vec3 direction = normalize(rays.topLeft.xyz + rays.across.xyz * uv.x + rays.down * uv.y);
    vec3 color = SkyColor(direction, rays.radiansPerPixel, SunBrightness);
    if (HasFog)
        color = mix(color, FogColor(direction), Haze(direction));
    sceneColor = vec4(color * (HasSkyPanorama || HasSkyCube ? 1 : Dither()), 0);
}

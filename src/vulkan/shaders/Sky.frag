#version 450

#define SKY_SET 1
#include "View.glsl"
#include "SkyLight.glsl"
#include "Fog.glsl"
#include "SkyParameters.glsl"

layout(location = 0) in vec3 ray;
layout(location = 1) flat in float pixelAngle;
layout(location = 2) flat in SkyParameters sky;

#include "Sky.glsl"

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
    vec3 direction = normalize(ray);
    vec3 color = SkyColor(direction, pixelAngle, SunBrightness);
    if (HasFog)
        color = mix(color, FogColor(direction), Haze(direction));
    sceneColor = vec4(color * (HasSkyPanorama || HasSkyCube ? 1 : Dither()), 0);
}

#version 450

// Keeps the light above the threshold, at half the size.

#include "Maths.glsl"
#include "Scene.glsl"

layout(push_constant) uniform Settings
{
    vec2 halfPixel;
    float exposure;
    float threshold;
} settings;

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 excess;

// Beyond this, a glint that covers one sample would flash a wide halo on and off.
const float Brightest = 24;

void main()
{
    excess = vec4(0);
    for (int i = 0; i < 4; ++i)
    {
        vec2 pixel = uv + settings.halfPixel * vec2(2 * (i & 1) - 1, (i & 2) - 1);
        vec3 light = min(ReadScene(pixel, i).rgb * settings.exposure, 1e6);
        float peak = max(PeakOf(light), 1e-4);
        excess.rgb += 0.25 * light * (clamp(peak - settings.threshold, 0, Brightest) / peak);
    }
}

#version 450

// Turns a view's light into its finished picture.

#include "Features.glsl"
#include "Maths.glsl"
#include "Scene.glsl"

layout(set = 1, binding = 2) uniform sampler2D bloom;

// The twin of CompositeSettings in Composite.cpp.
layout(push_constant) uniform Settings
{
    // All zero where earlier views show through.
    vec4 background;
    float exposure;
    float bloomIntensity;
    float ceiling;
} settings;

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 picture;

// Leaves values below the shoulder alone, and bends the others towards 1.
vec4 Compress(vec4 values)
{
    const float Shoulder = 0.8;
    const float Headroom = 1 - Shoulder;
    return min(values, 1 - Headroom * Headroom / (max(values, Shoulder) - Shoulder + Headroom));
}

// Bright colours keep their hue. Far brighter ones spill into their weaker channels and pale, as a flame does.
vec3 MapNeutrally(vec3 light)
{
    float peak = max(PeakOf(light), 1e-4);
    float excess = max(peak - 1, 0);
    vec4 compressed = Compress(vec4(light + 0.02 * excess, peak));
    return mix(light * (compressed.a / peak), compressed.rgb, excess / (excess + 3));
}

// Narkowicz's fit to the ACES curve, exposed to leave mid grey nearly where it is.
vec3 MapLikeFilm(vec3 light)
{
    vec3 x = 0.75 * light;
    return x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
}

void main()
{
    vec3 glow = HasBloom ? textureLod(bloom, uv, 0).rgb * settings.bloomIntensity : vec3(0);

    // Each sample is mapped before they are averaged, or one bright sample would fill its pixel and the edge be jagged.
    picture = vec4(0);
    for (int i = 0; i < SampleCount; ++i)
    {
        vec4 drawn = ReadScene(uv, i);
        vec3 light = min(drawn.rgb * settings.exposure + glow, 60000);
        vec3 color = HasNeutralTones ? MapNeutrally(light) : HasFilmicTones ? MapLikeFilm(light) : light;
        picture += min(vec4(color, 1 - drawn.a) + settings.background * drawn.a, settings.ceiling) / SampleCount;
    }
}

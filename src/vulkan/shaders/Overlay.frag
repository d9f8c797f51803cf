#version 450

#include "Overlay.glsl"

layout(set = 1, binding = 1) uniform sampler2D picture;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 color;
layout(location = 2) in float lightness;

layout(location = 0) out vec4 blended;

// Blending in linear light makes dark letters look thin and light ones bold. This gives both the same weight.
float EvenOut(float coverage)
{
    float gap = 1 - coverage;
    return mix(1 - gap * gap, coverage * sqrt(coverage), lightness);
}

void main()
{
    vec4 texel = texture(picture, uv);
    float alpha = color.a * (settings.isText > 0 ? EvenOut(texel.a) : texel.a);
    blended = vec4(texel.rgb * color.rgb * alpha, alpha);
}

#version 450

#include "Frame.glsl"
#include "Lighting.glsl"

// The twin of BatchConstants in MeshPass.cpp.
layout(push_constant) uniform Batch
{
    bool frontCounterClockwise;
    bool placeholder;
} batch;

layout(location = 0) in vec3 toEye;
layout(location = 1) in vec3 clockwiseNormal;
layout(location = 2) in vec2 uv;
layout(location = 3) flat in vec3 albedo;

layout(location = 0) out vec4 outColor;

const float DarkSquareTint = 0.72;

// 1 on a light square and 0 on a dark one. Edges are a pixel wide, and squares too small to see fade to their mean.
float Chequer()
{
    vec2 squaresPerPixel = max(2 * fwidth(uv), 1e-6);
    vec2 squaresToEdge = 2 * abs(fract(uv + 0.75) - 0.5) - 0.5;
    vec2 side = clamp(2 * squaresToEdge / squaresPerPixel, -1, 1) * (1 - smoothstep(0.3, 0.9, squaresPerPixel));
    return 0.5 + 0.5 * side.x * side.y;
}

void main()
{
    bool seenClockwise = gl_FrontFacing != batch.frontCounterClockwise;
    vec3 normal = SafeNormalize(seenClockwise ? clockwiseNormal : -clockwiseNormal);
    float tint = batch.placeholder ? mix(DarkSquareTint, 1, Chequer()) : 1;
    outColor = vec4(ToneMap(Shade(albedo * tint, normal, SafeNormalize(toEye))), 1);
}

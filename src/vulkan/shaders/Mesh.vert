#version 450

#include "Frame.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 worldRow0;
layout(location = 4) in vec4 worldRow1;
layout(location = 5) in vec4 worldRow2;
layout(location = 6) in vec3 srgbColor;

layout(location = 0) out vec3 outToEye;
layout(location = 1) out vec3 outClockwiseNormal;
layout(location = 2) out vec2 outUv;
layout(location = 3) flat out vec3 outAlbedo;

vec3 ToLinear(vec3 srgb)
{
    srgb = max(srgb, 0.0);
    return mix(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, lessThanEqual(srgb, vec3(0.04045)));
}

void main()
{
    vec4 local = vec4(position, 1);
    vec3 world = vec3(dot(worldRow0, local), dot(worldRow1, local), dot(worldRow2, local));
    gl_Position = frame.viewProjection * vec4(world, 1);

    // The cofactors keep a normal square to its surface under any scale, even a zero one. In a mirror image they turn
    // it round along with the winding, so it always leaves the side from which the corners run clockwise.
    vec3 x = worldRow0.xyz;
    vec3 y = worldRow1.xyz;
    vec3 z = worldRow2.xyz;
    outClockwiseNormal = vec3(dot(cross(y, z), normal), dot(cross(z, x), normal), dot(cross(x, y), normal));

    outToEye = frame.eyePosition - world;
    outUv = uv;
    outAlbedo = ToLinear(srgbColor);
}

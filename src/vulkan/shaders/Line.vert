#version 450

#include "View.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 srgbColor;

layout(location = 0) out vec4 color;

void main()
{
    gl_Position = viewBlock.viewProjection * vec4(position, 1);
    // A little nearer, so that a line along a surface wins against it.
    gl_Position.z *= mix(1.00002, 1.002, viewBlock.perspective);
    color = SrgbToLinear(srgbColor);
}

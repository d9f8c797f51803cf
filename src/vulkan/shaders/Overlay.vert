#version 450

#include "Maths.glsl"
#include "Overlay.glsl"

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 cornerUv;
layout(location = 2) in vec4 srgbColor;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 color;
layout(location = 2) out float lightness;

void main()
{
    gl_Position = vec4(2 * position / settings.screenSize - 1, 0, 1);
    uv = cornerUv;
    color = SrgbToLinear(srgbColor);
    lightness = dot(srgbColor.rgb, vec3(0.3, 0.6, 0.1));
}

#version 450

// A Gaussian along one axis: nine texels with binomial weights, read two at a time.

layout(set = 1, binding = 1) uniform sampler2D source;

layout(push_constant) uniform Settings
{
    vec2 step;
} settings;

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 blurred;

vec4 ReadPair(float steps)
{
    return textureLod(source, uv - settings.step * steps, 0) + textureLod(source, uv + settings.step * steps, 0);
}

void main()
{
    vec4 sides = (56 + 28) * ReadPair(1 + 28.0 / 84) + (8 + 1) * ReadPair(3 + 1.0 / 9);
    blurred = (70 * textureLod(source, uv, 0) + sides) / 256;
}

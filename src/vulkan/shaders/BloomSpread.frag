#version 450

// Mixes a wider blur into a narrower one, through the blend state.

layout(set = 1, binding = 1) uniform sampler2D wider;

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 share;

void main()
{
    share = 0.62 * vec4(textureLod(wider, uv, 0).rgb, 1);
}

#version 450

layout(location = 0) in vec4 color;

layout(location = 0) out vec4 sceneColor;

void main()
{
    sceneColor = vec4(color.rgb, 1) * clamp(color.a, 0, 1);
}

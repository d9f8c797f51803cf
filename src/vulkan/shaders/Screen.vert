#version 450

#include "Screen.glsl"

layout(location = 0) out vec2 uv;

void main()
{
    uv = CoverScreen();
}

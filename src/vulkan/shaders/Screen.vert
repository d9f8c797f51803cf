#version 450

// One triangle that covers the viewport, at the furthest depth.

// From the top left.
layout(location = 0) out vec2 uv;

void main()
{
    uv = 2 * vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    gl_Position = vec4(2 * uv.x - 1, 1 - 2 * uv.y, 0, 1);
}

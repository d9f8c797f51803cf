// Places a corner of one triangle that covers the viewport, at the furthest depth. Returns how far across and down the
// viewport that is.
vec2 CoverScreen()
{
    vec2 uv = 2 * vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    gl_Position = vec4(2 * uv.x - 1, 1 - 2 * uv.y, 0, 1);
    return uv;
}

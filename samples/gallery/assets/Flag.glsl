// A striped flag that flies from its left edge.

void Vertex(inout VertexData vertex)
{
    float phase = vertex.uv.x * 9.0 + vertex.uv.y * 2.0 - Time() * 5.0;
    vertex.position.y += sin(phase) * vertex.uv.x * 0.9;
    vertex.normal = normalize(vec3(-cos(phase) * vertex.uv.x * 0.8, 1.0, 0.0));
}

void Surface(inout SurfaceData surface)
{
    float stripe = smoothstep(0.23, 0.27, abs(fract(surface.uv.y * 2.5 + 0.25) - 0.5));
    surface.color.rgb = mix(surface.color.rgb, Parameter(0).rgb, stripe);
}

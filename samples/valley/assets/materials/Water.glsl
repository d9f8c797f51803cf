// Ripples that cross each other, with a glint on the highest crests.

void Surface(inout SurfaceData surface)
{
    vec2 place = surface.position.xz;
    float first = sin(place.x * 1.3 + place.y * 2.1 + Time() * 1.2);
    float second = sin(place.y * 3.1 - place.x * 0.9 - Time() * 0.9 + first);
    surface.color *= 1.0 + 0.05 * second;
    surface.color += 0.16 * smoothstep(1.72, 1.8, first + second);
}

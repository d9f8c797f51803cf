// The way to the centre of a texel; Z is the face. Its largest component is 1.
vec3 CubeDirection(uvec3 texel, int size)
{
    vec2 p = 2 * (vec2(texel.xy) + 0.5) / size - 1;
    float side = (texel.z & 1) == 0 ? 1 : -1;
    if (texel.z < 2)
        return vec3(side, -p.y, -side * p.x);
    return texel.z < 4 ? vec3(p.x, side, side * p.y) : vec3(side * p.x, -p.y, side);
}

// The sky's light, as Ambient.comp and Reflections.comp leave it.

layout(set = 0, binding = 2, std140) uniform AmbientBlock
{
    // Factors of 1, x, y, z, xy, yz, zx, xx - zz and 3yy - 1.
    vec4 harmonics[9];
    // Factors of 1, x, z, xz and xx - zz.
    vec4 horizon[5];
    vec4 zenith;
    // The brightest spot of a pictured sky, which the harmonics leave out.
    vec4 toGlare;
    vec4 glare;
} ambientBlock;

// The colour of a white matt surface that faces this way.
vec3 AmbientLight(vec3 n)
{
    vec4 sum = ambientBlock.harmonics[0] + ambientBlock.harmonics[1] * n.x + ambientBlock.harmonics[2] * n.y +
               ambientBlock.harmonics[3] * n.z;
    if (IsMediumOrBetter)
    {
        sum += ambientBlock.harmonics[4] * (n.x * n.y) + ambientBlock.harmonics[5] * (n.y * n.z) +
               ambientBlock.harmonics[6] * (n.z * n.x) + ambientBlock.harmonics[7] * (n.x * n.x - n.z * n.z) +
               ambientBlock.harmonics[8] * (3 * n.y * n.y - 1);
    }
    vec3 glare = HasPicturedSky ? ambientBlock.glare.rgb * max(dot(n, ambientBlock.toGlare.xyz), 0) : vec3(0);
    return max(sum.rgb, 0) + glare;
}

// Each level is blurred twice as widely as the one before, and a highlight's width goes with the squared roughness.
vec3 BlurredReflection(samplerCube cube, vec3 direction, float roughness)
{
    return textureLod(cube, direction, log2(max(0.5 * textureSize(cube, 0).x * roughness * roughness, 1))).rgb;
}

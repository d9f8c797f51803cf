#version 450

// Blurs one level of a cube into the next. Blurs add up, so a few taps on each level reach across the last.

#include "Features.glsl"
#include "CubeFaces.glsl"

layout(local_size_x = 4, local_size_y = 4) in;
layout(set = 0, binding = 2) uniform samplerCube source;
layout(set = 0, binding = 4, rgba16f) uniform writeonly imageCube target;

// A picture may hold a sun, of which taps that lie over a texel apart would each make a copy.
const int TapCount = HasPicturedSky ? 192 : IsMediumOrBetter ? 24 : 12;
const float GoldenAngle = 2.399963;
// A level of N texels a side has been blurred by about 2.8 / N radians, half of which the level before had.
const float Spread = 2.4;

void main()
{
    int size = imageSize(target).x;
    if (any(greaterThanEqual(gl_GlobalInvocationID.xy, uvec2(size))))
        return;
    vec3 direction = normalize(CubeDirection(gl_GlobalInvocationID, size));
    vec3 right = normalize(cross(abs(direction.y) < 0.99 ? vec3(0, 1, 0) : vec3(1, 0, 0), direction));
    vec3 up = cross(direction, right);

    // A spiral whose taps either thin out as a Gaussian does, or lie evenly and are weighted by one.
    const float SquaredReach = 9;
    vec4 sum = vec4(0);
    for (int tap = 0; tap < TapCount; ++tap)
    {
        float share = (tap + 0.5) / TapCount;
        float radius = Spread / size * sqrt(HasPicturedSky ? SquaredReach * share : -log(1 - share));
        float weight = HasPicturedSky ? exp(-SquaredReach * share) - exp(-SquaredReach) : 1;
        float angle = tap * GoldenAngle;
        vec3 light = textureLod(source, direction + (right * cos(angle) + up * sin(angle)) * radius, 0).rgb;
        sum += vec4(light, 1) * weight;
    }
    imageStore(target, ivec3(gl_GlobalInvocationID), sum / sum.a);
}

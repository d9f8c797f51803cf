#version 450

// Paints the sky into the first level of a cube.

#define SKY_SET 0
#include "Features.glsl"
#include "Maths.glsl"
#include "CubeFaces.glsl"
#include "SkyParameters.glsl"

#define sky skyParameters
#include "Sky.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 0, binding = 4, rgba16f) uniform writeonly imageCube target;

void main()
{
    int size = imageSize(target).x;
    vec3 direction = normalize(CubeDirection(gl_GlobalInvocationID, size));
    imageStore(target, ivec3(gl_GlobalInvocationID), vec4(SkyColor(direction, 2.0 / size, 0), 1));
}

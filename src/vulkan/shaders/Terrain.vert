#version 450

#include "View.glsl"
#include "Terrain.glsl"

layout(location = 0) in uvec3 cornerAndStep;
layout(location = 1) in vec2 morphDistances;

layout(location = 0) out vec3 worldPosition;
// From 0 at the first sample to 1 at the last.
layout(location = 1) out vec2 across;

const uint VerticesPerSide = 17;

// Column, height and row.
vec3 SampleAt(uvec2 vertex, ivec2 last)
{
    ivec2 place = min(ivec2(cornerAndStep.xy + vertex * cornerAndStep.z), last);
    return vec3(place.x, texelFetch(heights, place, 0).r, place.y);
}

void main()
{
    uvec2 vertex = uvec2(uint(gl_VertexIndex) % VerticesPerSide, uint(gl_VertexIndex) / VerticesPerSide);
    ivec2 last = textureSize(heights, 0) - 1;
    vec3 fine = SampleAt(vertex, last);
    vec3 coarse = SampleAt(vertex & ~1u, last);

    vec2 ground = terrain.origin.xz + fine.xz * terrain.scale.xz - terrain.lodEye.xz;
    float reach = length(vec3(ground, terrain.lodEye.y));
    float span = morphDistances.y - morphDistances.x;
    float slide = span > 0 ? Clamp01((reach - morphDistances.x) / span) : 0;
    // Exact at both ends, which mix need not be; neighbouring patches meet there.
    vec3 place = slide == 1 ? coarse : fine + (coarse - fine) * slide;

    worldPosition = terrain.origin + place * terrain.scale.xyz;
    across = place.xz / max(last, 1);
    gl_Position = viewBlock.viewProjection * vec4(worldPosition, 1);
}

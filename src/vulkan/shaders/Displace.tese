#version 450

#include "View.glsl"
#include "Material.glsl"
#include "Outline.glsl"
#include "PatchCorner.glsl"

#define VARYING out
#include "Varyings.glsl"

layout(triangles, fractional_odd_spacing, cw) in;
layout(location = 0) in PatchCorner corners[];

invariant gl_Position;

#define INTERPOLATE(field) \
    (corners[0].field * gl_TessCoord.x + corners[1].field * gl_TessCoord.y + corners[2].field * gl_TessCoord.z)

float HeightAt(vec2 uv)
{
    return textureLod(heightTexture, uv, drawBlock.heightLevel).r * materialBlock.displacement;
}

#define OF_EDGE(field) (at.x == 0 ? corners[0].field : at.y == 0 ? corners[1].field : corners[2].field)

// A point on a corner or an edge moves exactly as it does in the other triangles that have it.
vec3 Lift(vec3 normal, vec2 uv)
{
    vec3 at = gl_TessCoord;
    if (PeakOf(at) == 1)
    {
        normal = INTERPOLATE(sharedNormal);
        uv = INTERPOLATE(sharedUv);
    }
    else if (any(equal(at, vec3(0))))
    {
        vec2 weights = at.x == 0 ? at.yz : at.y == 0 ? at.zx : at.xy;
        precise vec3 edgeNormal = OF_EDGE(edgeNormals[0]) * weights.x + OF_EDGE(edgeNormals[1]) * weights.y;
        precise vec2 edgeUv = OF_EDGE(edgeUvs.xy) * weights.x + OF_EDGE(edgeUvs.zw) * weights.y;
        normal = edgeNormal;
        uv = edgeUv;
    }
    return SafeNormalize(normal) * HeightAt(uv);
}

// Tilts a normal by the slope of the heights.
vec3 FollowHeights(vec3 normal, vec2 uv)
{
    vec2 reach = exp2(drawBlock.heightLevel) / textureSize(heightTexture, 0);
    vec2 perUv = vec2(HeightAt(uv + vec2(reach.x, 0)) - HeightAt(uv - vec2(reach.x, 0)),
                      HeightAt(uv + vec2(0, reach.y)) - HeightAt(uv - vec2(0, reach.y))) / (2 * reach);
    vec3 first = corners[1].position - corners[0].position;
    vec3 second = corners[2].position - corners[0].position;
    vec3 face = cross(first, second);
    vec3 slope = cross(second, face) * dot(perUv, corners[1].uv - corners[0].uv) +
                 cross(face, first) * dot(perUv, corners[2].uv - corners[0].uv);
    return SafeNormalize(normal - slope / max(dot(face, face), 1e-30));
}

void main()
{
    vec3 normal = SafeNormalize(INTERPOLATE(normal.xyz));
    tiledUv = INTERPOLATE(uv);

    precise vec3 position = INTERPOLATE(position) + Lift(normal, tiledUv);
    worldPosition = position;
    gl_Position = viewBlock.viewProjection * vec4(position, 1);
    if (IsOutline)
        gl_Position = ProjectOutline(position, corners[0].tangent.xy);

    // A normal map shows the slopes already.
    worldNormal = vec4(HasNormalTexture ? normal : FollowHeights(normal, tiledUv), corners[0].normal.w);
    worldTangent = INTERPOLATE(tangent);
    linearTint = INTERPOLATE(tint);
}

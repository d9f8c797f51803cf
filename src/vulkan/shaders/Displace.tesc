#version 450

#include "View.glsl"
#include "Material.glsl"
#include "PatchCorner.glsl"

// Twelve points, in the order that Patches.h gives.
layout(location = 0) in vec3 worldPosition[];
layout(location = 1) in vec4 worldNormal[];
layout(location = 2) in vec4 worldTangent[];
layout(location = 3) in vec2 tiledUv[];
layout(location = 4) in vec4 linearTint[];

layout(vertices = 3) out;
layout(location = 0) out PatchCorner corners[];

// For the edge opposite a corner. Its two ends count alike, so the triangle beyond it gets the same answer.
float CountPieces(int corner)
{
    vec3 from = worldPosition[3 + (corner + 1) % 3];
    vec3 to = worldPosition[3 + (corner + 2) % 3];
    precise float pixels = distance(from, to) / MetresPerPixel(max(distance((from + to) * 0.5, viewBlock.eye), 0.01));
    return clamp(pixels / drawBlock.pixelsPerSegment, 1, materialBlock.tessellation);
}

void main()
{
    int i = gl_InvocationID;
    corners[gl_InvocationID] =
        PatchCorner(worldPosition[3 + i], worldNormal[i], worldTangent[i], tiledUv[i], linearTint[i],
                    worldNormal[3 + i].xyz, tiledUv[3 + i], vec4(tiledUv[6 + 2 * i], tiledUv[7 + 2 * i]),
                    mat2x3(worldNormal[6 + 2 * i].xyz, worldNormal[7 + 2 * i].xyz));
    if (i == 0)
    {
        vec3 pieces = vec3(CountPieces(0), CountPieces(1), CountPieces(2));
        gl_TessLevelOuter[0] = pieces.x;
        gl_TessLevelOuter[1] = pieces.y;
        gl_TessLevelOuter[2] = pieces.z;
        gl_TessLevelInner[0] = PeakOf(pieces);
    }
}

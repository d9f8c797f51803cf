#version 450

#include "UserApi.glsl"
#include "Instances.glsl"
#include "Outline.glsl"

#define VARYING out
#include "Varyings.glsl"

layout(location = 0) in uint instanceIndex;
layout(location = 1) in vec3 meshPosition;
layout(location = 2) in vec3 meshNormal;
layout(location = 3) in vec2 meshUv;
layout(location = 4) in vec4 meshTangent;
layout(location = 5) in vec4 meshColor;

// Several passes over one mesh must agree on its depth.
invariant gl_Position;

void main()
{
    mat4x3 world = FetchWorldMatrix(instanceIndex);
    VertexData vertex = VertexData(meshPosition, meshNormal, meshUv, SrgbToLinear(meshColor), world);
#ifdef CALLS_USER
    Vertex(vertex);
#endif
    worldPosition = world * vec4(vertex.position, 1);
    gl_Position = viewBlock.viewProjection * vec4(worldPosition, 1);

    // The cofactors keep a normal square to its surface under any scale, even a zero one.
    mat3 cofactors = mat3(cross(world[1], world[2]), cross(world[2], world[0]), cross(world[0], world[1]));
    float handedness = dot(world[0], cofactors[0]) < 0 ? -1 : 1;
    worldNormal = vec4(SafeNormalize(cofactors * vertex.normal) * handedness, handedness);
    worldTangent = vec4(SafeNormalize(mat3(world) * meshTangent.xyz), meshTangent.w * handedness);
    tiledUv = TileUv(vertex.uv);
    linearTint = vertex.color * materialBlock.baseColor * (IsDepthOnly ? vec4(1) : FetchInstanceColor(instanceIndex));
    if (IsOutline)
    {
        // It has no use for a tangent, which takes the shift on to Displace.tese.
        worldTangent.xy = OutlineShift(gl_InstanceIndex);
        gl_Position = ProjectOutline(worldPosition, worldTangent.xy);
    }
}

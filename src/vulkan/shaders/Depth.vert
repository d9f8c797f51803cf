#version 450

// A mesh in a shadow map, where only its positions matter.

#include "View.glsl"
#include "Material.glsl"
#include "Instances.glsl"

layout(location = 0) in uint instanceIndex;
layout(location = 1) in vec3 meshPosition;

void main()
{
    gl_Position = viewBlock.viewProjection * vec4(FetchWorldMatrix(instanceIndex) * vec4(meshPosition, 1), 1);
}

// Each MeshInstance is four texels: three rows and a colour.
layout(set = 0, binding = 1) uniform samplerBuffer instanceTexels;

// Only a skin has these.
layout(location = 6) in uvec4 meshJoints;
layout(location = 7) in vec4 meshWeights;

mat3x4 FetchRows(uint instance)
{
    int first = int(instance) * 4;
    return mat3x4(texelFetch(instanceTexels, first), texelFetch(instanceTexels, first + 1),
                  texelFetch(instanceTexels, first + 2));
}

// For this vertex. The joints of a posed instance follow it in the list.
mat4x3 FetchWorldMatrix(uint instance)
{
    uint first = instance + drawBlock.firstJoint;
    mat4x3 local = drawBlock.matrix;
    if (IsSkinned)
        local = transpose(
            FetchRows(first + meshJoints.x) * meshWeights.x + FetchRows(first + meshJoints.y) * meshWeights.y +
            FetchRows(first + meshJoints.z) * meshWeights.z + FetchRows(first + meshJoints.w) * meshWeights.w);
    else if (IsJointed)
        local = transpose(FetchRows(first));
    return transpose(FetchRows(instance)) * mat4(local);
}

vec4 FetchInstanceColor(uint instance)
{
    return SrgbToLinear(texelFetch(instanceTexels, int(instance) * 4 + 3));
}

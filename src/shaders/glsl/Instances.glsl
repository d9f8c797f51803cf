// Each MeshInstance is four texels: three rows and a colour.
layout(set = 0, binding = 1) uniform samplerBuffer instanceTexels;

// Only a skin has these.
layout(location = 6) in uvec4 meshJoints;
layout(location = 7) in uvec4 meshWeights;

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
    {
        const float FullWeight = 32768.0;
        vec4 weights = vec4(meshWeights) / FullWeight;
        local = transpose(FetchRows(first + meshJoints.x) * weights.x + FetchRows(first + meshJoints.y) * weights.y +
                          FetchRows(first + meshJoints.z) * weights.z + FetchRows(first + meshJoints.w) * weights.w);
    }
    else if (IsJointed)
        local = transpose(FetchRows(first));
    return transpose(FetchRows(instance)) * mat4(local);
}

vec4 FetchInstanceColor(uint instance)
{
    return SrgbToLinear(texelFetch(instanceTexels, int(instance) * 4 + 3));
}

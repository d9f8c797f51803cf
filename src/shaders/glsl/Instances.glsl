// Each MeshInstance is four texels: three rows and a colour.
layout(set = 0, binding = 1) uniform samplerBuffer instanceTexels;

mat4x3 FetchWorldMatrix(uint instance)
{
    int first = int(instance) * 4;
    mat3x4 rows = mat3x4(texelFetch(instanceTexels, first), texelFetch(instanceTexels, first + 1),
                         texelFetch(instanceTexels, first + 2));
    return transpose(rows) * mat4(drawBlock.matrix);
}

vec4 FetchInstanceColor(uint instance)
{
    return SrgbToLinear(texelFetch(instanceTexels, int(instance) * 4 + 3));
}

struct PatchCorner
{
    vec3 position;
    vec4 normal;
    vec4 tangent;
    vec2 uv;
    vec4 tint;
    // The rest is the same in every triangle that has this corner, or the edge opposite it, whatever seams lie there.
    vec3 sharedNormal;
    vec2 sharedUv;
    vec4 edgeUvs;
    mat2x3 edgeNormals;
};

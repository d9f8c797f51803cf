// What reaches Surface.frag. VARYING is `in` or `out`.

layout(location = 0) VARYING vec3 worldPosition;
// W is -1 if the matrix mirrors the mesh, and else 1.
layout(location = 1) VARYING vec4 worldNormal;
// Where IsLitAtCorners there is no tangent, and this holds the light of the fog.
layout(location = 2) VARYING vec4 worldTangent;
layout(location = 3) VARYING vec2 tiledUv;
layout(location = 4) VARYING vec4 linearTint;

// The twin of TerrainUniforms in DrawUniforms.h.
layout(set = 1, binding = 0, std140) uniform TerrainBlock
{
    vec3 origin;
    float reflectionIntensity;
    vec4 scale;
    vec4 lodEye;
    vec4 colorsAndRoughness[5];
    vec4 tilings[5];
} terrain;

layout(set = 1, binding = 1) uniform sampler2D heights;
layout(set = 1, binding = 2) uniform sampler2D normals;
layout(set = 1, binding = 3) uniform sampler2D blend;
layout(set = 1, binding = 4) uniform sampler2D layer0;
layout(set = 1, binding = 5) uniform sampler2D layer1;
layout(set = 1, binding = 6) uniform sampler2D layer2;
layout(set = 1, binding = 7) uniform sampler2D layer3;
layout(set = 1, binding = 8) uniform sampler2D layer4;

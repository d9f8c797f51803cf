// The twins of MaterialUniforms and DrawConstants in DrawUniforms.h.

layout(set = 1, binding = 0, std140) uniform MaterialBlock
{
    vec4 baseColor;
    vec3 emission;
    float alphaCutoff;
    vec2 tiling;
    vec2 offset;
    float metallic;
    float roughness;
    float normalStrength;
    float displacement;
    float tessellation;
    // 0 for an additive material, which hides nothing behind it; else 1.
    float hiding;
    vec4 parameters[4];
} materialBlock;

layout(set = 1, binding = 1) uniform sampler2D baseColorTexture;
layout(set = 1, binding = 2) uniform sampler2D metallicRoughnessTexture;
layout(set = 1, binding = 3) uniform sampler2D normalTexture;
layout(set = 1, binding = 4) uniform sampler2D occlusionTexture;
layout(set = 1, binding = 5) uniform sampler2D emissiveTexture;
layout(set = 1, binding = 6) uniform sampler2D heightTexture;

layout(push_constant, row_major) uniform DrawBlock
{
    mat4x3 matrix;
    vec4 color;
    float brightness;
    float reflectionIntensity;
    float outlineWidth;
    uint outlineCopies;
    float heightLevel;
    float pixelsPerSegment;
    bool upright;
    float sway;
    vec2 pivot;
    uvec2 sheet;
    float maxDistance;
    uint firstJoint;
} drawBlock;

vec2 TileUv(vec2 uv)
{
    return uv * materialBlock.tiling + materialBlock.offset;
}

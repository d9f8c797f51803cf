// What every draw of a view or a cascade shares. The twin of ViewUniforms.h.

#include "Features.glsl"
#include "Maths.glsl"

struct SunLight
{
    vec4 toLight;
    vec4 radiance;
};

// In a shadow pass, `viewProjection` is the cascade's and the rest is still the camera's.
layout(set = 0, binding = 0, std140, row_major) uniform ViewBlock
{
    mat4 viewProjection;
    vec3 eye;
    float time;
    vec3 right;
    // How many pixels a metre covers, one metre away.
    float pixelsPerMetre;
    vec3 up;
    // 1 or 0.
    float perspective;
    vec3 forward;
    uint sunCount;
    vec2 inverseSize;
    float sliceScale;
    float sliceBias;
    SunLight suns[4];

    // From the world to a map's coordinates and depth.
    mat4x3 toShadowMap[4];
    // The centre, and the inverse of the squared radius.
    vec4 cascadeSpheres[4];
    vec4 cascadeTexelSizes;
    uint cascadeCount;
    float shadowStrength;
    float shadowMapSize;
    float ambientIntensity;

    vec4 fogColor;
    float fogDensity;
    float fogStart;
    float fogFalloff;
    float fogBaseHeight;
} viewBlock;

float DepthOf(vec3 position)
{
    return dot(position - viewBlock.eye, viewBlock.forward);
}

vec3 DirectionToEye(vec3 position)
{
    return IsOrthographic ? -viewBlock.forward : SafeNormalize(viewBlock.eye - position);
}

float MetresPerPixel(float distanceFromEye)
{
    return mix(1, distanceFromEye, viewBlock.perspective) / viewBlock.pixelsPerMetre;
}

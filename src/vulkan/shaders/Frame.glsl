// What every draw of a frame shares. The twin of FrameUniforms in Frame.cpp.

const int MaxDirectionalLights = 4;

struct DirectionalLight
{
    vec4 toLight;
    vec4 radiance;
};

layout(set = 0, binding = 0, std140, row_major) uniform Frame
{
    mat4 viewProjection;
    vec3 eyePosition;
    uint lightCount;
    DirectionalLight lights[MaxDirectionalLights];
} frame;

// Zero stays zero.
vec3 SafeNormalize(vec3 v)
{
    return v * inversesqrt(max(dot(v, v), 1e-36));
}

// The twin of SkyUniforms.h.
struct SkyParameters
{
    vec4 zenith;
    vec4 horizon;
    vec4 ground;
    // Alpha is how much of it there is.
    vec4 sunset;
    vec3 toSun;
    float sunRadius;
    vec3 sunColor;
    float intensity;
    vec3 litCloud;
    float cloudCover;
    vec3 shadedCloud;
    float texelsPerRadian;
    vec2 turn;
};

// SKY_SET is the descriptor set.
layout(set = SKY_SET, binding = 0, std140) uniform SkyBlock
{
    SkyParameters skyParameters;
};

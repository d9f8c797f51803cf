// Linear light in, linear light out: the sRGB attachment does the encoding.

const vec3 SkyAmbient = vec3(0.24, 0.265, 0.31);
const vec3 GroundAmbient = vec3(0.07, 0.065, 0.06);
// Off the vertical, so that an upright box with no light on it still shows a different shade on each side.
const vec3 SkyDirection = normalize(vec3(0.4, 1, -0.2));

const float DiffuseStrength = 0.8;
const float HighlightStrength = 0.14;
const float HighlightSharpness = 40;

// Below this brightness colours are left alone.
const float ShoulderStart = 0.6;

vec3 Shade(vec3 albedo, vec3 normal, vec3 toEye)
{
    vec3 color = albedo * mix(GroundAmbient, SkyAmbient, dot(normal, SkyDirection) * 0.5 + 0.5);
    for (uint i = 0; i < frame.lightCount; ++i)
    {
        vec3 toLight = frame.lights[i].toLight.xyz;
        float highlight = pow(max(dot(normal, SafeNormalize(toLight + toEye)), 0), HighlightSharpness);
        vec3 reflected = albedo * DiffuseStrength + highlight * HighlightStrength;
        color += reflected * frame.lights[i].radiance.rgb * max(dot(normal, toLight), 0);
    }
    return color;
}

// Bends bright colours toward 1 without reaching it. All channels shrink alike, which keeps the hue.
vec3 ToneMap(vec3 color)
{
    const float Headroom = 1 - ShoulderStart;
    float peak = max(max(color.r, color.g), max(color.b, ShoulderStart));
    float excess = peak - ShoulderStart;
    return color * ((ShoulderStart + Headroom * excess / (excess + Headroom)) / peak);
}

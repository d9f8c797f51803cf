// Zero stays zero.
vec3 SafeNormalize(vec3 v)
{
    return v * inversesqrt(max(dot(v, v), 1e-36));
}

float Clamp01(float value)
{
    return clamp(value, 0, 1);
}

float Squared(float value)
{
    return value * value;
}

float PeakOf(vec3 color)
{
    return max(color.r, max(color.g, color.b));
}

// Alpha stays as it is.
vec4 SrgbToLinear(vec4 color)
{
    vec3 srgb = max(color.rgb, 0.0);
    return vec4(mix(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, lessThanEqual(srgb, vec3(0.04045))), color.a);
}

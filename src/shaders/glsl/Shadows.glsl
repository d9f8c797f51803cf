layout(set = 0, binding = 4) uniform sampler2DArrayShadow shadowMaps;

// Compares four texels and mixes the answers. The maps have one level, so the gradients do not matter.
float ShadowTap(vec2 uv, uint cascade, float depth)
{
    return textureGrad(shadowMaps, vec4(uv, cascade, depth), vec2(0), vec2(0));
}

// The weights 1 4 6 4 1, slid between texels, reach six texels each way; a tap that is placed well reads two of them.
float FilterWidely(vec3 point, uint cascade)
{
    vec2 texel = point.xy * viewBlock.shadowMapSize - 0.5;
    vec2 f = fract(texel);
    vec2 weights[3] = {5 - 4 * f, vec2(10), 1 + 4 * f};
    vec2 offsets[3] = {(4 - 3 * f) / weights[0] - 2, (4 + 2 * f) / weights[1], f / weights[2] + 2};
    float sum = 0;
    for (int y = 0; y < 3; ++y)
    {
        for (int x = 0; x < 3; ++x)
        {
            vec2 uv = (floor(texel) + 0.5 + vec2(offsets[x].x, offsets[y].y)) / viewBlock.shadowMapSize;
            sum += weights[x].x * weights[y].y * ShadowTap(uv, cascade, point.z);
        }
    }
    return sum / 256;
}

float FilterShadow(vec3 point, uint cascade)
{
    if (IsHighQuality)
        return FilterWidely(point, cascade);
    if (!IsMediumOrBetter)
        return ShadowTap(point.xy, cascade, point.z);
    vec2 reach = vec2(0.5, -0.5) / viewBlock.shadowMapSize;
    return 0.25 * (ShadowTap(point.xy + reach.xx, cascade, point.z) + ShadowTap(point.xy + reach.xy, cascade, point.z) +
                   ShadowTap(point.xy + reach.yx, cascade, point.z) + ShadowTap(point.xy + reach.yy, cascade, point.z));
}

// The square of the distance from a cascade's centre, in radii.
float CascadeReach(vec3 position, uint cascade)
{
    vec3 away = position - viewBlock.cascadeSpheres[cascade].xyz;
    return dot(away, away) * viewBlock.cascadeSpheres[cascade].w;
}

// How much of the first light reaches a point.
float SunVisibility(vec3 position, vec3 normal)
{
    // A surface clears its own shadow when it is lifted by the filter's reach times the sine of its tilt.
    const float FilterReach = IsHighQuality ? 3.0 : IsMediumOrBetter ? 2.2 : 1.5;
    vec3 toLight = viewBlock.suns[0].toLight.xyz;
    vec3 liftInTexels = normal * (FilterReach * sqrt(Clamp01(1 - Squared(dot(normal, toLight))))) + toLight * 0.75;

    vec4 reaches = vec4(CascadeReach(position, 0), CascadeReach(position, 1), 0, 0);
    if (HasManyCascades)
        reaches.zw = vec2(CascadeReach(position, 2), CascadeReach(position, 3));
    uint cascade = min(reaches.x < 1 ? 0 : reaches.y < 1 ? 1 : reaches.z < 1 ? 2 : 3, viewBlock.cascadeCount - 1);
    float shadow = 0;
    float undecided = 1;
    do
    {
        float share = undecided * Clamp01(10 - 10 * sqrt(reaches[cascade]));
        vec3 lifted = position + liftInTexels * viewBlock.cascadeTexelSizes[cascade];
        vec3 point = viewBlock.toShadowMap[cascade] * vec4(lifted, 1);
        shadow += share * (1 - FilterShadow(vec3(point.xy, Clamp01(point.z)), cascade));
        undecided -= share;
    } while (undecided > 0 && ++cascade < viewBlock.cascadeCount);
    return 1 - shadow * viewBlock.shadowStrength;
}

layout(set = 0, binding = 4) uniform sampler2DArrayShadow shadowMaps;

// A point in a shadow map.
struct Receiver
{
    vec3 point;
    uint cascade;
    // How its surface's depth changes from one texel to the next.
    vec2 slope;
};

// Compares four texels, some way from the point, and mixes the answers. Where the surface rises towards the light the
// tap rises with it, or the surface would shadow itself. The maps have one level, so the gradients do not matter.
float ShadowTap(Receiver receiver, vec2 texels)
{
    vec2 uv = IsMediumOrBetter ? receiver.point.xy + texels / viewBlock.shadowMapSize : receiver.point.xy;
    float depth = Clamp01(receiver.point.z + (IsMediumOrBetter ? max(dot(texels, receiver.slope), 0) : 0));
    return textureGrad(shadowMaps, vec4(uv, receiver.cascade, depth), vec2(0), vec2(0));
}

// The weights 1 4 6 4 1, slid between texels, cover six texels; a tap that is placed well reads two of them.
float FilterWidely(Receiver receiver)
{
    vec2 f = fract(receiver.point.xy * viewBlock.shadowMapSize - 0.5);
    vec2 weights[3] = {5 - 4 * f, vec2(10), 1 + 4 * f};
    vec2 offsets[3] = {(4 - 3 * f) / weights[0] - 2, (4 + 2 * f) / weights[1], f / weights[2] + 2};
    float sum = 0;
    for (int y = 0; y < 3; ++y)
        for (int x = 0; x < 3; ++x)
            sum += weights[x].x * weights[y].y * ShadowTap(receiver, vec2(offsets[x].x, offsets[y].y) - f);
    return sum / 256;
}

float FilterShadow(vec3 position, vec3 normal, uint cascade)
{
    mat4x3 toMap = viewBlock.toShadowMap[cascade];
    mat3 axes = transpose(mat3(toMap));
    vec3 tilt = normal * axes / vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
    const float LeastCosine = 0.05;
    vec2 slope = -tilt.xy / (max(tilt.z, LeastCosine / length(axes[2])) * viewBlock.shadowMapSize);
    Receiver receiver = Receiver(toMap * vec4(position, 1), cascade, slope);

    if (IsHighQuality)
        return FilterWidely(receiver);
    if (!IsMediumOrBetter)
        return ShadowTap(receiver, vec2(0));
    return 0.25 * (ShadowTap(receiver, vec2(-0.5, -0.5)) + ShadowTap(receiver, vec2(0.5, -0.5)) +
                   ShadowTap(receiver, vec2(-0.5, 0.5)) + ShadowTap(receiver, vec2(0.5, 0.5)));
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
    // A surface clears its own shadow when it is lifted by a tap's reach times the sine of its tilt.
    const float TapReach = 1.5;
    vec3 toLight = viewBlock.suns[0].toLight.xyz;
    vec3 liftInTexels = normal * (TapReach * sqrt(Clamp01(1 - Squared(dot(normal, toLight))))) + toLight * 0.75;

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
        shadow += share * (1 - FilterShadow(lifted, normal, cascade));
        undecided -= share;
    } while (undecided > 0 && ++cascade < viewBlock.cascadeCount);
    return 1 - shadow * viewBlock.shadowStrength;
}

// The sky without its detail, which would show through the fog as if the surface were glass. Fog is lit from above, so
// towards the ground it keeps the horizon's colour.
vec3 FogColor(vec3 direction)
{
    vec4 horizon = ambientBlock.horizon[0];
    if (IsMediumOrBetter)
    {
        horizon += ambientBlock.horizon[1] * direction.x + ambientBlock.horizon[2] * direction.z +
                   ambientBlock.horizon[3] * (direction.x * direction.z) +
                   ambientBlock.horizon[4] * (Squared(direction.x) - Squared(direction.z));
    }
    vec3 sky = mix(ambientBlock.zenith.rgb, max(horizon.rgb, 0), Squared(Squared(1 - max(direction.y, 0))));
    return HasSkyColoredFog ? sky : viewBlock.fogColor.rgb;
}

float FogDensityAt(float height)
{
    return viewBlock.fogDensity * exp(min((viewBlock.fogBaseHeight - height) * viewBlock.fogFalloff, 40));
}

// The fog's colour, and how much of a surface it hides.
vec4 FogBefore(vec3 position)
{
    vec3 ray = position - viewBlock.eye;
    float reach = max(length(ray), 1e-6);
    vec3 direction = ray / reach;
    float path = max(reach - viewBlock.fogStart, 0);

    // The mean of a density that falls exponentially from the lower end of the path.
    float rise = direction.y * path;
    float fall = max(abs(rise) * viewBlock.fogFalloff, 1e-3);
    float density = FogDensityAt(position.y - max(rise, 0)) * (fall < 0.1 ? 1 - 0.5 * fall : (1 - exp(-fall)) / fall);
    return vec4(FogColor(direction), 1 - exp(-density * path));
}

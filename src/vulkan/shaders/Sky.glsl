// The colour of the sky in any direction. The SkyParameters must already be declared as `sky`.

layout(set = SKY_SET, binding = 1) uniform sampler2D panorama;
layout(set = SKY_SET, binding = 2) uniform samplerCube skyCube;
layout(set = SKY_SET, binding = 3) uniform sampler2D noise;

vec3 TexturedSky(vec3 direction, float radiansPerPixel)
{
    vec3 turned = vec3(direction.x * sky.turn.x - direction.z * sky.turn.y, direction.y,
                       direction.x * sky.turn.y + direction.z * sky.turn.x);
    // The level is given, because derivatives jump where a panorama's ends meet.
    float level = max(log2(radiansPerPixel * sky.texelsPerRadian), 0);
    if (HasSkyCube)
        return textureLod(skyCube, turned, level).rgb;

    vec2 uv = vec2(0.5 + atan(turned.x, turned.z + 1e-20) / radians(360), acos(clamp(turned.y, -1, 1)) / radians(180));
    float margin = min(exp2(ceil(level)) * 0.5 / textureSize(panorama, 0).y, 0.5);
    return textureLod(panorama, vec2(uv.x, clamp(uv.y, margin, 1 - margin)), level).rgb;
}

vec3 ClearSky(vec3 direction)
{
    float low = Squared(1 - max(direction.y, 0));
    float facingSun = dot(direction, sky.toSun);
    vec3 color = mix(sky.zenith.rgb, sky.horizon.rgb, Squared(low));
    float glow = Squared(low) * low * mix(0.12, 1, Squared(Squared(0.5 + 0.5 * facingSun)));
    color = mix(color, sky.sunset.rgb, sky.sunset.a * glow);
    return color + sky.sunColor * (0.0012 / (1.004 - facingSun));
}

// Colour and opacity. They lie on a flat ceiling, which bends down to the horizon.
vec4 Clouds(vec3 direction)
{
    float rise = max(direction.y, 0);
    vec2 uv = direction.xz * (0.13 / (rise + 0.16)) + vec2(0.31, 0.17);
    float shape = textureLod(noise, uv, 0).r;
    // Clears the last wisps from a clear sky, and closes the last gaps in a covered one.
    float extreme = Squared(Squared(Squared(sky.cloudCover))) - Squared(Squared(Squared(1 - sky.cloudCover)));
    float thickness = shape - (1.03 - sky.cloudCover) + 0.3 * extreme;
    float shade = 0;
    if (IsMediumOrBetter)
    {
        thickness += 0.3 * (textureLod(noise, uv * 4.3, 0).g - 0.5);
        shade = 1.2 * (textureLod(noise, uv + 0.008 * sky.toSun.xz, 0).r - shape);
    }
    vec3 color = mix(sky.litCloud, sky.shadedCloud, Clamp01(1.6 * thickness - 0.1 + shade));
    return vec4(color, smoothstep(-0.15, 0.2, thickness) * smoothstep(0, 0.2, rise));
}

// `sunBrightness` is zero where the disc must not count, because the light itself gives the highlights.
vec3 ProceduralSky(vec3 direction, float radiansPerPixel, float sunBrightness)
{
    float disc = Clamp01((sky.sunRadius - distance(direction, sky.toSun)) / max(radiansPerPixel, 0.15 * sky.sunRadius));
    vec3 color = ClearSky(direction);
    vec4 clouds = HasClouds ? Clouds(direction) : vec4(0);
    color = mix(color, clouds.rgb, clouds.a);
    color += sky.sunColor * (sunBrightness * Squared(disc * (1 - clouds.a)) * Clamp01(direction.y * 200));
    return mix(color, sky.ground.rgb, 1 - Squared(Squared(1 - Clamp01(-5 * direction.y))));
}

vec3 SkyColor(vec3 direction, float radiansPerPixel, float sunBrightness)
{
    vec3 color = HasSkyPanorama || HasSkyCube ? TexturedSky(direction, radiansPerPixel)
                                              : ProceduralSky(direction, radiansPerPixel, sunBrightness);
    return clamp(color * sky.intensity, 0, 30000);
}

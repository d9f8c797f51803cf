#include "Lights.glsl"

// The sky's reflections, or the draw's own cube.
layout(set = 2, binding = 0) uniform samplerCube environmentCube;

Reflector MakeReflector(SurfaceData surface, vec3 smoothNormal)
{
    const float Smoothest = 0.06;
    const float DielectricSpecular = 0.04;
    float roughness = clamp(surface.roughness, Smoothest, 1);
    if (IsMediumOrBetter && !IsMatte)
    {
        // A surface that curves within a pixel is as good as rough; otherwise its highlights would sparkle.
        vec3 dx = dFdx(smoothNormal);
        vec3 dy = dFdy(smoothNormal);
        roughness = sqrt(sqrt(min(Squared(Squared(roughness)) + min(0.25 * (dot(dx, dx) + dot(dy, dy)), 0.1), 1)));
    }
    float metallic = IsMatte ? 0 : Clamp01(surface.metallic);
    return Reflector(surface.normal, surface.toEye, surface.color * (1 - metallic),
                     mix(vec3(DielectricSpecular), surface.color, metallic), roughness,
                     clamp(dot(surface.normal, surface.toEye), 1e-4, 1));
}

vec3 ReflectSurroundings(Reflector point, float reflectionIntensity)
{
    vec3 ambient = AmbientLight(point.normal);
    vec3 scattered = point.diffuse * ambient * viewBlock.ambientIntensity;
    if (IsMatte)
        return scattered;
    if (!HasSharpReflections)
        return mix(scattered, ambient * reflectionIntensity, point.specular);

    // A rough surface gathers its light from nearer the normal.
    vec3 direction = mix(reflect(-point.toEye, point.normal), point.normal, Squared(Squared(point.roughness)));
    vec3 mirrored = BlurredReflection(environmentCube, direction, point.roughness) * reflectionIntensity;
    return mix(scattered, mirrored, MirroredShare(point));
}

// All the light that a surface reflects to the eye. `smoothNormal` is the one without the normal map.
vec3 ShadeSurface(SurfaceData surface, vec3 smoothNormal, float reflectionIntensity)
{
    Reflector point = MakeReflector(surface, smoothNormal);
    vec3 light = ReflectDirectLights(point, surface.position, smoothNormal, gl_FragCoord.xy * viewBlock.inverseSize);
    return light + ReflectSurroundings(point, reflectionIntensity) * surface.occlusion;
}

// To what a half float holds.
vec3 LimitLight(vec3 light)
{
    return clamp(light, 0, 30000);
}

// Adds fog. What hides nothing only fades: the fog is already behind it.
vec3 CarryToEye(vec3 light, vec3 position, float hiding)
{
    if (HasFog)
    {
        vec4 fog = FogBefore(position);
        light = mix(light, fog.rgb * hiding, fog.a);
    }
    return LimitLight(light);
}

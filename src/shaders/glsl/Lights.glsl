// The part of lighting that any stage can do.

#include "Brdf.glsl"
#include "SkyLight.glsl"
#include "Fog.glsl"
#include "LocalLights.glsl"
#include "Shadows.glsl"

// `onScreen` is how far across and down the viewport the position is.
vec3 ReflectDirectLights(Reflector point, vec3 position, vec3 smoothNormal, vec2 onScreen)
{
    vec3 light = ReflectLight(point, viewBlock.suns[0].toLight.xyz) * viewBlock.suns[0].radiance.rgb;
    if (HasShadows)
        light *= SunVisibility(position, smoothNormal);
    if (HasSeveralSuns)
    {
        uint sun = 1;
        do
            light += ReflectLight(point, viewBlock.suns[sun].toLight.xyz) * viewBlock.suns[sun].radiance.rgb;
        while (++sun < viewBlock.sunCount);
    }
    if (HasLocalLights)
        light += ReflectLocalLights(point, position, onScreen);
    return light;
}

// The twin of LampUniforms in ViewUniforms.h.
struct Lamp
{
    vec4 positionAndInverseSquaredRange;
    // The cone's share of the light is dot(toLight, cone.xyz) + cone.w, clamped.
    vec4 cone;
    vec4 radiance;
};

layout(set = 0, binding = 5, std140) uniform LampBlock
{
    Lamp lamps[256];
} lampBlock;

// For each cell of the LightGrid, where its run begins and ends in this same list; then the runs.
layout(set = 0, binding = 6) readonly buffer LightGridBlock
{
    uint words[];
} lightGridBlock;

uint FindLightCell(vec3 position, vec2 onScreen)
{
    const vec3 Cells = vec3(16, 9, 24);
    float slice = log2(max(DepthOf(position), 0.001)) * viewBlock.sliceScale + viewBlock.sliceBias;
    vec3 cell = floor(clamp(vec3(onScreen * Cells.xy, slice), vec3(0), Cells - 1));
    return uint((cell.z * Cells.y + cell.y) * Cells.x + cell.x);
}

vec3 ReflectLamp(Reflector point, vec3 position, Lamp lamp)
{
    const float NearestSquared = 0.01;
    vec3 offset = lamp.positionAndInverseSquaredRange.xyz - position;
    float squared = dot(offset, offset);
    vec3 toLight = SafeNormalize(offset);
    float window = Squared(Clamp01(1 - Squared(squared * lamp.positionAndInverseSquaredRange.w)));
    float cone = smoothstep(0, 1, dot(toLight, lamp.cone.xyz) + lamp.cone.w);
    return ReflectLight(point, toLight) * lamp.radiance.rgb * (window * cone / max(squared, NearestSquared));
}

vec3 ReflectLocalLights(Reflector point, vec3 position, vec2 onScreen)
{
    uint cell = FindLightCell(position, onScreen);
    uint next = lightGridBlock.words[2 * cell];
    uint end = lightGridBlock.words[2 * cell + 1];
    vec3 sum = vec3(0);
    // Tested at the bottom, because a software device runs the whole of the round in which it leaves a loop.
    if (next < end)
    {
        do
            sum += ReflectLamp(point, position, lampBlock.lamps[lightGridBlock.words[next]]);
        while (++next < end);
    }
    return sum;
}

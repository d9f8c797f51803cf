#version 450

#include "View.glsl"
#include "SurfaceData.glsl"
#include "Lighting.glsl"
#include "Terrain.glsl"

layout(set = 0, binding = 3) uniform sampler2D noise;

layout(location = 0) in vec3 worldPosition;
layout(location = 1) in vec2 across;

layout(location = 0) out vec4 sceneColor;

// Its corner texels lie on the terrain's corners.
vec4 ReadMap(sampler2D map)
{
    vec2 size = textureSize(map, 0);
    return texture(map, (across * (size - 1) + 0.5) / size);
}

// To hide the repeats, patches of the ground take a copy that is turned and enlarged.
vec3 ReadTiles(sampler2D tiles, vec2 uv)
{
    vec3 color = texture(tiles, uv).rgb;
    if (!IsMediumOrBetter)
        return color;
    const mat2 Turn = 0.73 * mat2(0.8, 0.6, -0.6, 0.8);
    vec2 patches = texture(noise, uv * 0.043).rg;
    vec3 mixed = mix(color, texture(tiles, Turn * uv).rgb, smoothstep(0.35, 0.65, patches.g));
    return mixed * (0.9 + 0.2 * patches.r);
}

// Colour and roughness. `texel` is what the layer before has read.
vec4 ReadLayer(int index, bool hasTexture, bool sharesTiles, sampler2D tiles, inout vec3 texel)
{
    if (!sharesTiles)
        texel = hasTexture ? ReadTiles(tiles, across * terrain.tilings[index].xy) : vec3(1);
    return terrain.colorsAndRoughness[index] * vec4(texel, 1);
}

void main()
{
    vec4 shares = ReadMap(blend);
    vec3 texel = vec3(1);
    vec4 ground = ReadLayer(0, FEATURE(0), false, layer0, texel);
    ground = mix(ground, ReadLayer(1, FEATURE(1), Layer1SharesTiles, layer1, texel), shares.r);
    ground = mix(ground, ReadLayer(2, FEATURE(2), Layer2SharesTiles, layer2, texel), shares.g);
    ground = mix(ground, ReadLayer(3, FEATURE(3), Layer3SharesTiles, layer3, texel), shares.b);
    ground = mix(ground, ReadLayer(4, FEATURE(4), Layer4SharesTiles, layer4, texel), shares.a);

    vec3 normal = SafeNormalize(ReadMap(normals).xyz * 2 - 1);
    vec3 toEye = DirectionToEye(worldPosition);
    SurfaceData surface = SurfaceData(worldPosition, toEye, across, ground.rgb, 1, normal, 0, ground.a, 1, vec3(0));
    sceneColor = vec4(CarryToEye(ShadeSurface(surface, normal, terrain.reflectionIntensity), worldPosition, 1), 0);
}

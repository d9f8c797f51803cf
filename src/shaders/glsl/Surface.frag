#version 450

#include "UserApi.glsl"
#include "Lighting.glsl"

#define VARYING in
#include "Varyings.glsl"

// The scene's alpha is how much of the background still shows, so an opaque surface writes 0. A blended one writes its
// opacity, and a multisampled cut-out its coverage, and the blend state does the rest.
layout(location = 0) out vec4 sceneColor;

// 1 on a light square and 0 on a dark one. Edges are a pixel wide, and squares too small to see fade to their mean.
float PlaceholderChequer()
{
    vec2 squaresPerPixel = max(2 * fwidth(tiledUv), 1e-6);
    vec2 squaresToEdge = 2 * abs(fract(tiledUv + 0.75) - 0.5) - 0.5;
    vec2 side = clamp(2 * squaresToEdge / squaresPerPixel, -1, 1) * (1 - smoothstep(0.3, 0.9, squaresPerPixel));
    return 0.5 + 0.5 * side.x * side.y;
}

// At a horizon a pixel spans any number of repeats, and a software device's anisotropic filter would visit them all,
// for minutes. Past this many, every device reads the smallest mipmap, where the place does not matter.
vec2 LimitFootprint(vec2 uv)
{
    const float MostRepeats = 32;
    vec2 repeats = fwidth(uv);
    return uv * min(MostRepeats / max(max(repeats.x, repeats.y), 1), 1);
}

vec4 ReadBaseColor()
{
    const float DarkSquareTint = 0.72;
    vec4 color = max(linearTint, 0);
    if (HasBaseColorTexture)
        color *= texture(baseColorTexture, LimitFootprint(tiledUv));
    if (HasBaseColorTexture && IsCutout)
    {
        // Mipmaps average alpha towards the cut-off, which would thin out far leaves.
        vec2 texels = fwidth(tiledUv) * textureSize(baseColorTexture, 0);
        color.a *= 1 + 0.15 * clamp(log2(max(max(texels.x, texels.y), 1)) - 1, 0, 5);
    }
    if (IsPlaceholder)
        color.rgb *= mix(DarkSquareTint, 1, PlaceholderChequer());
    return color;
}

vec3 ApplyNormalTexture(vec3 normal, float side)
{
    vec3 bump = (texture(normalTexture, tiledUv).xyz * 255 - 128) / 127;
    vec3 tangent = SafeNormalize(worldTangent.xyz - normal * dot(normal, worldTangent.xyz));
    vec3 up = cross(normal, tangent) * (worldTangent.w * side);
    return SafeNormalize((tangent * bump.x + up * bump.y) * materialBlock.normalStrength + normal * max(bump.z, 1e-3));
}

SurfaceData ReadMaterial(vec3 smoothNormal, float side)
{
    vec4 base = ReadBaseColor();
    SurfaceData surface = SurfaceData(worldPosition, DirectionToEye(worldPosition), tiledUv, base.rgb, base.a,
                                      smoothNormal, materialBlock.metallic, materialBlock.roughness, 1, vec3(0));
    if (HasMetallicRoughnessTexture)
    {
        vec4 texel = texture(metallicRoughnessTexture, tiledUv);
        surface.roughness *= texel.g;
        surface.metallic *= texel.b;
    }
    if (HasNormalTexture)
        surface.normal = ApplyNormalTexture(smoothNormal, side);
    if (HasOcclusionTexture)
        surface.occlusion = texture(occlusionTexture, tiledUv).r;
    if (IsEmissive)
        surface.emission = materialBlock.emission;
    if (HasEmissiveTexture)
        surface.emission *= texture(emissiveTexture, tiledUv).rgb;
    return surface;
}

// With several samples, the edge of a cut-out is a ramp one pixel wide.
float CutoutCoverage(float alpha)
{
    float excess = alpha - materialBlock.alphaCutoff;
    float coverage = excess >= 0 ? 1 : 0;
    float ramp = IsMultisampled ? fwidth(alpha) : 0;
    return ramp > 1e-5 ? Clamp01(excess / ramp + 0.5) : coverage;
}

void main()
{
    // A face that is seen from behind is lit as a front would be.
    float side = IsSprite || gl_FrontFacing == worldNormal.w > 0 ? 1 : -1;
    vec3 smoothNormal = SafeNormalize(worldNormal.xyz) * side;
    SurfaceData surface = ReadMaterial(smoothNormal, side);
#ifdef CALLS_USER
    Surface(surface);
    surface.normal = SafeNormalize(surface.normal);
#endif
    float opacity = IsCutout ? CutoutCoverage(surface.alpha) : IsBlended ? Clamp01(surface.alpha) : 0;

    vec3 light = drawBlock.color.rgb;
    if (IsLitAtCorners)
    {
        light = LimitLight(surface.color + worldTangent.rgb);
    }
    else if (!IsShadowPass && !IsOutline && !IsDepthOnly)
    {
        light = IsUnlit ? surface.color : ShadeSurface(surface, smoothNormal, drawBlock.reflectionIntensity);
        light = (light + surface.emission) * (IsSprite ? drawBlock.brightness : 1);
        light = CarryToEye(light, worldPosition, IsBlended ? materialBlock.hiding : 1);
    }
    sceneColor = IsBlended ? vec4(light, materialBlock.hiding) * opacity : vec4(light, IsMultisampled ? opacity : 0);

    // Last, because derivatives are undefined after it.
    if (IsCutout && opacity == 0)
        discard;
}

#version 450

#include "View.glsl"
#include "Material.glsl"
#include "Lights.glsl"

#define VARYING out
#include "Varyings.glsl"

layout(location = 0) in vec4 positionAndRotation;
layout(location = 1) in vec2 spriteSize;
layout(location = 2) in vec4 spriteColor;
layout(location = 3) in uint frame;

// Gusts cross the field as waves, with a flutter on top.
float Wind(vec3 position)
{
    return 0.75 * sin(1.6 * viewBlock.time + dot(position.xz, vec2(0.35, 0.22))) +
           0.25 * sin(3.7 * viewBlock.time + dot(position.xz, vec2(1.9, -2.3)));
}

// Sprites are small and overlap deeply, so this is far less work than lighting each of their pixels.
void LightCorner()
{
    const vec3 Up = vec3(0, 1, 0);
    vec2 onScreen = 0.5 + vec2(0.5, -0.5) * gl_Position.xy / max(gl_Position.w, 1e-6);
    vec3 light = vec3(1);
    if (!IsUnlit)
    {
        light = ReflectDirectLights(Reflector(Up, Up, vec3(1), vec3(0), 1, 1), worldPosition, Up, onScreen) +
                AmbientLight(Up) * viewBlock.ambientIntensity;
    }
    vec4 fog = HasFog ? FogBefore(worldPosition) : vec4(0);
    linearTint.rgb *= light * (drawBlock.brightness * (1 - fog.a));
    worldTangent.rgb = fog.rgb * (fog.a * materialBlock.hiding);
}

void main()
{
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    vec3 anchor = drawBlock.matrix * vec4(positionAndRotation.xyz, 1);
    vec2 size = spriteSize;
    if (drawBlock.maxDistance > 0)
        size *= Clamp01(5 - 5 * distance(anchor, viewBlock.eye) / drawBlock.maxDistance);

    vec3 right = viewBlock.right;
    vec3 up = viewBlock.up;
    if (drawBlock.upright)
    {
        up = vec3(0, 1, 0);
        // The small part settles the way that it faces when seen from straight above.
        right = SafeNormalize(cross(DirectionToEye(anchor), up) + 1e-4 * vec3(right.x, 0, right.z));
    }

    vec2 offset = (corner - drawBlock.pivot) * size;
    offset.x += corner.y * drawBlock.sway * size.y * Wind(anchor);
    float cosine = cos(positionAndRotation.w);
    float sine = sin(positionAndRotation.w);
    worldPosition = anchor + right * (offset.x * cosine + offset.y * sine) + up * (offset.y * cosine - offset.x * sine);
    gl_Position = viewBlock.viewProjection * vec4(worldPosition, 1);

    vec2 cell = vec2(frame % drawBlock.sheet.x, frame / drawBlock.sheet.x % drawBlock.sheet.y);
    tiledUv = TileUv((cell + vec2(corner.x, 1 - corner.y)) / drawBlock.sheet);
    worldNormal = vec4(0, 1, 0, 1);
    worldTangent = vec4(right, 1);
    linearTint = SrgbToLinear(spriteColor) * drawBlock.color * materialBlock.baseColor;
    if (IsLitAtCorners)
        LightCorner();
}

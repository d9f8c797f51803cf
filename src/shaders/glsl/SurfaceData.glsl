// In the world's space, with linear colours.
struct SurfaceData
{
    vec3 position;
    vec3 toEye;
    vec2 uv;
    vec3 color;
    float alpha;
    vec3 normal;
    float metallic;
    float roughness;
    float occlusion;
    vec3 emission;
};

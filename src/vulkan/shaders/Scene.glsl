// The light that a view drew. Its alpha is how much of the background shows through.

#ifdef MULTISAMPLED
const int SampleCount = 4;
layout(set = 1, binding = 1) uniform sampler2DMS scene;

vec4 ReadScene(vec2 uv, int sampleIndex)
{
    ivec2 size = textureSize(scene);
    return texelFetch(scene, min(ivec2(uv * size), size - 1), sampleIndex);
}
#else
const int SampleCount = 1;
layout(set = 1, binding = 1) uniform sampler2D scene;

vec4 ReadScene(vec2 uv, int sampleIndex)
{
    return textureLod(scene, uv, 0);
}
#endif

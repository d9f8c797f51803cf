// The light that a view drew. Its alpha is how much of the background shows through.

#ifdef MULTISAMPLED
const int SampleCount = 4;
layout(set = 1, binding = 1) uniform sampler2DMS scene;
#define SCENE_SIZE textureSize(scene)
#else
const int SampleCount = 1;
layout(set = 1, binding = 1) uniform sampler2D scene;
#define SCENE_SIZE textureSize(scene, 0)
#endif

vec4 ReadScene(vec2 uv, int sampleIndex)
{
    return texelFetch(scene, clamp(ivec2(uv * SCENE_SIZE), ivec2(0), SCENE_SIZE - 1), sampleIndex % SampleCount);
}

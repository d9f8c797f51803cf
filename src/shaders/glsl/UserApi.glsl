// What a user's shader sees. docs/shaders.md describes it.

#include "View.glsl"
#include "Material.glsl"
#include "SurfaceData.glsl"

// In the mesh's own space.
struct VertexData
{
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec4 color;
    mat4x3 toWorld;
};

float Time()
{
    return viewBlock.time;
}

vec3 EyePosition()
{
    return viewBlock.eye;
}

vec4 Parameter(int index)
{
    return materialBlock.parameters[index];
}

#ifdef CALLS_USER
void Vertex(inout VertexData vertex);
void Surface(inout SurfaceData surface);
#endif

#include "Programs.h"

#include "PacketDraws.h"
#include "PacketOverlay.h"

namespace tenon::gpu
{
namespace
{

constexpr std::uint32_t AmbientComp[] = {
#include "Ambient.comp.inc"
};
constexpr std::uint32_t BloomExtractFrag[] = {
#include "BloomExtract.frag.inc"
};
constexpr std::uint32_t BloomSpreadFrag[] = {
#include "BloomSpread.frag.inc"
};
constexpr std::uint32_t BlurFrag[] = {
#include "Blur.frag.inc"
};
constexpr std::uint32_t CompositeFrag[] = {
#include "Composite.frag.inc"
};
constexpr std::uint32_t DepthVert[] = {
#include "Depth.vert.inc"
};
constexpr std::uint32_t DisplaceTesc[] = {
#include "Displace.tesc.inc"
};
constexpr std::uint32_t DisplaceTese[] = {
#include "Displace.tese.inc"
};
constexpr std::uint32_t LineFrag[] = {
#include "Line.frag.inc"
};
constexpr std::uint32_t LineVert[] = {
#include "Line.vert.inc"
};
constexpr std::uint32_t MeshVert[] = {
#include "Mesh.vert.inc"
};
constexpr std::uint32_t MultisampledBloomExtractFrag[] = {
#include "MultisampledBloomExtract.frag.inc"
};
constexpr std::uint32_t MultisampledCompositeFrag[] = {
#include "MultisampledComposite.frag.inc"
};
constexpr std::uint32_t OverlayFrag[] = {
#include "Overlay.frag.inc"
};
constexpr std::uint32_t OverlayVert[] = {
#include "Overlay.vert.inc"
};
constexpr std::uint32_t ReflectionsComp[] = {
#include "Reflections.comp.inc"
};
constexpr std::uint32_t ScreenVert[] = {
#include "Screen.vert.inc"
};
constexpr std::uint32_t SkyFrag[] = {
#include "Sky.frag.inc"
};
constexpr std::uint32_t SkyVert[] = {
#include "Sky.vert.inc"
};
constexpr std::uint32_t SkyCaptureComp[] = {
#include "SkyCapture.comp.inc"
};
constexpr std::uint32_t SpriteVert[] = {
#include "Sprite.vert.inc"
};
constexpr std::uint32_t SurfaceFrag[] = {
#include "Surface.frag.inc"
};
constexpr std::uint32_t TerrainFrag[] = {
#include "Terrain.frag.inc"
};
constexpr std::uint32_t TerrainVert[] = {
#include "Terrain.vert.inc"
};

using Binding = VkVertexInputBindingDescription;
using Attribute = VkVertexInputAttributeDescription;

constexpr Binding MeshBindings[] = {{0, sizeof(std::uint32_t), VK_VERTEX_INPUT_RATE_INSTANCE},
                                    {1, sizeof(Vertex), VK_VERTEX_INPUT_RATE_VERTEX}};
constexpr Attribute MeshAttributes[] = {{0, 0, VK_FORMAT_R32_UINT, 0},
                                        {1, 1, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, position)},
                                        {2, 1, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, normal)},
                                        {3, 1, VK_FORMAT_R32G32_SFLOAT, offsetof(Vertex, uv)},
                                        {4, 1, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(Vertex, tangent)},
                                        {5, 1, VK_FORMAT_R8G8B8A8_UNORM, offsetof(Vertex, color)},
                                        // The shaders declare these for every mesh, and read them only for a skin.
                                        {6, 0, VK_FORMAT_R8G8B8A8_UINT, 0},
                                        {7, 0, VK_FORMAT_R8G8B8A8_UINT, 0}};

constexpr Binding SkinBindings[] = {
    MeshBindings[0], MeshBindings[1], {2, sizeof(Influences), VK_VERTEX_INPUT_RATE_VERTEX}};
constexpr Attribute SkinAttributes[] = {MeshAttributes[0],
                                        MeshAttributes[1],
                                        MeshAttributes[2],
                                        MeshAttributes[3],
                                        MeshAttributes[4],
                                        MeshAttributes[5],
                                        {6, 2, VK_FORMAT_R16G16B16A16_UINT, offsetof(Influences, joints)},
                                        {7, 2, VK_FORMAT_R16G16B16A16_UINT, offsetof(Influences, weights)}};

constexpr Binding SpriteBindings[] = {{0, sizeof(Sprite), VK_VERTEX_INPUT_RATE_INSTANCE}};
constexpr Attribute SpriteAttributes[] = {{0, 0, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(Sprite, position)},
                                          {1, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(Sprite, size)},
                                          {2, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(Sprite, color)},
                                          {3, 0, VK_FORMAT_R32_UINT, offsetof(Sprite, frame)}};

constexpr Binding TerrainBindings[] = {{0, sizeof(TerrainPatch), VK_VERTEX_INPUT_RATE_INSTANCE}};
constexpr Attribute TerrainAttributes[] = {{0, 0, VK_FORMAT_R32G32B32_UINT, offsetof(TerrainPatch, column)},
                                           {1, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(TerrainPatch, morphStart)}};

constexpr Binding LineBindings[] = {{0, sizeof(LineVertex), VK_VERTEX_INPUT_RATE_VERTEX}};
constexpr Attribute LineAttributes[] = {{0, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(LineVertex, position)},
                                        {1, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(LineVertex, color)}};

constexpr Binding OverlayBindings[] = {{0, sizeof(OverlayVertex), VK_VERTEX_INPUT_RATE_VERTEX}};
constexpr Attribute OverlayAttributes[] = {{0, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(OverlayVertex, position)},
                                           {1, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(OverlayVertex, uv)},
                                           {2, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(OverlayVertex, color)}};

} // namespace

void AddSkin(VertexInput& meshInput)
{
    meshInput.bindings = SkinBindings;
    meshInput.attributes = SkinAttributes;
}

ProgramCode GetCode(Program program)
{
    switch (program)
    {
    case Program::Mesh: return {MeshVert, SurfaceFrag, {MeshBindings, MeshAttributes}};
    case Program::DisplacedMesh:
        return {MeshVert,
                SurfaceFrag,
                {MeshBindings, MeshAttributes, VK_PRIMITIVE_TOPOLOGY_PATCH_LIST},
                DisplaceTesc,
                DisplaceTese};
    case Program::MeshDepth: return {DepthVert, {}, {MeshBindings, MeshAttributes}};
    case Program::Sprite:
        return {SpriteVert, SurfaceFrag, {SpriteBindings, SpriteAttributes, VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP}};
    case Program::Terrain: return {TerrainVert, TerrainFrag, {TerrainBindings, TerrainAttributes}};
    case Program::Line: return {LineVert, LineFrag, {LineBindings, LineAttributes, VK_PRIMITIVE_TOPOLOGY_LINE_LIST}};
    case Program::Overlay: return {OverlayVert, OverlayFrag, {OverlayBindings, OverlayAttributes}};
    case Program::Sky: return {SkyVert, SkyFrag};
    case Program::BloomExtract: return {ScreenVert, BloomExtractFrag};
    case Program::MultisampledBloomExtract: return {ScreenVert, MultisampledBloomExtractFrag};
    case Program::Blur: return {ScreenVert, BlurFrag};
    case Program::BloomSpread: return {ScreenVert, BloomSpreadFrag};
    case Program::Composite: return {ScreenVert, CompositeFrag};
    case Program::MultisampledComposite: return {ScreenVert, MultisampledCompositeFrag};
    case Program::SkyCapture: return {.compute = SkyCaptureComp};
    case Program::Reflections: return {.compute = ReflectionsComp};
    case Program::Ambient: return {.compute = AmbientComp};
    }
    return {};
}

} // namespace tenon::gpu

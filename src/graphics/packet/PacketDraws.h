#pragma once

#include "MaterialData.h"
#include "MeshData.h"

#include <tenon/graphics/RasterModes.h>
#include <tenon/graphics/ViewModes.h>

#include <variant>

namespace tenon
{

/// A run of items in one of the packet's lists.
struct Range
{
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    bool operator==(const Range&) const = default;
};

/// One that is posed is followed in its list by one more for each joint, whose matrix leads to the instance's space.
struct MeshInstance
{
    Matrix3x4 world;
    /// Multiplies the material's base colour.
    Color color;
};

enum class MeshStyle : std::uint8_t
{
    Surface,
    /// Cut finer near the eye, and moved by the material's height texture.
    Tessellated,
    /// Flat and unlit, and wider on every side than the mesh; the stencil leaves only its rim.
    Outline,
    /// The outline of the Tessellated style.
    TessellatedOutline
};

constexpr bool IsOutline(MeshStyle style)
{
    return style == MeshStyle::Outline || style == MeshStyle::TessellatedOutline;
}

/// One draw call: instances that share a mesh, a material and a state.
struct MeshDraw
{
    static constexpr std::uint8_t MaxOutlineMark = 127;

    std::shared_ptr<const MeshData> mesh;
    /// In FramePacket::materials.
    std::uint32_t material = 0;
    /// In FramePacket::instanceIndices.
    Range instances;
    /// Applied before each instance's matrix.
    Matrix3x4 local;
    /// Unless it is zero, the joint that lies this far after each instance takes the place of `local`. A mesh's
    /// influences count on from that one.
    std::uint32_t firstJoint = 0;
    MeshStyle style = MeshStyle::Surface;
    DepthStencilState depthStencil = DepthStencilState::Default;
    FillMode fillMode = FillMode::Solid;
    CullMode cullMode = CullMode::Back;
    /// Already reversed where the matrices mirror the mesh.
    bool frontCounterClockwise = false;
    bool receivesShadows = true;
    /// A cube that views drew into, to be reflected in place of the sky; or null.
    SharedTexture environment;
    Color outlineColor;
    /// In pixels.
    float outlineWidth = 0;
    /// Unless it is zero, a surface leaves it in the stencil, apart from the mark of WriteStencil, and an outline keeps
    /// off the pixels that have the same.
    std::uint8_t outlineMark = 0;
    /// Draws no colour, and takes no notice of its instances' alpha.
    bool depthOnly = false;
};

/// A particle or a billboard.
struct Sprite
{
    Vec3 position;
    /// Clockwise on the screen, in radians.
    float rotation = 0;
    /// In metres, whatever the draw's matrix.
    Vec2 size = Vec2::One;
    PackedColor color;
    /// Which cell of the sheet, row by row from the top left.
    std::uint32_t frame = 0;
};

/// One draw call of quads that turn to the camera. Lit ones are shaded as if they faced up, like the ground beneath.
struct SpriteDraw
{
    /// Sprites that outlast the frame, of which a renderer keeps an upload. If null, FramePacket::sprites.
    std::shared_ptr<const std::vector<Sprite>> lasting;
    Range sprites;
    std::uint32_t material = 0;
    /// Places their positions.
    Matrix3x4 world;
    Facing facing = Facing::Camera;
    /// The point of the quad that is at the position: (0, 0) is its bottom left, (1, 1) its top right.
    Vec2 pivot{0.5f, 0.5f};
    /// Multiplies each sprite's colour.
    Color color;
    /// Scales the light that they give off or reflect; above 1 they bloom.
    float brightness = 1;
    std::uint32_t sheetColumns = 1;
    std::uint32_t sheetRows = 1;
    /// How far the top edge waves with FramePacket::time, as a share of the height.
    float sway = 0;
    /// They shrink away over the last fifth of this distance from the eye. Zero means no limit.
    float maxDistance = 0;
};

/// A square of Cells by Cells cells, each `step` samples wide, split along the diagonal from (x, z) to (x + 1, z + 1).
/// Between the two distances, a vertex with an odd column or row slides, with its height, to the even one below, until
/// the patch equals one with twice the step. Samples beyond the last row or column are clamped to it.
struct TerrainPatch
{
    static constexpr std::uint32_t Cells = 16;

    std::uint32_t column = 0;
    std::uint32_t row = 0;
    std::uint32_t step = 1;
    float morphStart = 0;
    float morphEnd = 0;
};

struct TerrainLayerData
{
    SharedTexture texture;
    Color color;
    /// Repeats across the whole terrain.
    Vec2 tiling = Vec2::One;
    float roughness = 1;
};

/// One draw call of terrain patches. In all its textures, columns run along +X and rows along +Z.
struct TerrainDraw
{
    static constexpr std::size_t LayerCount = 5;

    /// R32F.
    SharedTexture heights;
    /// Rgba8, a texel for each sample: the normal in the world, from -1 to 1 as 0 to 255.
    SharedTexture normals;
    /// Rgba8, of any size. Starting from layer 0, its red, green, blue and alpha mix in layers 1 to 4, in that order.
    SharedTexture blend;
    std::array<TerrainLayerData, LayerCount> layers;
    /// A sample is at origin + (column, height, row) * scale.
    Vec3 origin;
    Vec3 scale = Vec3::One;
    /// A vertex's distance, for sliding, is the length of (x - lodEye.x, lodEye.y, z - lodEye.z), before it slides.
    Vec3 lodEye;
    /// In FramePacket::terrainPatches.
    Range patches;
    FillMode fillMode = FillMode::Solid;
};

struct LineVertex
{
    Vec3 position;
    PackedColor color;
};

/// Unlit, blended lines in the world, without fog.
struct LineDraw
{
    /// In FramePacket::lineVertices, two for each line.
    Range vertices;
    bool testsDepth = true;
};

using Draw = std::variant<MeshDraw, SpriteDraw, TerrainDraw, LineDraw>;

} // namespace tenon

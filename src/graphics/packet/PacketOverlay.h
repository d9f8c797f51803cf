#pragma once

#include "PackedColor.h"
#include "PacketDraws.h"

namespace tenon
{

struct OverlayVertex
{
    /// In pixels from the screen's bottom left.
    Vec2 position;
    /// From the texture's top left.
    Vec2 uv;
    PackedColor color;
};

/// One draw call.
struct OverlayBatch
{
    /// Flat; null is white.
    SharedTexture texture;
    TextureFilter filter = TextureFilter::Smooth;
    /// The texture's alpha is how much of each pixel a letter covers.
    bool isText = false;
    /// In Overlay::vertices, three to a triangle.
    Range vertices;
};

/// Flat triangles that are blended, in order, over the finished screen at its full resolution.
struct Overlay
{
    std::vector<OverlayVertex> vertices;
    std::vector<OverlayBatch> batches;
};

} // namespace tenon

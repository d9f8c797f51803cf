#pragma once

#include <tenon/assets/SurfaceModes.h>

#include <memory>
#include <vector>

namespace tenon
{

enum class TexelFormat : std::uint8_t
{
    /// Its use decides the colour space: sRGB for colours, linear for normals and other measures.
    Rgba8,
    /// Linear, as half floats.
    Rgba16F,
    /// One float, as for heights.
    R32F
};

/// An image without its mipmaps. It never changes once shared, so a renderer may keep an upload of it.
struct TextureData
{
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    TexelFormat format = TexelFormat::Rgba8;
    /// Six square faces, one after another: +X, -X, +Y, -Y, +Z, -Z, each laid out as Vulkan samples it.
    bool isCube = false;
    /// It has no texels: views draw into it, and the renderer keeps the picture for as long as this lives.
    bool isTarget = false;
    /// Row after row from the top left.
    std::vector<std::uint8_t> texels;
};

using SharedTexture = std::shared_ptr<const TextureData>;

} // namespace tenon

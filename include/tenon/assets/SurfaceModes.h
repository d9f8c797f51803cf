#pragma once

#include <cstdint>

namespace tenon
{

/// What a material's alpha does.
enum class BlendMode : std::uint8_t
{
    Opaque,
    /// Opaque where alpha reaches the cut-off, and absent elsewhere.
    Cutout,
    /// Mixed with what is behind, furthest first.
    Transparent,
    /// Added to what is behind, times alpha.
    Additive
};

enum class TextureWrap : std::uint8_t
{
    Repeat,
    Clamp,
    Mirror
};

enum class TextureFilter : std::uint8_t
{
    Smooth,
    /// Square texels from close by, as for pixel art.
    Nearest
};

} // namespace tenon

#pragma once

#include <cstdint>

namespace tenon
{

enum class FillMode : std::uint8_t
{
    Solid,
    Wireframe
};

/// Which side of a triangle is left out. The front is the side from which its corners run clockwise.
enum class CullMode : std::uint8_t
{
    Back,
    Front,
    None
};

/// Each tests depth and writes it, unless it says otherwise. A blended material never writes depth.
enum class DepthStencilState : std::uint8_t
{
    Default,
    /// Also marks the pixels that it draws.
    WriteStencil,
    /// Draws only on unmarked pixels.
    OutsideStencil,
    /// Draws only on marked pixels.
    InsideStencil,
    NoDepthWrite,
    /// Draws over everything, and writes no depth.
    NoDepthTest
};

} // namespace tenon

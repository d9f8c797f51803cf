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

} // namespace tenon

#pragma once

#include "SphereCulling.h"

namespace tenon::detail
{

/// A box in an object's own space.
struct alignas(16) LocalBox
{
    Vec3 center;
    /// In metres of the world, on every side.
    float margin = 0;
    Vec3 halfSize;
    float unused = 0;
};

/// Boxes and the matrices that place them. Both lists go on, with valid pointers, for SphereList::Padding more.
struct PlacedBoxes
{
    const LocalBox* const* boxes;
    const Matrix3x4* const* matrices;
    std::size_t count;
};

/// Appends a sphere for each box, less its layer. It reaches the furthest corner, or a little beyond if the matrix
/// shears the box. Adds 1 to the entry of `mirrored`, which is padded too, for each matrix that mirrors.
void AppendSpheres(const PlacedBoxes& placed, SphereList& spheres, std::uint32_t* mirrored);

} // namespace tenon::detail

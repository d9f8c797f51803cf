#pragma once

#include <tenon/core/Matrix.h>

#include <algorithm>

namespace tenon
{

/// The part of the world that a camera sees.
class Frustum
{
public:
    explicit Frustum(const Matrix4x4& viewProjection)
    {
        const auto& [x, y, z, w] = viewProjection.rows;
        _planes = {w + x, w - x, w + y, w - y, z, w - z};
        for (Vec4& plane : _planes)
            plane = plane * (1 / plane.Xyz().Length());
    }

    /// May say yes of a sphere just outside a corner, and never no of one inside.
    bool MaySee(const Vec3& center, float radius) const
    {
        return std::ranges::none_of(_planes,
                                    [&](const Vec4& plane) { return Vec4::Dot(plane, {center, 1}) < -radius; });
    }

private:
    /// Unit normals that point inwards.
    std::array<Vec4, 6> _planes;
};

} // namespace tenon

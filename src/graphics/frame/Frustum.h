#pragma once

#include <tenon/core/Bounds.h>

#include <algorithm>

namespace tenon::detail
{

/// The part of the world that a view sees.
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

    /// For shadows, whose casters may be any distance towards the light.
    Frustum WithoutNearPlane() const
    {
        Frustum open = *this;
        open._planes.back() = _planes.front();
        return open;
    }

    /// Unit normals that point inwards.
    const std::array<Vec4, 6>& GetPlanes() const { return _planes; }

    /// These may say yes of a shape just outside a corner, and never no of one inside.
    bool MaySee(const Vec3& center, float radius) const
    {
        return std::ranges::all_of(_planes,
                                   [&](const Vec4& plane) { return Vec4::Dot(plane, {center, 1}) >= -radius; });
    }

    bool MaySee(const Bounds& box) const
    {
        const Vec4 center(box.GetCenter(), 1);
        const Vec3 reach = box.GetSize() / 2;
        const auto isPartlyInside = [&](const Vec4& plane)
        { return Vec4::Dot(plane, center) >= -Vec3::Dot(Vec3::Abs(plane.Xyz()), reach); };
        return !box.IsEmpty() && std::ranges::all_of(_planes, isPartlyInside);
    }

private:
    std::array<Vec4, 6> _planes;
};

/// Zero from inside it.
inline float DistanceTo(const Bounds& box, const Vec3& point)
{
    return Vec3::Distance(point, Vec3::Max(box.min, Vec3::Min(point, box.max)));
}

inline Bounds Widened(const Bounds& box, float margin)
{
    return box.IsEmpty() ? box : Bounds{box.min - Vec3::One * margin, box.max + Vec3::One * margin};
}

} // namespace tenon::detail

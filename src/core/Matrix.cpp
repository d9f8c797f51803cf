#include <tenon/core/Matrix.h>

#include <algorithm>

namespace tenon
{

Matrix3x4 Matrix3x4::Inverse() const
{
    const float factor = 1 / Determinant();
    const auto row = [&](const Vec3& axis, const Vec3& next, const Vec3& last)
    {
        const Vec3 linear = std::isfinite(factor)
                                ? Vec3::Cross(next, last) * factor
                                : axis * (std::isnormal(axis.LengthSquared()) ? 1 / axis.LengthSquared() : 0);
        return Vec4{linear, -Vec3::Dot(linear, GetTranslation())};
    };
    const Vec3 x = GetAxisX();
    const Vec3 y = GetAxisY();
    const Vec3 z = GetAxisZ();
    return {{row(x, y, z), row(y, z, x), row(z, x, y)}};
}

void Matrix3x4::Decompose(Vec3& position, Quat& rotation, Vec3& scale, const Vec3& preferredSigns) const
{
    std::array axes{GetAxisX(), GetAxisY(), GetAxisZ()};
    std::array sizes{preferredSigns.x, preferredSigns.y, preferredSigns.z};
    for (std::size_t i = 0; i < 3; ++i)
    {
        sizes[i] = std::copysign(axes[i].Length(), sizes[i]);
        axes[i] = sizes[i] != 0 ? axes[i] / sizes[i] : Vec3::Zero;
    }
    // A flattened axis has no direction of its own, and takes the one that the other two leave.
    for (std::size_t i = 0; i < 3; ++i)
        if (axes[i] == Vec3::Zero)
            axes[i] = Vec3::Cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);

    if (Vec3::Dot(axes[0], Vec3::Cross(axes[1], axes[2])) < 0)
    {
        // The small steps settle a tie in favour of X, then Y, whatever the rounding.
        const std::array alignment{axes[0].x, axes[1].y + 1e-4f, axes[2].z + 2e-4f};
        const auto mirrored = static_cast<std::size_t>(std::ranges::min_element(alignment) - alignment.begin());
        axes[mirrored] = -axes[mirrored];
        sizes[mirrored] = -sizes[mirrored];
    }
    position = GetTranslation();
    rotation = Quat::LookRotation(axes[2], axes[1]);
    scale = {sizes[0], sizes[1], sizes[2]};
}

Matrix4x4 Matrix4x4::Perspective(float verticalDegrees, float aspect, float nearClip, float farClip)
{
    const float zoom = 1 / std::tan(verticalDegrees * Mathf::Deg2Rad / 2);
    const float depth = nearClip / (farClip - nearClip);
    return {{Vec4{zoom / aspect, 0, 0, 0}, Vec4{0, zoom, 0, 0}, Vec4{0, 0, -depth, farClip * depth}, Vec4{0, 0, 1, 0}}};
}

Matrix4x4 Matrix4x4::Orthographic(float halfHeight, float aspect, float nearClip, float farClip)
{
    const float zoom = 1 / halfHeight;
    const float depth = 1 / (farClip - nearClip);
    return {{Vec4{zoom / aspect, 0, 0, 0}, Vec4{0, zoom, 0, 0}, Vec4{0, 0, -depth, farClip * depth}, Vec4{0, 0, 0, 1}}};
}

} // namespace tenon

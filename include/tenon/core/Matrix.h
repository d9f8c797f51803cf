#pragma once

#include <tenon/core/Quat.h>

#include <array>
#include <bit>

namespace tenon
{

/// An affine transform of column vectors, stored as three rows. The fourth row is always (0, 0, 0, 1).
struct alignas(16) Matrix3x4
{
    std::array<Vec4, 3> rows{Vec4{1, 0, 0, 0}, Vec4{0, 1, 0, 0}, Vec4{0, 0, 1, 0}};

    /// Scale, then rotate, then translate.
    [[gnu::always_inline]] static constexpr Matrix3x4 Compose(const Vec3& position, const Quat& q, const Vec3& scale)
    {
        const float x2 = q.x + q.x;
        const float y2 = q.y + q.y;
        const float z2 = q.z + q.z;
        const float xx = q.x * x2;
        const float yy = q.y * y2;
        const float zz = q.z * z2;
        const float xy = q.x * y2;
        const float xz = q.x * z2;
        const float yz = q.y * z2;
        const float wx = q.w * x2;
        const float wy = q.w * y2;
        const float wz = q.w * z2;
        return {{Vec4{(1 - (yy + zz)) * scale.x, (xy - wz) * scale.y, (xz + wy) * scale.z, position.x},
                 Vec4{(xy + wz) * scale.x, (1 - (xx + zz)) * scale.y, (yz - wx) * scale.z, position.y},
                 Vec4{(xz - wy) * scale.x, (yz + wx) * scale.y, (1 - (xx + yy)) * scale.z, position.z}}};
    }

    constexpr Vec3 GetAxisX() const { return {rows[0].x, rows[1].x, rows[2].x}; }
    constexpr Vec3 GetAxisY() const { return {rows[0].y, rows[1].y, rows[2].y}; }
    constexpr Vec3 GetAxisZ() const { return {rows[0].z, rows[1].z, rows[2].z}; }
    constexpr Vec3 GetTranslation() const { return {rows[0].w, rows[1].w, rows[2].w}; }

    constexpr Vec3 TransformPoint(const Vec3& point) const { return TransformVector(point) + GetTranslation(); }

    constexpr Vec3 TransformVector(const Vec3& v) const
    {
        return {Vec3::Dot(rows[0].Xyz(), v), Vec3::Dot(rows[1].Xyz(), v), Vec3::Dot(rows[2].Xyz(), v)};
    }

    /// Negative for a mirror image.
    constexpr float Determinant() const { return Vec3::Dot(GetAxisX(), Vec3::Cross(GetAxisY(), GetAxisZ())); }

    /// If it flattens space, the result projects onto the axes that are left, and gives zero along the others.
    Matrix3x4 Inverse() const;

    /// The reverse of Compose; shear is dropped. Each axis of `scale` keeps the sign it has in `preferredSigns` if
    /// the matrix allows. If it does not, the axis that points most against its own direction changes sign, X first.
    void Decompose(Vec3& position, Quat& rotation, Vec3& scale, const Vec3& preferredSigns = Vec3::One) const;

    /// `m` first, then this.
    [[gnu::always_inline]] Matrix3x4 operator*(const Matrix3x4& m) const
    {
        // The compiler's own vector type: one register on every processor, which it does not find for itself here.
        using Row [[gnu::vector_size(sizeof(Vec4))]] = float;
        const auto x = std::bit_cast<Row>(m.rows[0]);
        const auto y = std::bit_cast<Row>(m.rows[1]);
        const auto z = std::bit_cast<Row>(m.rows[2]);
        const auto& [a, b, c] = rows;
        return {{std::bit_cast<Vec4>((x * a.x + y * a.y) + (z * a.z + Row{0, 0, 0, a.w})),
                 std::bit_cast<Vec4>((x * b.x + y * b.y) + (z * b.z + Row{0, 0, 0, b.w})),
                 std::bit_cast<Vec4>((x * c.x + y * c.y) + (z * c.z + Row{0, 0, 0, c.w}))}};
    }

    constexpr bool operator==(const Matrix3x4&) const = default;
};

/// A projective transform of column vectors, stored as four rows.
struct alignas(16) Matrix4x4
{
    std::array<Vec4, 4> rows{Vec4{1, 0, 0, 0}, Vec4{0, 1, 0, 0}, Vec4{0, 0, 1, 0}, Vec4{0, 0, 0, 1}};

    static constexpr Matrix4x4 From(const Matrix3x4& m)
    {
        return {{m.rows[0], m.rows[1], m.rows[2], Vec4{0, 0, 0, 1}}};
    }

    /// Looks along +Z. Clip space has +Y up, and depth from 1 at the near plane to 0 at the far one, which spreads
    /// a float depth buffer's precision evenly.
    static Matrix4x4 Perspective(float verticalDegrees, float aspect, float nearClip, float farClip);
    /// The same clip space as Perspective.
    static Matrix4x4 Orthographic(float halfHeight, float aspect, float nearClip, float farClip);

    constexpr Vec4 operator*(const Vec4& v) const
    {
        return {Vec4::Dot(rows[0], v), Vec4::Dot(rows[1], v), Vec4::Dot(rows[2], v), Vec4::Dot(rows[3], v)};
    }

    /// `m` first, then this.
    constexpr Matrix4x4 operator*(const Matrix4x4& m) const
    {
        const auto product = [&m](const Vec4& row)
        { return m.rows[0] * row.x + m.rows[1] * row.y + m.rows[2] * row.z + m.rows[3] * row.w; };
        return {{product(rows[0]), product(rows[1]), product(rows[2]), product(rows[3])}};
    }

    constexpr bool operator==(const Matrix4x4&) const = default;
};

} // namespace tenon

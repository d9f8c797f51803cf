#include "MeshMath.h"

#include <algorithm>

namespace tenon
{
namespace
{

/// Also for vectors so short or long that their square does not fit a float.
Vec3 DirectionOr(const Vec3& vector, const Vec3& fallback)
{
    const Vec3 size = Vec3::Abs(vector);
    const float longest = std::max({size.x, size.y, size.z});
    return longest > 0 && IsFinite(vector) ? (vector / longest).Normalized() : fallback;
}

Vec3 AnyPerpendicular(const Vec3& normal)
{
    return DirectionOr(Vec3::Cross(normal, std::abs(normal.y) < 0.9f ? Vec3::Up : Vec3::Forward), Vec3::Right);
}

} // namespace

bool IsFinite(const Vec2& value)
{
    return std::isfinite(value.x) && std::isfinite(value.y);
}

bool IsFinite(const Vec3& value)
{
    return std::isfinite(value.x) && std::isfinite(value.y) && std::isfinite(value.z);
}

Bounds BoundsOf(std::span<const Vertex> vertices)
{
    Bounds bounds;
    for (const Vertex& vertex : vertices)
        bounds.Encapsulate(vertex.position);
    return bounds;
}

void ComputeNormals(MeshData& mesh)
{
    for (Vertex& vertex : mesh.vertices)
        vertex.normal = Vec3::Zero;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3)
    {
        Vertex& a = mesh.vertices[mesh.indices[first]];
        Vertex& b = mesh.vertices[mesh.indices[first + 1]];
        Vertex& c = mesh.vertices[mesh.indices[first + 2]];
        const Vec3 normal = Vec3::Cross(b.position - a.position, c.position - a.position);
        for (Vertex* corner : {&a, &b, &c})
            corner->normal += normal;
    }
    for (Vertex& vertex : mesh.vertices)
        vertex.normal = DirectionOr(vertex.normal, Vec3::Up);
}

void ComputeTangents(MeshData& mesh)
{
    struct Axes
    {
        Vec3 right;
        Vec3 up;
    };

    std::vector<Axes> sums(mesh.vertices.size());
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3)
    {
        const std::span corners = std::span(mesh.indices).subspan(first, 3);
        const Vertex& origin = mesh.vertices[corners[0]];
        const Vec3 edge1 = mesh.vertices[corners[1]].position - origin.position;
        const Vec3 edge2 = mesh.vertices[corners[2]].position - origin.position;
        const Vec2 uv1 = mesh.vertices[corners[1]].uv - origin.uv;
        const Vec2 uv2 = mesh.vertices[corners[2]].uv - origin.uv;
        const float turn = uv1.x * uv2.y - uv2.x * uv1.y;
        if (turn == 0)
            continue;
        const float weight = std::copysign(Vec3::Cross(edge1, edge2).Length(), turn);
        const Vec3 right = DirectionOr(edge1 * uv2.y - edge2 * uv1.y, Vec3::Zero) * weight;
        const Vec3 up = DirectionOr(edge1 * uv2.x - edge2 * uv1.x, Vec3::Zero) * weight;
        for (const std::uint32_t corner : corners)
        {
            sums[corner].right += right;
            sums[corner].up += up;
        }
    }
    for (std::size_t i = 0; i < sums.size(); ++i)
    {
        Vertex& vertex = mesh.vertices[i];
        const Vec3 right = DirectionOr(sums[i].right, Vec3::Zero);
        const Vec3 inSurface = right - vertex.normal * Vec3::Dot(vertex.normal, right);
        const Vec3 tangent = inSurface.Length() > 1e-3f ? inSurface.Normalized() : AnyPerpendicular(vertex.normal);
        vertex.tangent = {tangent, Vec3::Dot(Vec3::Cross(vertex.normal, tangent), sums[i].up) > 0 ? 1.0f : -1.0f};
    }
}

Vec3 TransformNormal(const Matrix3x4& matrix, const Vec3& normal)
{
    const Vec3 x = matrix.GetAxisX();
    const Vec3 y = matrix.GetAxisY();
    const Vec3 z = matrix.GetAxisZ();
    const Vec3 turned = Vec3::Cross(y, z) * normal.x + Vec3::Cross(z, x) * normal.y + Vec3::Cross(x, y) * normal.z;
    return DirectionOr(matrix.Determinant() < 0 ? -turned : turned, normal);
}

void AppendTransformed(MeshData& mesh, const MeshData& part, const Matrix3x4& matrix)
{
    const bool isMirrored = matrix.Determinant() < 0;
    const auto base = static_cast<std::uint32_t>(mesh.vertices.size());
    for (Vertex vertex : part.vertices)
    {
        vertex.position = matrix.TransformPoint(vertex.position);
        vertex.normal = TransformNormal(matrix, vertex.normal);
        vertex.tangent = {DirectionOr(matrix.TransformVector(vertex.tangent.Xyz()), Vec3::Right),
                          isMirrored ? -vertex.tangent.w : vertex.tangent.w};
        mesh.vertices.push_back(vertex);
        mesh.bounds.Encapsulate(vertex.position);
    }
    for (std::size_t first = 0; first < part.indices.size(); first += 3)
        for (const std::size_t corner : {0U, isMirrored ? 2U : 1U, isMirrored ? 1U : 2U})
            mesh.indices.push_back(base + part.indices[first + corner]);
}

} // namespace tenon

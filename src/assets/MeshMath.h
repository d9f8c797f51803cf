#pragma once

#include "MeshData.h"

#include <span>

namespace tenon
{

bool IsFinite(const Vec2& value);
bool IsFinite(const Vec3& value);

Bounds BoundsOf(std::span<const Vertex> vertices);

/// Each vertex gets the mean of its triangles' normals, weighted by their areas.
void ComputeNormals(MeshData& mesh);

/// From the normals and texture coordinates. Where those give no direction, any that lies in the surface.
void ComputeTangents(MeshData& mesh);

/// Adds a transformed copy of `part`, whose fronts stay its fronts even in a mirror. The bounds are kept up.
void AppendTransformed(MeshData& mesh, const MeshData& part, const Matrix3x4& matrix);

/// Of unit length, and right under any scale.
Vec3 TransformNormal(const Matrix3x4& matrix, const Vec3& normal);

} // namespace tenon

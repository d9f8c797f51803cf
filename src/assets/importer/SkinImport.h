#pragma once

#include "MeshData.h"

#include <span>

struct aiMesh;

namespace tenon::importer
{

/// The four heaviest bones of each vertex, by their places in the mesh's list; a vertex with none follows the first.
/// Throws an Error if there are too many bones.
std::vector<Influences> ReadInfluences(const aiMesh& mesh);

/// Numbers anew the joints that have weight, and returns the old number of each.
std::vector<std::uint16_t> DropUnusedJoints(MeshData& skin);

/// A plain mesh, moved by a matrix for each joint.
MeshData PoseSkin(const MeshData& skin, std::span<const Matrix3x4> joints);

} // namespace tenon::importer

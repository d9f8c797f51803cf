#pragma once

#include "MaterialImport.h"

#include <functional>

namespace tenon::importer
{

/// From a bone's name to its pose at rest, in the space of the mesh's node.
using BonePoses = std::function<Matrix3x4(const std::string& bone)>;

/// In Tenon's space, with normals, tangents and bounds, and ordered for the GPU. Points and lines are left out.
/// Throws an Error if it is damaged.
MeshData ImportMesh(const SourceScene& source, const aiMesh& mesh, const VertexRecipe& recipe, const BonePoses& poses);

} // namespace tenon::importer

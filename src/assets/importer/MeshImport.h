#pragma once

#include "MaterialImport.h"

namespace tenon::importer
{

/// In Tenon's space, with normals, tangents and bounds, and ordered for the GPU. Points and lines are left out. A skin
/// is as it was bound, and its influences count in the mesh's bones. Throws an Error if it is damaged.
MeshData ImportMesh(const SourceScene& source, const aiMesh& mesh, const VertexRecipe& recipe);

} // namespace tenon::importer

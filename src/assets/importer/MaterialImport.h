#pragma once

#include "PictureImport.h"

namespace tenon::importer
{

/// What a material needs done to the meshes that use it.
struct VertexRecipe
{
    unsigned uvSet = 0;
    /// A texture transform that turns, which a material cannot hold. It takes (u, v, 0).
    std::optional<Matrix3x4> uvTransform;
    bool usesColors = true;
};

struct ConvertedMaterial
{
    /// Unnamed.
    ImportedMaterial material;
    VertexRecipe recipe;
};

ConvertedMaterial ImportMaterial(const SourceScene& source, const aiMaterial& material, PictureImport& pictures);

} // namespace tenon::importer

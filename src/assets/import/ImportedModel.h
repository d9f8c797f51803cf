#pragma once

#include "MeshData.h"
#include "ModelData.h"

#include <tenon/assets/SurfaceModes.h>

namespace tenon
{

struct ImportedMesh
{
    std::string name;
    MeshData data;
};

struct ImportedTexture
{
    /// The name of one of the model's pictures, or a path as the model's author wrote it. Empty for none.
    std::string source;
    bool isEmbedded = false;
};

struct ImportedMaterial
{
    /// As in MaterialData.
    struct Values
    {
        BlendMode blend = BlendMode::Opaque;
        bool unlit = false;
        bool doubleSided = false;
        TextureWrap wrap = TextureWrap::Repeat;
        TextureFilter filter = TextureFilter::Smooth;
        float alphaCutoff = 0.5f;
        Color baseColor;
        float metallic = 0;
        float roughness = 0.6f;
        float normalStrength = 1;
        Color emissiveColor = Color::Black;
        float emissiveIntensity = 1;
        Vec2 tiling = Vec2::One;
        Vec2 offset;
    };

    std::string name;
    Values values;
    ImportedTexture baseColor;
    ImportedTexture metallicRoughness;
    ImportedTexture normal;
    ImportedTexture occlusion;
    ImportedTexture emissive;
    ImportedTexture height;
};

/// One that lay inside the model, or that the import made.
struct ImportedPicture
{
    std::string name;
    /// As in a picture file.
    std::string bytes;
};

/// A file besides the model's own that the import read, or looked for.
struct ImportInput
{
    /// As the model's author wrote it.
    std::string path;
    /// Empty if it was not found.
    std::string hash;
};

/// A model in Tenon's terms, with nothing in it that depends on where the file lies. Names are unique in each list.
struct ImportedModel
{
    /// Part of the key in the cache: raise it whenever the same file would give other bytes.
    static constexpr int Version = 5;

    std::vector<ImportInput> inputs;
    /// Flaws that the import worked around.
    std::vector<std::string> warnings;
    ModelData layout;
    std::vector<ImportedMesh> meshes;
    std::vector<ImportedMaterial> materials;
    std::vector<ImportedPicture> pictures;
};

std::string ToBytes(ImportedModel model);
/// Throws an Error if they are cut short, or hold an index that leads nowhere.
ImportedModel ModelFromBytes(std::string_view bytes);

} // namespace tenon

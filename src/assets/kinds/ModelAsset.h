#pragma once

#include "import/ImportedModel.h"

#include <tenon/assets/Material.h>
#include <tenon/assets/Model.h>

#include <filesystem>

namespace tenon::detail
{

class AssetLibrary;

/// A Model, with the parts that other assets are cut from. A part goes by its name, or else by its index; finding one
/// that is not there throws an Error.
class ModelAsset final : public Model
{
public:
    /// The placeholder.
    ModelAsset();
    /// `file` is its path in the project, and `folder` where that lies on the disk.
    ModelAsset(ImportedModel imported, std::string file, std::filesystem::path folder);

    /// Throws the model's AssetProblem if it has one.
    static const ModelAsset& Require(AssetLibrary& library, const std::string& file);

    static void TakeContents(Asset& inUse, Asset& fresh);

    const ModelData& GetLayout() const { return _imported->layout; }
    std::shared_ptr<const ModelData> ShareLayout() const { return {_imported, &_imported->layout}; }
    const std::vector<AssetRef<Mesh>>& GetMeshes() const { return _meshes; }
    const std::vector<AssetRef<Material>>& GetMaterials() const { return _materials; }

    std::shared_ptr<const MeshData> FindMesh(const std::string& part) const;
    /// All its parts, where they stand.
    std::shared_ptr<const MeshData> JoinMeshes() const;
    MaterialFields FindMaterial(const std::string& part) const;
    std::string_view FindPicture(const std::string& part) const;

private:
    AssetRef<Texture> Locate(const ImportedTexture& texture) const;

    std::shared_ptr<const ImportedModel> _imported;
    std::string _file;
    std::filesystem::path _folder;
    std::vector<AssetRef<Mesh>> _meshes;
    std::vector<AssetRef<Material>> _materials;
};

} // namespace tenon::detail

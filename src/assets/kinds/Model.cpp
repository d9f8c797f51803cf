#include "AssetAccess.h"
#include "AssetLibrary.h"
#include "FolderSearch.h"
#include "Loaders.h"
#include "ModelAsset.h"
#include "files/ModelFile.h"

namespace tenon
{
namespace
{

const detail::ModelAsset& Self(const Model& model)
{
    return static_cast<const detail::ModelAsset&>(model);
}

template <class T>
AssetRef<T> PartAt(const Model& model, const std::vector<AssetRef<T>>& parts, std::size_t index)
{
    if (index < parts.size())
        return parts[index];
    Log::Error("the model '{}' has no {} {}: it has {}", model.GetName(), NameOf(detail::AssetKindOf<T>), index,
               parts.size());
    return {};
}

std::shared_ptr<Asset> LoadModel(detail::AssetLibrary& library, const detail::AssetLocation& location)
{
    if (detail::KindOfFile(location.file) != detail::AssetKind::Model)
        throw Error("a model is a .gltf, .glb, .fbx or .obj file");
    if (!location.part.empty())
        throw Error("a part of a model is a mesh or a material; name it as one");
    const std::filesystem::path file = library.GetLocator().FullPathOf(location.file);
    ImportedModel imported = ReadModel(file, library.GetCache());
    for (const ImportInput& input : imported.inputs)
        library.NoteSource(file.parent_path() / FindForeignFile(file.parent_path(), input.path).value_or(input.path));
    Diagnostics flaws;
    for (const std::string& warning : imported.warnings)
        flaws.Warn({file.string()}, warning);
    flaws.Flush();
    return std::make_shared<detail::ModelAsset>(std::move(imported), location.file, file.parent_path());
}

} // namespace

const detail::AssetLoader detail::ModelLoader{LoadModel, []() -> std::shared_ptr<Asset>
                                              { return std::make_shared<ModelAsset>(); }, ModelAsset::TakeContents};

const ModelData& detail::AssetAccess::DataOf(const Model& model)
{
    return Self(model).GetLayout();
}

std::shared_ptr<const ModelData> detail::AssetAccess::ShareDataOf(const Model& model)
{
    return Self(model).ShareLayout();
}

Bounds Model::GetBounds() const
{
    return Self(*this).GetLayout().bounds;
}

std::size_t Model::GetMeshCount() const
{
    return Self(*this).GetMeshes().size();
}

AssetRef<Mesh> Model::GetMesh(std::size_t index) const
{
    return PartAt(*this, Self(*this).GetMeshes(), index);
}

std::size_t Model::GetMaterialCount() const
{
    return Self(*this).GetMaterials().size();
}

AssetRef<Material> Model::GetMaterial(std::size_t index) const
{
    return PartAt(*this, Self(*this).GetMaterials(), index);
}

} // namespace tenon

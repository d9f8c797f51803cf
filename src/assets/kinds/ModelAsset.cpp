#include "ModelAsset.h"

#include "AssetAccess.h"
#include "AssetLibrary.h"
#include "FolderSearch.h"
#include "Ids.h"
#include "Loaders.h"
#include "MeshMath.h"
#include "Numbers.h"
#include "Spelling.h"

namespace tenon::detail
{
namespace
{

template <class Part>
const Part& FindPart(const std::vector<Part>& parts, const std::string& name, std::string_view kind)
{
    if (const auto named = std::ranges::find(parts, name, &Part::name); named != parts.end())
        return *named;
    if (std::uint64_t index = 0; ParseValue(name, index) == nullptr && index < parts.size())
        return parts[index];
    if (parts.empty())
        throw Error(fmt::format("the model holds no {}", kind));
    if (name.empty())
        throw Error(fmt::format("a model holds several things; add the name of one, such as #{}", parts[0].name));
    std::vector<std::string> names(parts.size());
    std::ranges::transform(parts, names.begin(), &Part::name);
    const std::string hint = DidYouMean(name, names);
    throw Error(fmt::format("the model has no {} '{}'{}", kind, name,
                            hint.empty() ? fmt::format(" (its first is '{}')", names[0]) : hint));
}

template <class T>
AssetRef<T> MakePlaceholderPart()
{
    std::shared_ptr<Asset> asset = LoaderOf(AssetKindOf<T>).makePlaceholder();
    AssetAccess::MarkPlaceholder(*asset);
    AssetAccess::Identify(*asset, "Placeholder", DeriveId(HashText(NameOf(AssetKindOf<T>)), 0));
    return AssetRef<T>(AssetHandle(std::move(asset)));
}

} // namespace

ModelAsset::ModelAsset() : _meshes{MakePlaceholderPart<Mesh>()}, _materials{MakePlaceholderPart<Material>()}
{
    const auto imported = std::make_shared<ImportedModel>();
    imported->layout.nodes.emplace_back().name = "Placeholder";
    imported->layout.parts.emplace_back();
    imported->layout.bounds = _meshes[0]->GetBounds();
    _imported = imported;
}

ModelAsset::ModelAsset(ImportedModel imported, std::string file, std::filesystem::path folder)
    : _imported(std::make_shared<ImportedModel>(std::move(imported))), _file(std::move(file)),
      _folder(std::move(folder))
{
    for (const ImportedMesh& mesh : _imported->meshes)
        _meshes.emplace_back(_file + '#' + mesh.name);
    for (const ImportedMaterial& material : _imported->materials)
        _materials.emplace_back(_file + '#' + material.name);
}

void ModelAsset::TakeContents(Asset& inUse, Asset& fresh)
{
    const auto contentsOf = [](Asset& asset)
    {
        auto& model = static_cast<ModelAsset&>(asset);
        return std::tie(model._imported, model._file, model._folder, model._meshes, model._materials);
    };
    contentsOf(inUse) = contentsOf(fresh);
}

const ModelAsset& ModelAsset::Require(AssetLibrary& library, const std::string& file)
{
    return static_cast<const ModelAsset&>(library.Require(AssetKind::Model, file));
}

std::shared_ptr<const MeshData> ModelAsset::FindMesh(const std::string& part) const
{
    const std::vector<ImportedMesh>& meshes = _imported->meshes;
    // Artists name their objects, and seldom the meshes in them.
    if (std::ranges::find(meshes, part, &ImportedMesh::name) == meshes.end())
        for (const ModelData::Part& placed : GetLayout().parts)
            if (GetLayout().nodes[placed.node].name == part)
                return {_imported, &meshes[placed.mesh].data};
    return {_imported, &FindPart(meshes, part, "mesh").data};
}

std::shared_ptr<const MeshData> ModelAsset::JoinMeshes() const
{
    constexpr std::size_t MaxCorners = std::size_t{1} << 27U;
    std::size_t corners = 0;
    for (const ModelData::Part& part : GetLayout().parts)
        corners += _imported->meshes[part.mesh].data.indices.size();
    if (corners > MaxCorners)
        throw Error(fmt::format("its {} triangles are too many for one mesh; use it as a model", corners / 3));
    auto joined = std::make_shared<MeshData>();
    for (const ModelData::Part& part : GetLayout().parts)
        AppendTransformed(*joined, _imported->meshes[part.mesh].data, part.matrix);
    return joined;
}

MaterialFields ModelAsset::FindMaterial(const std::string& part) const
{
    const ImportedMaterial& material = FindPart(_imported->materials, part, "material");
    const ImportedMaterial::Values& values = material.values;
    MaterialFields fields;
    fields.blend = values.blend;
    fields.alphaCutoff = values.alphaCutoff;
    fields.unlit = values.unlit;
    fields.doubleSided = values.doubleSided;
    fields.baseColor = values.baseColor;
    fields.baseColorTexture = Locate(material.baseColor);
    fields.metallic = values.metallic;
    fields.roughness = values.roughness;
    fields.metallicRoughnessTexture = Locate(material.metallicRoughness);
    fields.normalTexture = Locate(material.normal);
    fields.normalStrength = values.normalStrength;
    fields.occlusionTexture = Locate(material.occlusion);
    fields.emissiveColor = values.emissiveColor;
    fields.emissiveIntensity = values.emissiveIntensity;
    fields.emissiveTexture = Locate(material.emissive);
    fields.heightTexture = Locate(material.height);
    fields.tiling = values.tiling;
    fields.offset = values.offset;
    fields.wrap = values.wrap;
    fields.filter = values.filter;
    return fields;
}

std::string_view ModelAsset::FindPicture(const std::string& part) const
{
    return FindPart(_imported->pictures, part, "picture").bytes;
}

AssetRef<Texture> ModelAsset::Locate(const ImportedTexture& texture) const
{
    if (texture.source.empty())
        return {};
    if (texture.isEmbedded)
        return _file + '#' + texture.source;
    // One that is not found is then reported as missing from beside the model, which is where to put it.
    const std::filesystem::path found = FindForeignFile(_folder, texture.source)
                                            .value_or(texture.source.substr(texture.source.find_last_of("/\\") + 1));
    return (std::filesystem::path(_file).parent_path() / found).lexically_normal().generic_string();
}

} // namespace tenon::detail

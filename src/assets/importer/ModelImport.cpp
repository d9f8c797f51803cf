#include "ModelImport.h"

#include "MeshImport.h"
#include "MeshMath.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

namespace tenon::importer
{
namespace
{

constexpr std::size_t MaxNodes = 1'000'000;

class ModelImport
{
public:
    explicit ModelImport(const std::filesystem::path& file) : _files(file.parent_path()), _source(file, _files) {}

    ImportedModel Convert()
    {
        // Assimp tries a second name for an OBJ's materials.
        if (_files.GetMissing() && !_files.HasFoundAny())
            _model.warnings.push_back(
                fmt::format("its materials are plain, because '{}' is missing", *_files.GetMissing()));
        ReadNodes();
        for (std::uint32_t node = 0; node < _placed.size(); ++node)
            for (const unsigned mesh : std::span(_placed[node].source->mMeshes, _placed[node].source->mNumMeshes))
                AddPart(node, mesh);
        if (_model.layout.parts.empty())
            throw Error("it holds no triangles");
        if (!IsFinite(_model.layout.bounds.GetSize()))
            throw Error("its size is not finite");
        _model.inputs = _files.ListInputs();
        return std::move(_model);
    }

private:
    struct PlacedNode
    {
        const aiNode* source = nullptr;
        Matrix3x4 toModel;
    };

    struct Visit
    {
        const aiNode* node = nullptr;
        int parent = -1;
        /// Of the nodes between it and its parent that were left out.
        Matrix3x4 skipped;
    };

    struct MaterialUse
    {
        std::uint32_t index = 0;
        VertexRecipe recipe;
    };

    /// Assimp adds a root above a file's own, and spells an FBX node's pivots as a chain of nodes.
    bool IsAddedByAssimp(const aiNode& node) const
    {
        const std::string_view name = node.mName.C_Str();
        if (node.mNumMeshes > 0)
            return false;
        if (node.mParent == nullptr)
            return _source.GetFormat() != Format::Gltf || (name == "ROOT" && node.mNumChildren != 1);
        return name.find("_$AssimpFbx$_") != std::string_view::npos;
    }

    void ReadNodes()
    {
        for (std::vector<Visit> waiting{{_source.Get().mRootNode, -1, {}}}; !waiting.empty();)
        {
            Visit visit = waiting.back();
            waiting.pop_back();
            const aiNode& node = *visit.node;
            // Newer Assimps put an FBX's axes and units on its root; the conversion has them already.
            if (node.mParent != nullptr || _source.GetFormat() != Format::Fbx)
                visit.skipped = visit.skipped * _source.Convert(node.mTransformation);
            if (!IsAddedByAssimp(node))
                visit = {&node, AddNode(node, visit.parent, visit.skipped), {}};
            for (unsigned child = node.mNumChildren; child-- > 0;)
                waiting.push_back({node.mChildren[child], visit.parent, visit.skipped});
        }
    }

    int AddNode(const aiNode& source, int parent, const Matrix3x4& local)
    {
        if (_placed.size() == MaxNodes)
            throw Error(fmt::format("it has more than {} nodes", MaxNodes));
        ModelData::Node& node = _model.layout.nodes.emplace_back();
        node.name = source.mName.C_Str();
        node.parent = parent;
        local.Decompose(node.position, node.rotation, node.scale);
        if (!IsFinite(node.position + local.GetAxisX() + local.GetAxisY() + local.GetAxisZ() + node.scale))
            throw Error(fmt::format("the pose of the node '{}' is not finite", node.name));
        _placed.push_back({&source, parent >= 0 ? _placed[static_cast<std::size_t>(parent)].toModel * local : local});
        _poseByName.emplace(node.name, _placed.back().toModel);
        return static_cast<int>(_placed.size() - 1);
    }

    const MaterialUse& UseMaterial(unsigned index)
    {
        if (index >= _source.Get().mNumMaterials)
            throw Error("a mesh names a material that it does not have");
        const auto [use, isNew] = _materials.try_emplace(index);
        if (isNew)
        {
            const aiMaterial& source = *_source.Get().mMaterials[index];
            ConvertedMaterial converted = ImportMaterial(_source, source, _pictures);
            converted.material.name = _materialNames.Take(source.GetName().C_Str());
            use->second = {static_cast<std::uint32_t>(_model.materials.size()), converted.recipe};
            _model.materials.push_back(std::move(converted.material));
        }
        return use->second;
    }

    /// Nothing if it has no triangles.
    std::optional<std::uint32_t> UseMesh(const aiMesh& source, const Matrix3x4& toModel)
    {
        // A skin stands where its bones put it whatever its node's pose, so each node needs a copy of its own.
        const auto [use, isNew] = _meshes.try_emplace(&source);
        if (!isNew && !source.HasBones())
            return use->second;
        const auto poseOf = [&](const std::string& bone)
        {
            const auto found = _poseByName.find(bone);
            return toModel.Inverse() * (found != _poseByName.end() ? found->second : toModel);
        };
        MeshData data = ImportMesh(_source, source, UseMaterial(source.mMaterialIndex).recipe, poseOf);
        if (data.indices.empty())
            return std::nullopt;
        _model.meshes.push_back({_meshNames.Take(source.mName.C_Str()), std::move(data)});
        return use->second = static_cast<std::uint32_t>(_model.meshes.size() - 1);
    }

    void AddPart(std::uint32_t node, unsigned meshIndex)
    {
        if (meshIndex >= _source.Get().mNumMeshes)
            throw Error("a node names a mesh that it does not have");
        const aiMesh& source = *_source.Get().mMeshes[meshIndex];
        const Matrix3x4& toModel = _placed[node].toModel;
        const std::optional<std::uint32_t> mesh = UseMesh(source, toModel);
        if (!mesh)
            return;
        _model.layout.parts.push_back({node, *mesh, UseMaterial(source.mMaterialIndex).index, toModel});
        for (const Vertex& vertex : _model.meshes[*mesh].data.vertices)
            _model.layout.bounds.Encapsulate(toModel.TransformPoint(vertex.position));
    }

    SourceFiles _files;
    SourceScene _source;
    ImportedModel _model;
    PictureImport _pictures{_source, _files, _model};
    /// One for each node of the layout.
    std::vector<PlacedNode> _placed;
    std::map<std::string, Matrix3x4> _poseByName;
    std::map<unsigned, MaterialUse> _materials;
    std::map<const aiMesh*, std::optional<std::uint32_t>> _meshes;
    UniqueNames _materialNames{"Material"};
    UniqueNames _meshNames{"Mesh"};
};

} // namespace

ImportedModel ImportModel(const std::filesystem::path& file)
{
    return ModelImport(file).Convert();
}

} // namespace tenon::importer

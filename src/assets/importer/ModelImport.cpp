#include "ModelImport.h"

#include "ClipImport.h"
#include "MeshImport.h"
#include "MeshMath.h"
#include "SkinImport.h"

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
        for (std::uint32_t node = 0; node < _sources.size(); ++node)
            for (const unsigned mesh : std::span(_sources[node]->mMeshes, _sources[node]->mNumMeshes))
                AddPart(node, mesh);
        ImportClips(_source, _sources, _model);
        if (_model.layout.parts.empty() && _model.layout.clips.empty())
            throw Error("it holds no triangles");
        if (!IsFinite(_model.layout.bounds.GetSize()))
            throw Error("its size is not finite");
        _model.inputs = _files.ListInputs();
        return std::move(_model);
    }

private:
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

    /// Assimp adds a root above a file's own, and an FBX node's pivots.
    bool IsAddedByAssimp(const aiNode& node) const
    {
        const std::string_view name = node.mName.C_Str();
        if (node.mNumMeshes > 0)
            return false;
        if (node.mParent == nullptr)
            return _source.GetFormat() != Format::Gltf || (name == "ROOT" && node.mNumChildren != 1);
        return name.find(PivotMark) != std::string_view::npos;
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
        if (_sources.size() == MaxNodes)
            throw Error(fmt::format("it has more than {} nodes", MaxNodes));
        ModelData::Node& node = _model.layout.nodes.emplace_back();
        node.name = source.mName.C_Str();
        node.parent = parent;
        local.Decompose(node.position, node.rotation, node.scale);
        if (!IsFinite(node.position + local.GetAxisX() + local.GetAxisY() + local.GetAxisZ() + node.scale))
            throw Error(fmt::format("the pose of the node '{}' is not finite", node.name));
        _nodeByName.emplace(node.name, static_cast<std::uint32_t>(_sources.size()));
        _sources.push_back(&source);
        _toModel.push_back(parent >= 0 ? _toModel[static_cast<std::size_t>(parent)] * local : local);
        return static_cast<int>(_sources.size() - 1);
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

    std::uint32_t AddMesh(const aiMesh& source, MeshData data)
    {
        _model.meshes.push_back({_meshNames.Take(source.mName.C_Str()), std::move(data)});
        return static_cast<std::uint32_t>(_model.meshes.size() - 1);
    }

    /// These two give the part its mesh and joints. False if it has no triangles.
    bool AddRigid(ModelData::Part& part, const aiMesh& source, const VertexRecipe& recipe)
    {
        const auto [use, isNew] = _meshes.try_emplace(&source);
        if (MeshData data = isNew ? ImportMesh(_source, source, recipe) : MeshData(); !data.indices.empty())
            use->second = AddMesh(source, std::move(data));
        if (!use->second)
            return false;
        part.mesh = *use->second;
        _model.layout.joints.push_back({{}, part.node});
        _model.layout.nodes[part.node].reach.Encapsulate(_model.meshes[part.mesh].data.bounds);
        return true;
    }

    /// A skin stands where its bones put it whatever its node's pose, so each node needs a mesh of its own.
    bool AddSkinned(ModelData::Part& part, const aiMesh& source, const VertexRecipe& recipe)
    {
        ModelData& layout = _model.layout;
        MeshData skin = ImportMesh(_source, source, recipe);
        if (skin.indices.empty())
            return false;
        std::vector<Matrix3x4> atRest;
        for (const std::uint16_t bone : DropUnusedJoints(skin))
        {
            const ModelData::Joint& joint = layout.joints.emplace_back(JointFor(*source.mBones[bone], part.node));
            atRest.push_back(part.matrix.Inverse() * _toModel[joint.node] * joint.fromMesh);
        }
        for (std::size_t vertex = 0; vertex < skin.vertices.size(); ++vertex)
            for (const std::uint16_t number : skin.influences[vertex].joints)
            {
                const ModelData::Joint& joint = layout.joints[part.firstJoint + number];
                layout.nodes[joint.node].reach.Encapsulate(
                    joint.fromMesh.TransformPoint(skin.vertices[vertex].position));
            }
        MeshData rest = PoseSkin(skin, atRest);
        if (!std::ranges::all_of(rest.vertices, [](const Vertex& vertex) { return IsFinite(vertex.position); }))
            throw Error(fmt::format("the mesh '{}' has bones that are not finite", source.mName.C_Str()));
        part.mesh = AddMesh(source, std::move(rest));
        part.skin = static_cast<int>(layout.skins.size());
        layout.skins.push_back(std::move(skin));
        return true;
    }

    /// A bone that is not among the nodes leaves its vertices with the mesh's own.
    ModelData::Joint JointFor(const aiBone& bone, std::uint32_t meshNode) const
    {
        const auto found = _nodeByName.find(bone.mName.C_Str());
        if (found == _nodeByName.end())
            return {{}, meshNode};
        return {_source.Convert(bone.mOffsetMatrix), found->second};
    }

    void AddPart(std::uint32_t node, unsigned meshIndex)
    {
        if (meshIndex >= _source.Get().mNumMeshes)
            throw Error("a node names a mesh that it does not have");
        const aiMesh& source = *_source.Get().mMeshes[meshIndex];
        const MaterialUse& material = UseMaterial(source.mMaterialIndex);
        ModelData::Part part{node, 0, material.index, _toModel[node],
                             static_cast<std::uint32_t>(_model.layout.joints.size())};
        if (!(source.HasBones() ? AddSkinned(part, source, material.recipe) : AddRigid(part, source, material.recipe)))
            return;
        _model.layout.parts.push_back(part);
        for (const Vertex& vertex : _model.meshes[part.mesh].data.vertices)
            _model.layout.bounds.Encapsulate(part.matrix.TransformPoint(vertex.position));
    }

    SourceFiles _files;
    SourceScene _source;
    ImportedModel _model;
    PictureImport _pictures{_source, _files, _model};
    /// These two have one for each node of the layout.
    std::vector<const aiNode*> _sources;
    std::vector<Matrix3x4> _toModel;
    std::map<std::string, std::uint32_t> _nodeByName;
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

#include "AssetAccess.h"
#include "BuiltinMeshes.h"
#include "Loaders.h"
#include "MadeAsset.h"
#include "MeshMath.h"
#include "ModelAsset.h"

#include <tenon/core/Error.h>
#include <tenon/core/Log.h>

#include <functional>

namespace tenon
{
namespace
{

struct MeshAsset final : Mesh
{
    explicit MeshAsset(std::shared_ptr<const MeshData> mesh) : data(std::move(mesh)) {}

    std::shared_ptr<const MeshData> data;
};

bool IsFinite(const Vec4& value)
{
    return IsFinite(value.Xyz()) && std::isfinite(value.w);
}

template <class Item>
void CheckList(std::string_view name, const std::vector<Item>& list, std::size_t count)
{
    if (!list.empty() && list.size() != count)
        throw Error(fmt::format("it has {} {} for {} positions; give one for each, or none", list.size(), name, count));
    if constexpr (!std::is_same_v<Item, Color>)
        for (std::size_t i = 0; i < list.size(); ++i)
            if (!IsFinite(list[i]))
                throw Error(fmt::format("{}[{}] is {}, which is not finite", name, i, list[i]));
}

void CheckGeometry(const MeshGeometry& geometry)
{
    const std::size_t count = geometry.positions.size();
    CheckList("positions", geometry.positions, count);
    CheckList("uvs", geometry.uvs, count);
    CheckList("normals", geometry.normals, count);
    CheckList("tangents", geometry.tangents, count);
    CheckList("colors", geometry.colors, count);
    if (geometry.indices.size() % 3 != 0)
        throw Error(fmt::format("it has {} indices; give three for each triangle", geometry.indices.size()));
    for (std::size_t i = 0; i < geometry.indices.size(); ++i)
        if (geometry.indices[i] >= count)
            throw Error(
                fmt::format("indices[{}] is {}, and there are only {} positions", i, geometry.indices[i], count));
}

/// Logs why, and returns null, if the geometry is unsound.
std::shared_ptr<const MeshData> Build(const MeshGeometry& geometry, std::string_view action)
{
    try
    {
        CheckGeometry(geometry);
    }
    catch (const Error& error)
    {
        Log::Error("cannot {}: {}", action, error.what());
        return nullptr;
    }
    auto mesh = std::make_shared<MeshData>();
    mesh->vertices.resize(geometry.positions.size());
    mesh->indices = geometry.indices;
    const auto fill = [&](const auto& list, auto Vertex::* member, auto convert)
    {
        for (std::size_t i = 0; i < list.size(); ++i)
            mesh->vertices[i].*member = std::invoke(convert, list[i]);
    };
    fill(geometry.positions, &Vertex::position, std::identity());
    fill(geometry.uvs, &Vertex::uv, std::identity());
    fill(geometry.normals, &Vertex::normal, &Vec3::Normalized);
    fill(geometry.tangents, &Vertex::tangent, std::identity());
    fill(geometry.colors, &Vertex::color, &PackedColor::From);
    if (geometry.normals.empty())
        ComputeNormals(*mesh);
    if (geometry.tangents.empty())
        ComputeTangents(*mesh);
    mesh->bounds = BoundsOf(mesh->vertices);
    return mesh;
}

std::shared_ptr<Asset> LoadMesh(detail::AssetLibrary& library, const detail::AssetLocation& location)
{
    if (location.isBuiltin)
        return std::make_shared<MeshAsset>(FindBuiltinMesh(location.file));
    if (detail::KindOfFile(location.file) != detail::AssetKind::Model)
        throw Error("a mesh is built in, or comes from a glTF, FBX or OBJ file");
    const detail::ModelAsset& model = detail::ModelAsset::Require(library, location.file);
    return std::make_shared<MeshAsset>(location.part.empty() ? model.JoinMeshes() : model.FindMesh(location.part));
}

} // namespace

const detail::AssetLoader detail::MeshLoader{LoadMesh, []() -> std::shared_ptr<Asset>
                                             { return std::make_shared<MeshAsset>(FindBuiltinMesh("Cube")); },
                                             TakeMember<MeshAsset, &MeshAsset::data>};

const std::shared_ptr<const MeshData>& detail::AssetAccess::DataOf(const Mesh& mesh)
{
    return static_cast<const MeshAsset&>(mesh).data;
}

AssetRef<Mesh> Mesh::Create(const MeshGeometry& geometry)
{
    std::shared_ptr<const MeshData> data = Build(geometry, "create a mesh");
    return data ? detail::Adopt<Mesh>(std::make_shared<MeshAsset>(std::move(data)), "Mesh") : AssetRef<Mesh>();
}

AssetRef<Mesh> Mesh::Clone() const
{
    return detail::Adopt<Mesh>(std::make_shared<MeshAsset>(detail::AssetAccess::DataOf(*this)), GetName());
}

MeshGeometry Mesh::GetGeometry() const
{
    const MeshData& data = *detail::AssetAccess::DataOf(*this);
    MeshGeometry geometry{.indices = data.indices};
    for (const Vertex& vertex : data.vertices)
    {
        geometry.positions.push_back(vertex.position);
        geometry.uvs.push_back(vertex.uv);
        geometry.normals.push_back(vertex.normal);
        geometry.tangents.push_back(vertex.tangent);
        geometry.colors.push_back(vertex.color.Unpack());
    }
    return geometry;
}

bool Mesh::SetGeometry(const MeshGeometry& geometry)
{
    if (!detail::MayChange(*this))
        return false;
    const std::shared_ptr<const MeshData> data = Build(geometry, fmt::format("change the mesh '{}'", GetName()));
    if (data)
        static_cast<MeshAsset*>(this)->data = data;
    return data != nullptr;
}

void Mesh::RecalculateNormals()
{
    MeshGeometry geometry = GetGeometry();
    geometry.normals.clear();
    geometry.tangents.clear();
    SetGeometry(geometry);
}

std::size_t Mesh::GetVertexCount() const
{
    return detail::AssetAccess::DataOf(*this)->vertices.size();
}

std::size_t Mesh::GetTriangleCount() const
{
    return detail::AssetAccess::DataOf(*this)->indices.size() / 3;
}

Bounds Mesh::GetBounds() const
{
    return detail::AssetAccess::DataOf(*this)->bounds;
}

} // namespace tenon

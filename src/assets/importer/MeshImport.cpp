#include "MeshImport.h"

#include "MeshMath.h"
#include "SkinImport.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>
#include <meshoptimizer.h>

#include <numeric>

namespace tenon::importer
{
namespace
{

Vec3 ToVec3(const aiVector3D& v)
{
    return {v.x, v.y, v.z};
}

bool IsDirection(const Vec3& v)
{
    return std::isnormal(v.LengthSquared());
}

std::vector<std::uint32_t> ReadTriangles(const aiMesh& mesh)
{
    std::vector<std::uint32_t> indices;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
        if (face.mNumIndices == 3)
            indices.insert(indices.end(), face.mIndices, face.mIndices + 3);
    if (std::ranges::any_of(indices, [&](std::uint32_t index) { return index >= mesh.mNumVertices; }))
        throw Error(fmt::format("the mesh '{}' names vertices that it does not have", mesh.mName.C_Str()));
    return indices;
}

void ReadUvs(const aiMesh& mesh, const VertexRecipe& recipe, std::span<Vertex> vertices)
{
    const unsigned set = mesh.HasTextureCoords(recipe.uvSet) ? recipe.uvSet : 0;
    for (std::size_t i = 0; mesh.HasTextureCoords(set) && i < vertices.size(); ++i)
    {
        Vec3 uv{mesh.mTextureCoords[set][i].x, 1 - mesh.mTextureCoords[set][i].y, 0};
        if (recipe.uvTransform)
            uv = recipe.uvTransform->TransformPoint(uv);
        if (IsFinite(uv))
            vertices[i].uv = {uv.x, uv.y};
    }
}

void ReadColors(const aiMesh& mesh, Format format, std::span<Vertex> vertices)
{
    const std::span colors(mesh.mColors[0], vertices.size());
    // Assimp leaves alpha at zero where the file has none.
    const bool hasAlpha = std::ranges::any_of(colors, [](const aiColor4D& color) { return color.a > 0; });
    for (std::size_t i = 0; i < vertices.size(); ++i)
    {
        const auto [r, g, b, a] = colors[i];
        const float alpha = hasAlpha ? a : 1;
        vertices[i].color =
            PackedColor::From(format == Format::Gltf ? Color::FromLinear({r, g, b}, alpha) : Color{r, g, b, alpha});
    }
}

/// False unless every vertex has one.
bool ReadTangents(const aiMesh& mesh, std::span<Vertex> vertices)
{
    for (std::size_t i = 0; mesh.HasTangentsAndBitangents() && i < vertices.size(); ++i)
    {
        const Vec3 tangent = ToVec3(mesh.mTangents[i]);
        const float side = Vec3::Dot(Vec3::Cross(vertices[i].normal, tangent), ToVec3(mesh.mBitangents[i]));
        if (!std::isnormal(side))
            return false;
        vertices[i].tangent = {tangent, std::copysign(1.0f, side)};
    }
    return mesh.HasTangentsAndBitangents();
}

template <class Item>
void Unweld(std::vector<Item>& items, std::span<const std::uint32_t> indices)
{
    if (items.empty())
        return;
    std::vector<Item> corners;
    for (const std::uint32_t index : indices)
        corners.push_back(items[index]);
    items = std::move(corners);
}

/// Gives each triangle vertices of its own.
void Unweld(MeshData& mesh)
{
    Unweld(mesh.vertices, mesh.indices);
    Unweld(mesh.influences, mesh.indices);
    std::iota(mesh.indices.begin(), mesh.indices.end(), 0U);
}

void MendNormals(MeshData& mesh)
{
    if (std::ranges::all_of(mesh.vertices, IsDirection, &Vertex::normal))
        return;
    MeshData computed = mesh;
    ComputeNormals(computed);
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i)
        if (!IsDirection(mesh.vertices[i].normal))
            mesh.vertices[i].normal = computed.vertices[i].normal;
}

/// `remap` has a new place, below `count`, for each vertex.
void MoveVertices(MeshData& mesh, const std::vector<unsigned>& remap, std::size_t count)
{
    const auto move = [&](auto& items)
    {
        meshopt_remapVertexBuffer(items.data(), items.data(), items.size(), sizeof items[0], remap.data());
        items.resize(count);
    };
    meshopt_remapIndexBuffer(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(), remap.data());
    move(mesh.vertices);
    if (!mesh.influences.empty())
        move(mesh.influences);
}

void Weld(MeshData& mesh)
{
    const auto& [vertices, indices, bounds, influences] = mesh;
    const std::array<meshopt_Stream, 2> streams{{{vertices.data(), sizeof(Vertex), sizeof(Vertex)},
                                                 {influences.data(), sizeof(Influences), sizeof(Influences)}}};
    std::vector<unsigned> remap(vertices.size());
    const std::size_t count = meshopt_generateVertexRemapMulti(
        remap.data(), indices.data(), indices.size(), vertices.size(), streams.data(), influences.empty() ? 1 : 2);
    MoveVertices(mesh, remap, count);
}

void OrderForGpu(MeshData& mesh)
{
    constexpr float CacheLossAllowed = 1.05f;
    auto& [vertices, indices, bounds, influences] = mesh;
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), vertices.size());
    meshopt_optimizeOverdraw(indices.data(), indices.data(), indices.size(), &vertices[0].position.x, vertices.size(),
                             sizeof(Vertex), CacheLossAllowed);
    std::vector<unsigned> remap(vertices.size());
    const std::size_t count =
        meshopt_optimizeVertexFetchRemap(remap.data(), indices.data(), indices.size(), vertices.size());
    MoveVertices(mesh, remap, count);
}

} // namespace

MeshData ImportMesh(const SourceScene& source, const aiMesh& mesh, const VertexRecipe& recipe)
{
    MeshData original{std::vector<Vertex>(mesh.mNumVertices), ReadTriangles(mesh), {}};
    if (original.indices.empty() || !mesh.HasPositions())
        return {};
    for (std::size_t i = 0; i < original.vertices.size(); ++i)
    {
        original.vertices[i].position = ToVec3(mesh.mVertices[i]);
        original.vertices[i].normal = mesh.HasNormals() ? ToVec3(mesh.mNormals[i]) : Vec3::Zero;
    }
    ReadUvs(mesh, recipe, original.vertices);
    if (recipe.usesColors && mesh.HasVertexColors(0))
        ReadColors(mesh, source.GetFormat(), original.vertices);
    const bool hasTangents = !recipe.uvTransform && ReadTangents(mesh, original.vertices);

    MeshData data;
    AppendTransformed(data, original, source.GetConversion());
    if (mesh.HasBones())
        data.influences = ReadInfluences(mesh);
    if (!std::ranges::all_of(data.vertices, [](const Vertex& vertex) { return IsFinite(vertex.position); }))
        throw Error(fmt::format("the mesh '{}' has positions that are not finite", mesh.mName.C_Str()));
    if (!mesh.HasNormals())
        Unweld(data);
    MendNormals(data);
    if (!hasTangents)
        for (Vertex& vertex : data.vertices)
            vertex.tangent = {};
    Weld(data);
    if (!hasTangents)
        ComputeTangents(data);
    OrderForGpu(data);
    data.bounds = BoundsOf(data.vertices);
    return data;
}

} // namespace tenon::importer

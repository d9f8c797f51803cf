#include "MeshImport.h"

#include "MeshMath.h"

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

/// Gives each triangle vertices of its own.
void Unweld(MeshData& mesh)
{
    std::vector<Vertex> corners;
    for (const std::uint32_t index : mesh.indices)
        corners.push_back(mesh.vertices[index]);
    mesh.vertices = std::move(corners);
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

void PoseAtRest(const SourceScene& source, const aiMesh& mesh, const BonePoses& poses, std::span<Vertex> vertices)
{
    struct Blend
    {
        Matrix3x4 sum{{Vec4(), Vec4(), Vec4()}};
        float weight = 0;
    };

    const auto matrixOf = [&](const aiBone* bone)
    { return poses(bone->mName.C_Str()) * source.Convert(bone->mOffsetMatrix); };
    std::vector<Blend> blends(vertices.size());
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones))
    {
        const Matrix3x4 matrix = matrixOf(bone);
        for (const aiVertexWeight& influence : std::span(bone->mWeights, bone->mNumWeights))
        {
            if (influence.mVertexId >= blends.size() || !(influence.mWeight > 1e-6f && influence.mWeight < 2))
                continue;
            Blend& blend = blends[influence.mVertexId];
            blend.weight += influence.mWeight;
            for (std::size_t row = 0; row < 3; ++row)
                blend.sum.rows[row] = blend.sum.rows[row] + matrix.rows[row] * influence.mWeight;
        }
    }
    const Blend unweighted{matrixOf(mesh.mBones[0]), 1};
    for (std::size_t i = 0; i < vertices.size(); ++i)
    {
        const Blend& blend = blends[i].weight > 0 ? blends[i] : unweighted;
        Vertex& vertex = vertices[i];
        vertex.position = blend.sum.TransformPoint(vertex.position) / blend.weight;
        vertex.normal = TransformNormal(blend.sum, vertex.normal);
        vertex.tangent = {blend.sum.TransformVector(vertex.tangent.Xyz()).Normalized(), vertex.tangent.w};
    }
}

void Weld(MeshData& mesh)
{
    auto& [vertices, indices, bounds] = mesh;
    std::vector<unsigned> remap(vertices.size());
    const std::size_t count = meshopt_generateVertexRemap(remap.data(), indices.data(), indices.size(), vertices.data(),
                                                          vertices.size(), sizeof(Vertex));
    meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), remap.data());
    meshopt_remapVertexBuffer(vertices.data(), vertices.data(), vertices.size(), sizeof(Vertex), remap.data());
    vertices.resize(count);
}

void OrderForGpu(MeshData& mesh)
{
    constexpr float CacheLossAllowed = 1.05f;
    auto& [vertices, indices, bounds] = mesh;
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), vertices.size());
    meshopt_optimizeOverdraw(indices.data(), indices.data(), indices.size(), &vertices[0].position.x, vertices.size(),
                             sizeof(Vertex), CacheLossAllowed);
    meshopt_optimizeVertexFetch(vertices.data(), indices.data(), indices.size(), vertices.data(), vertices.size(),
                                sizeof(Vertex));
}

} // namespace

MeshData ImportMesh(const SourceScene& source, const aiMesh& mesh, const VertexRecipe& recipe, const BonePoses& poses)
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
    // In FBX, a mesh under its node is already as it was bound.
    if (source.GetFormat() == Format::Gltf && mesh.HasBones())
        PoseAtRest(source, mesh, poses, data.vertices);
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

#include "SkinImport.h"

#include "MeshMath.h"

#include <tenon/core/Error.h>

#include <assimp/mesh.h>
#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace tenon::importer
{
namespace
{

struct Pull
{
    float weight = 0;
    std::uint16_t joint = 0;
};

/// Heaviest first.
using Pulls = std::array<Pull, 4>;

Influences Pack(const Pulls& pulls)
{
    Influences packed;
    const float total = pulls[0].weight + pulls[1].weight + pulls[2].weight + pulls[3].weight;
    packed.joints.fill(pulls[0].joint);
    for (std::size_t i = 1; i < pulls.size() && pulls[i].weight > 0; ++i)
    {
        packed.joints[i] = pulls[i].joint;
        packed.weights[i] = static_cast<std::uint16_t>(pulls[i].weight / total * Influences::FullWeight);
        packed.weights[0] -= packed.weights[i];
    }
    return packed;
}

} // namespace

std::vector<Influences> ReadInfluences(const aiMesh& mesh)
{
    if (mesh.mNumBones > UINT16_MAX)
        throw Error(fmt::format("the mesh '{}' has more than {} bones", mesh.mName.C_Str(), UINT16_MAX));
    std::vector<Pulls> pulls(mesh.mNumVertices);
    for (unsigned bone = 0; bone < mesh.mNumBones; ++bone)
        for (const aiVertexWeight& pull : std::span(mesh.mBones[bone]->mWeights, mesh.mBones[bone]->mNumWeights))
        {
            if (pull.mVertexId >= pulls.size() || !(pull.mWeight > 1e-6f && pull.mWeight < 2))
                continue;
            Pull waiting{pull.mWeight, static_cast<std::uint16_t>(bone)};
            for (Pull& kept : pulls[pull.mVertexId])
                if (waiting.weight > kept.weight)
                    std::swap(waiting, kept);
        }
    std::vector<Influences> influences(pulls.size());
    std::ranges::transform(pulls, influences.begin(), &Pack);
    return influences;
}

std::vector<std::uint16_t> DropUnusedJoints(MeshData& skin)
{
    std::vector<std::uint16_t> used;
    std::map<std::uint16_t, std::uint16_t> numbers;
    for (Influences& vertex : skin.influences)
        for (std::uint16_t& joint : vertex.joints)
        {
            const auto [number, isNew] = numbers.try_emplace(joint, static_cast<std::uint16_t>(used.size()));
            if (isNew)
                used.push_back(joint);
            joint = number->second;
        }
    return used;
}

MeshData PoseSkin(const MeshData& skin, std::span<const Matrix3x4> joints)
{
    MeshData mesh{skin.vertices, skin.indices, {}};
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index)
    {
        const auto& [numbers, weights] = skin.influences[index];
        Matrix3x4 blend{{Vec4(), Vec4(), Vec4()}};
        for (std::size_t i = 0; i < numbers.size(); ++i)
            for (std::size_t row = 0; row < 3; ++row)
                blend.rows[row] = blend.rows[row] + joints[numbers[i]].rows[row] *
                                                        (static_cast<float>(weights[i]) / Influences::FullWeight);
        Vertex& vertex = mesh.vertices[index];
        vertex.position = blend.TransformPoint(vertex.position);
        vertex.normal = TransformNormal(blend, vertex.normal);
        vertex.tangent = {blend.TransformVector(vertex.tangent.Xyz()).Normalized(), vertex.tangent.w};
    }
    mesh.bounds = BoundsOf(mesh.vertices);
    return mesh;
}

} // namespace tenon::importer

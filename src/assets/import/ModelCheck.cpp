#include "ModelCheck.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace tenon
{
namespace
{

void Require(bool holds, std::string_view what)
{
    if (!holds)
        throw Error(fmt::format("its imported form is damaged, in {}", what));
}

bool IsFlag(const bool& flag)
{
    unsigned char byte = 0;
    std::memcpy(&byte, &flag, sizeof byte);
    return byte <= 1;
}

void CheckMesh(const MeshData& mesh, bool isSkin)
{
    const auto isVertex = [&](std::uint32_t index) { return index < mesh.vertices.size(); };
    Require(mesh.indices.size() % 3 == 0 && std::ranges::all_of(mesh.indices, isVertex), "a mesh's triangles");
    Require(mesh.influences.size() == mesh.vertices.size() || (!isSkin && mesh.influences.empty()), "a mesh's weights");
}

void CheckMaterial(const ImportedMaterial& material)
{
    const ImportedMaterial::Values& values = material.values;
    Require(values.blend <= BlendMode::Additive && values.wrap <= TextureWrap::Mirror &&
                values.filter <= TextureFilter::Nearest && IsFlag(values.unlit) && IsFlag(values.doubleSided),
            "a material");
    for (const ImportedTexture* texture : {&material.baseColor, &material.metallicRoughness, &material.normal,
                                           &material.occlusion, &material.emissive, &material.height})
        Require(IsFlag(texture->isEmbedded), "a material's texture");
}

std::size_t FindLastJoint(const MeshData& skin)
{
    std::uint16_t last = 0;
    for (const Influences& vertex : skin.influences)
        last = std::max(last, std::ranges::max(vertex.joints));
    return last;
}

void CheckParts(const ImportedModel& model)
{
    const ModelData& layout = model.layout;
    std::vector<std::size_t> lastJoints(layout.skins.size());
    std::ranges::transform(layout.skins, lastJoints.begin(), FindLastJoint);
    for (const ModelData::Part& part : layout.parts)
    {
        Require(part.node < layout.nodes.size() && part.mesh < model.meshes.size() &&
                    part.material < model.materials.size() && part.skin >= -1 &&
                    std::cmp_less(part.skin, layout.skins.size()),
                "a part");
        const std::size_t lastJoint = part.skin >= 0 ? lastJoints[static_cast<std::size_t>(part.skin)] : 0;
        Require(part.firstJoint + lastJoint < layout.joints.size(), "a part's joints");
    }
}

void CheckClip(const ClipData& clip, std::size_t nodeCount)
{
    for (const ClipData::Track& track : clip.tracks)
        Require(track.node < nodeCount && track.channel <= ClipData::Channel::Scale && !track.times.empty() &&
                    track.values.size() == track.times.size(),
                "a clip");
}

} // namespace

void CheckModel(const ImportedModel& model)
{
    const ModelData& layout = model.layout;
    for (std::size_t i = 0; i < layout.nodes.size(); ++i)
        Require(layout.nodes[i].parent >= -1 && std::cmp_less(layout.nodes[i].parent, i), "a node's parent");
    for (const ModelData::Joint& joint : layout.joints)
        Require(joint.node < layout.nodes.size(), "a joint");
    for (const ImportedMesh& mesh : model.meshes)
        CheckMesh(mesh.data, false);
    for (const MeshData& skin : layout.skins)
        CheckMesh(skin, true);
    for (const ClipData& clip : layout.clips)
        CheckClip(clip, layout.nodes.size());
    std::ranges::for_each(model.materials, CheckMaterial);
    CheckParts(model);
}

} // namespace tenon

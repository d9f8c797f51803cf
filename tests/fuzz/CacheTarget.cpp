#include "Targets.h"

#include "ImportCache.h"
#include "import/ImportedModel.h"

#include <tenon/core/Error.h>

namespace tenon::fuzz
{
namespace
{

/// These follow every index, as the engine does, and so throw if one leads nowhere.
void Follow(const MeshData& mesh)
{
    for (const std::uint32_t index : mesh.indices)
        static_cast<void>(mesh.vertices.at(index));
}

void Follow(const ImportedModel& model, const ModelData::Part& part)
{
    const ModelData& layout = model.layout;
    static_cast<void>(
        std::tie(layout.nodes.at(part.node), model.materials.at(part.material), layout.joints.at(part.firstJoint)));
    Follow(model.meshes.at(part.mesh).data);
    if (part.skin == -1)
        return;
    const MeshData& skin = layout.skins.at(static_cast<std::size_t>(part.skin));
    Follow(skin);
    for (std::size_t vertex = 0; vertex < skin.vertices.size(); ++vertex)
        for (const std::size_t joint : skin.influences.at(vertex).joints)
            static_cast<void>(layout.joints.at(part.firstJoint + joint));
}

void Follow(const ImportedModel& model)
{
    const ModelData& layout = model.layout;
    for (int index = 0; const ModelData::Node& node : layout.nodes)
        Promise(node.parent >= -1 && node.parent < index++, "a node comes after its parent");
    for (const ModelData::Part& part : layout.parts)
        Follow(model, part);
    for (const ModelData::Joint& joint : layout.joints)
        static_cast<void>(layout.nodes.at(joint.node));
    for (const ClipData& clip : layout.clips)
        for (const ClipData::Track& track : clip.tracks)
            static_cast<void>(std::tie(layout.nodes.at(track.node), track.values.at(track.times.size() - 1)));
}

} // namespace

/// An entry as it is on disk, and also as it would be if its seal happened to hold.
bool ReadCacheEntry(std::string_view input)
{
    const std::string bytes = Unseal(std::string(input)).value_or(std::string(input));
    try
    {
        Follow(ModelFromBytes(bytes));
        return true;
    }
    catch (const Error&)
    {
        return false;
    }
}

std::vector<std::string> MakeCacheEntries()
{
    const MeshData triangle{std::vector<Vertex>(3), {0, 1, 2}, {}, std::vector<Influences>(3)};
    ImportedModel model{.inputs = {{"a.bin", "hash"}},
                        .warnings = {"a flaw"},
                        .layout = {},
                        .meshes = {{"Mesh", triangle}},
                        .materials = std::vector<ImportedMaterial>(1),
                        .pictures = {{"Picture", "bytes"}}};
    model.layout.nodes.resize(2);
    model.layout.nodes[1].parent = 0;
    model.layout.parts.resize(2);
    model.layout.parts[1].skin = 0;
    model.layout.joints.resize(2);
    model.layout.skins = {triangle};
    model.layout.clips = {{"Walk", 1, {{1, ClipData::Channel::Rotation, {0, 1}, {{}, {}}}}}};
    return {ToBytes(model), Seal(ToBytes(model))};
}

} // namespace tenon::fuzz

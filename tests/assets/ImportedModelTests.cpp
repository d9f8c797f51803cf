#include "import/ByteStream.h"
#include "import/ImportedModel.h"

#include <gmock/gmock.h>

#include <functional>

namespace tenon::test
{
namespace
{

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Two nodes, a rigid part, a skinned one and a clip.
ImportedModel MakeSoundModel()
{
    const MeshData triangle{std::vector<Vertex>(3), {0, 1, 2}, {}, std::vector<Influences>(3)};
    ImportedModel model;
    model.meshes = {{"Mesh", triangle}};
    model.materials.resize(1);
    model.layout.nodes.resize(2);
    model.layout.parts.resize(2);
    model.layout.parts[1].skin = 0;
    model.layout.parts[1].firstJoint = 1;
    model.layout.joints.resize(2);
    model.layout.skins = {triangle};
    model.layout.clips = {{"Walk", 1, {{1, ClipData::Channel::Rotation, {0, 1}, {{}, {}}}}}};
    return model;
}

TEST(ImportedModel, AnIndexThatLeadsNowhereIsRefused)
{
    EXPECT_EQ(ModelFromBytes(ToBytes(MakeSoundModel())).layout.parts.size(), 2U);
    using Model = ImportedModel&;
    const std::vector<std::function<void(Model)>> damages{
        [](Model model) { model.meshes[0].data.indices[2] = 3; },
        [](Model model) { model.meshes[0].data.indices.pop_back(); },
        [](Model model) { model.meshes[0].data.influences.pop_back(); },
        [](Model model) { model.materials[0].values.blend = BlendMode{9}; },
        [](Model model) { model.layout.nodes[1].parent = 1; },
        [](Model model) { model.layout.nodes[1].parent = -2; },
        [](Model model) { model.layout.parts[0].node = 2; },
        [](Model model) { model.layout.parts[0].mesh = 1; },
        [](Model model) { model.layout.parts[0].material = 1; },
        [](Model model) { model.layout.parts[0].firstJoint = ~0U; },
        [](Model model) { model.layout.parts[0].skin = 1; },
        [](Model model) { model.layout.parts[0].skin = -2; },
        [](Model model) { model.layout.joints[1].node = 2; },
        [](Model model) { model.layout.skins[0].indices[0] = 3; },
        [](Model model) { model.layout.skins[0].influences.clear(); },
        [](Model model) { model.layout.skins[0].influences[2].joints[3] = 1; },
        [](Model model) { model.layout.clips[0].tracks[0].node = 2; },
        [](Model model) { model.layout.clips[0].tracks[0].channel = ClipData::Channel{3}; },
        [](Model model) { model.layout.clips[0].tracks[0].values.pop_back(); },
        [](Model model) { model.layout.clips[0].tracks[0] = {}; },
    };
    for (std::size_t i = 0; i < damages.size(); ++i)
    {
        ImportedModel model = MakeSoundModel();
        damages[i](model);
        EXPECT_THAT([&] { ModelFromBytes(ToBytes(model)); }, ThrowsMessage<Error>(HasSubstr("is damaged"))) << i;
    }
}

TEST(ImportedModel, ItsBytesHoldNothingOfThePaddingBetweenMembers)
{
    using Values = ImportedMaterial::Values;
    constexpr std::size_t Gap = offsetof(Values, filter) + 1;
    static_assert(Gap < offsetof(Values, alphaCutoff));
    const auto bytesWithPadding = [](char padding)
    {
        ImportedModel model = MakeSoundModel();
        reinterpret_cast<char*>(&model.materials[0].values)[Gap] = padding;
        return ToBytes(std::move(model));
    };
    EXPECT_TRUE(bytesWithPadding('a') == bytesWithPadding('b'));
}

TEST(ByteReader, MakesNoMoreRoomThanItsBytesCanFill)
{
    // A count that the bytes would cover only if each item were one byte.
    std::string filler(8000, '\xff');
    ByteWriter writer;
    writer(filler);
    const std::string bytes = writer.Take();
    const auto roomFor = [&](auto list)
    {
        EXPECT_THAT([&] { ByteReader{bytes}(list); }, ThrowsMessage<Error>(HasSubstr("cut short")));
        return list.capacity() * sizeof list[0];
    };
    EXPECT_LE(roomFor(std::vector<Vertex>()), bytes.size());
    EXPECT_LE(roomFor(std::vector<std::string>()), bytes.size());
}

} // namespace
} // namespace tenon::test

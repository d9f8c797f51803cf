#include "HostTest.h"

namespace tenon::test
{
namespace
{

using namespace protocol;
using namespace testing;
using namespace std::chrono_literals;
using protocol::View;

using EditHost = HostTest;

const std::string RedCube = Object(1, R"(<MeshRenderer mesh="Cube" colorG="0" colorB="0"/>)");
const std::string Eye = Object(9, R"(<Transform posZ="-3"/><Camera/><Light/>)");

const TypeSchema& TypeNamed(const std::vector<TypeSchema>& types, const std::string& name)
{
    return types.at(static_cast<std::size_t>(std::ranges::find(types, name, &TypeSchema::name) - types.begin()));
}

TEST_F(EditHost, DescribesItsTypes)
{
    StartWithScripts();
    Do(Select{});
    const Schema schema = TakeLast<Types>().schema;
    EXPECT_EQ(schema.components.front().name, "Transform");
    EXPECT_THAT(schema.components, Not(Contains(Field(&TypeSchema::name, HasSubstr("EditorCamera")))));

    const TypeSchema& walker = TypeNamed(schema.components, "Walker");
    EXPECT_EQ(walker.displayName, "A Walker");
    EXPECT_THAT(walker.defaultXml, StartsWith(R"(<Script type="Walker" speed="0" frames="0" wall="")"));
    EXPECT_THAT(walker.defaultXml, Not(HasSubstr("Item")));
    EXPECT_EQ(walker.fields[0].range.value().high, 20);
    EXPECT_THAT(walker.fields[2].value.choices, AllOf(Contains("BoxCollider"), Not(Contains("Camera"))));
    EXPECT_EQ(walker.fields[3].value.item.at(0).typeName, "Stop");
    EXPECT_THAT(schema.structs.at("Stop").defaultXml, StartsWith(R"(<Item wait="2")"));
    EXPECT_THAT(walker.methods, ElementsAre("Halt"));
    EXPECT_THAT(walker.file, AllOf(StartsWith("/"), EndsWith("scripts/Game.cpp")));
    EXPECT_EQ(walker.line, LineOf("REGISTER_SCRIPT(Walker"));

    EXPECT_EQ(TypeNamed(schema.components, "TerrainCollider").requirements.at(0).supply, "Terrain");
    EXPECT_THAT(TypeNamed(schema.files, "Material").defaultXml, StartsWith(R"(<Material version="1" blend="Opaque")"));
}

TEST_F(EditHost, DrawsOnlyAfterAChangeAndOnlyOnceTheLastFrameIsTaken)
{
    Start();
    Open(RedCube + Eye);
    Show(View::Game);
    EXPECT_TRUE(TakeLast<Frame>().hasCamera);
    EXPECT_THAT(CenterOf(picture), IsRed());
    Listen(600ms);
    EXPECT_FALSE(Has<Frame>());
    EXPECT_TRUE(Has<Heartbeat>());

    takesFrames = false;
    Do(SetFields{{Id(1), "MeshRenderer"}, R"(<MeshRenderer colorR="0" colorG="1"/>)"});
    EXPECT_THAT(CenterOf(picture), IsGreen());
    Take<Frame>();
    host->Send(SetAttribute{Id(1), "active", "false"});
    Listen(300ms);
    EXPECT_FALSE(Has<Frame>());
    Do(FrameTaken{View::Game});
    EXPECT_THAT(CenterOf(picture), Not(IsGreen()));
}

TEST_F(EditHost, AScriptThatRunsInEditModeCausesFramesOnlyWhileItChangesThePicture)
{
    StartWithScripts();
    Open(Object(1, R"(<MeshRenderer mesh="Cube"/><Script type="Walker"/>)"));
    Show(View::Scene);
    Listen(500ms);
    Take<Frame>();
    Listen(500ms);
    EXPECT_FALSE(Has<Frame>());

    Do(SetFields{{Id(1), "Walker"}, R"(<Script type="Walker" speed="0.1"/>)"});
    for (int frame = 0; frame < 3; ++frame)
        Await([this] { return !Take<Frame>().empty(); });
}

TEST_F(EditHost, KeepsItsSceneAfterABadOneAndRepeatsNoWarning)
{
    Start();
    Open(RedCube + Eye + Object(2, "<Gadget/>"));
    const LogLine warning = TakeLast<LogLine>();
    EXPECT_EQ(warning.level, LogLevel::Warning);
    EXPECT_THAT(warning.file, EndsWith("/main.xml"));
    EXPECT_EQ(warning.line, 1);
    Do(OpenScene{"main.xml", SceneOf(RedCube + Eye + Object(2, "<Gadget/>")), false, false});
    EXPECT_EQ(TakeLog(), "");

    Open("<GameObject>");
    EXPECT_EQ(TakeLast<LogLine>().level, LogLevel::Error);
    Do(SetFields{{Id(1), "Transform"}, R"(<Transform posX="wide"/>)"});
    EXPECT_THAT(TakeLog(), HasSubstr("Transform.posX: 'wide'"));
    Do(SetFields{{Id(77), "Transform"}, "<Transform/>"});
    Show(View::Game);
    EXPECT_THAT(CenterOf(picture), IsRed());
}

TEST_F(EditHost, ReloadsAnAssetThatHasChanged)
{
    folder.Write("Paint.material", R"(<Material version="1" baseColorG="0" baseColorB="0"/>)");
    Start();
    Open(Object(1, R"(<MeshRenderer mesh="Cube" material="Paint.material"/>)") + Eye);
    Show(View::Game);
    EXPECT_THAT(CenterOf(picture), IsRed());
    Do(ReloadFiles{{folder.Write("Paint.material", R"(<Material version="1" baseColorR="0" baseColorG="0"/>)")}});
    EXPECT_THAT(CenterOf(picture), IsBlue());
}

TEST_F(EditHost, PreviewsAssetsOnAClearGround)
{
    folder.Write("Paint.material", R"(<Material version="1" baseColorG="0" baseColorB="0"/>)");
    folder.Write("Box.prefab", SceneOf(Object(1, R"(<MeshRenderer mesh="Cube" colorR="0" colorB="0"/><Gadget/>)")));
    for (const char* name : {"Fox.glb", "lattice.png"})
        copy(SourceFolder() / "samples/gallery/assets" / name, folder / name);
    Start();
    const auto preview = [this](const char* path)
    {
        Do(PreviewAsset{path, 32});
        const AssetPreview made = TakeLast<AssetPreview>();
        picture = {made.side, made.side, {made.pixels.begin(), made.pixels.end()}};
        return made;
    };
    ASSERT_EQ(preview("Paint.material").pixels.size(), 32U * 32 * 4);
    EXPECT_THAT(CenterOf(picture), IsRed());
    EXPECT_EQ(picture.rgba[3], 0);
    ASSERT_THAT(preview("Box.prefab").pixels, Not(IsEmpty()));
    EXPECT_THAT(CenterOf(picture), IsGreen());
    const AssetPreview fox = preview("Fox.glb");
    EXPECT_THAT(fox.clips, Not(IsEmpty()));
    EXPECT_THAT(fox.bones, Not(IsEmpty()));
    EXPECT_THAT(preview("lattice.png").pixels, SizeIs(32 * 32 * 4));
    EXPECT_THAT(preview("Absent.glb").pixels, IsEmpty());
}

TEST_F(EditHost, WorksWithoutVulkan)
{
    const ScopedVariable oldName("VK_ICD_FILENAMES", "/absent.json");
    const ScopedVariable newName("VK_DRIVER_FILES", "/absent.json");
    Start();
    Open(RedCube);
    Show(View::Scene);
    Show(View::Game);
    EXPECT_THAT(Take<LogLine>(), ElementsAre(Field(&LogLine::text, StartsWith("nothing can be drawn"))));
    Do(Pick{1, {80, 60}, {}});
    EXPECT_THAT(TakeLast<Picked>().objects, ElementsAre(Id(1)));
    EXPECT_FALSE(Has<Frame>());
}

TEST_F(EditHost, EndsWithTheReasonIfItsProjectCannotBeOpened)
{
    host.emplace(folder / "absent", HostLimits{});
    EXPECT_THAT(AwaitEnd().report, StartsWith("cannot open"));
}

} // namespace
} // namespace tenon::test

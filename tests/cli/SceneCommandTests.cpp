#include "CliTest.h"

#include "Files.h"

#include <fstream>

namespace tenon::test
{
namespace
{

using Commands = CliTest;

struct SampleScenes : CliTest
{
    void SetUp() override
    {
        if (!exists(scenes))
            GTEST_SKIP() << "the sample scenes are not at " << scenes;
    }

    std::filesystem::path scenes = SampleDataFolder() / "scenes";
};

std::string SceneOf(const std::string& objects)
{
    return "<Scene version=\"1\">\n" + objects + "\n</Scene>\n";
}

} // namespace

TEST_F(SampleScenes, LoadAtTheirKnownWorldPositions)
{
    std::ifstream table(scenes / "world-positions.tsv");
    std::map<std::string, Outcome> dumps;
    std::string file;
    std::getline(table, file);
    int rows = 0;
    for (std::string name; std::getline(table >> std::ws, file, '\t') && std::getline(table, name, '\t'); ++rows)
    {
        if (!dumps.contains(file))
            dumps[file] = Tenon(fmt::format("dump '{}'", (scenes / file).string()));
        const Json position = dumps[file].Object(name).at("worldPosition");
        for (const Json& actual : position)
        {
            double expected = 0;
            table >> expected;
            EXPECT_NEAR(actual.get<double>(), expected, 1e-4) << file << ": " << name;
        }
    }
    EXPECT_EQ(dumps.size(), 8U);
    EXPECT_GT(rows, 200);
}

TEST_F(SampleScenes, GiveTheSameDumpAfterFmtAndASecondFmtChangesNothing)
{
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(scenes))
    {
        if (entry.path().extension() != ".xml")
            continue;
        SCOPED_TRACE(entry.path().filename());
        ++files;
        folder.Write("scene.xml", ReadFile(entry.path()));
        const Outcome before = Tenon("dump scene.xml");
        EXPECT_EQ(before.status, 0);
        EXPECT_EQ(Tenon("fmt scene.xml").status, 0);
        EXPECT_THAT(folder.Read("scene.xml"), HasSubstr(" version=\"1\">"));
        EXPECT_EQ(Tenon("dump scene.xml").out, before.out);
        Cleanly("fmt scene.xml -o again.xml");
        EXPECT_EQ(folder.Read("again.xml"), folder.Read("scene.xml"));
    }
    EXPECT_EQ(files, 8);
}

TEST_F(SampleScenes, AreDrawnWithPlaceholders)
{
    const Outcome run = Tenon(fmt::format("run '{}' --headless --frames 10 --size 320x180 --screenshot out.png",
                                          (scenes / "CollisionTestScene-e86c9c2.xml").string()));
    ASSERT_EQ(run.status, 0);
    EXPECT_THAT(run.err, AllOf(HasSubstr("the model 'Ely' is missing"), Not(HasSubstr("error"))));
    const Image image = ReadPng("out.png");
    const Pixel sky = PixelAt(image, 160, 0);
    const Pixel floor = PixelAt(image, 60, 150);
    const Pixel model = PixelAt(image, 177, 88);
    EXPECT_GT(sky[2], sky[0] + 50);
    EXPECT_NEAR(floor[2], floor[0], 30);
    EXPECT_GT(model[0], model[2]);
}

TEST_F(SampleScenes, TheLatestShowsItsTerrainSkyAndFlame)
{
    // Its camera is saved facing away from the flame, so this copy turns it.
    std::string text = folder.Read(scenes / "test_scene-963059e.xml");
    const std::string_view saved = R"(rotY="-1.3660378e-05")";
    folder.Write("turned.xml", text.replace(text.find(saved), saved.size(), R"(rotY="49")"));
    const Outcome run = Tenon("run turned.xml --headless --frames 90 --size 320x180 --screenshot out.png");
    ASSERT_EQ(run.status, 0);
    EXPECT_THAT(run.err,
                AllOf(HasSubstr("terrain.raw' is missing"), Not(HasSubstr("error")), Not(HasSubstr("<Terrain>")),
                      Not(HasSubstr("<ParticleSystem>")), Not(HasSubstr("<Sky>"))));
    const Image image = ReadPng("out.png");
    const auto countWhere = [&](std::size_t strong, std::size_t weak, int lead)
    { return CountPixels(image, [=](const Pixel& pixel) { return pixel[strong] > pixel[weak] + lead; }); };
    EXPECT_GT(countWhere(2, 0, 60), 5000);
    EXPECT_GT(countWhere(1, 2, 25), 15000);
    EXPECT_GT(countWhere(0, 2, 120), 500);
}

TEST_F(Commands, ANewProjectsSceneSpellsOutEveryField)
{
    NewProject();
    const std::string text = folder.Read("g/scenes/main.xml");
    const Json dump = Json::parse(Cleanly("dump g").out);
    for (const Json& object : dump.at("objects"))
        for (const Json& component : object.at("components"))
            for (const auto& [name, value] : component.items())
                EXPECT_TRUE(name == "type" || name == "id" || name == "enabled" || value == Json::array() ||
                            text.find(' ' + name) != std::string::npos)
                    << name;
}

TEST_F(Commands, ADumpHasTheDocumentedShape)
{
    folder.Write(
        "a.xml",
        SceneOf(
            R"(<GameObject id="00000000000000a1" name="top" active="false"><Transform posX="1" scaleY="2"/></GameObject>
        <GameObject name="below" parent="top"><Transform posY="3"/><Camera fieldOfView="0.1"/></GameObject>)"));
    const Outcome dump = Cleanly("dump a.xml");
    EXPECT_EQ(Json::parse(dump.out).at("frame"), 0);
    EXPECT_EQ(dump.Object("top").at("parent"), nullptr);
    EXPECT_EQ(dump.Object("top").at("active"), false);
    EXPECT_EQ(dump.Object("below").at("parent"), "00000000000000a1");
    EXPECT_EQ(dump.Object("below").at("worldMatrix"), Json({1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, 1, 6, 0, 1}));
    EXPECT_EQ(dump.Component("below", "Camera").at("fieldOfView"), 0.1);
    EXPECT_EQ(Cleanly("dump a.xml").out, dump.out);
}

TEST_F(Commands, BadInputGetsItsPlaceAndStatusOneFromEveryCommand)
{
    for (const auto& [objects, message] : std::map<std::string, std::string>{
             {R"(<GameObject name="a"><Transform posX="1,5"/></GameObject>)", "'a': Transform.posX: '1,5' has a comma"},
             {R"(<GameObject name="a"><Light intensity="nan"/></GameObject>)", "'a': Light.intensity: 'nan'"},
             {R"(<GameObject name="a" layer="32"/>)", "'a': layer: 32"},
             {R"(<GameObject name="a" name="b"/>)", "name"},
             {R"(<GameObject name="a" parent="a"/>)", "'a'"},
             {R"(<GameObject name="a" <)", ""}})
    {
        folder.Write("bad.xml", SceneOf(objects));
        for (const std::string command : {"check", "dump", "fmt", "run --headless --frames 1 --dump -"})
        {
            const Outcome outcome = Tenon(command + " bad.xml");
            EXPECT_EQ(outcome.status, 1) << command << objects;
            EXPECT_THAT(outcome.err, AllOf(testing::StartsWith("bad.xml:2: error: "), HasSubstr(message))) << command;
            EXPECT_EQ(outcome.out, "") << command;
        }
        EXPECT_EQ(folder.Read("bad.xml"), SceneOf(objects));
    }
}

TEST_F(Commands, CheckReportsEveryProblemInAFolderAndIsSilentWhenThereIsNone)
{
    NewProject();
    folder.Write("g/assets/notes.xml", "<NotOurs");
    Cleanly("check g g/scenes/main.xml");
    folder.Write("g/scenes/doubtful.xml", SceneOf(R"(<GameObject name="a"><MeshRenderer mesh="cube"/></GameObject>)"));
    const Outcome warned = Tenon("check g");
    EXPECT_EQ(warned.status, 0);
    EXPECT_THAT(warned.err, HasSubstr("g/scenes/doubtful.xml:2: warning: 'a': MeshRenderer.mesh: the mesh 'cube' is "
                                      "missing (did you mean 'Cube'?)"));

    folder.Write("g/scenes/bad.xml", SceneOf("<GameObject active='?'/>\n<GameObject static='?'/>"));
    std::filesystem::remove(folder / "g/scenes/main.xml");
    const Outcome failed = Tenon("check absent.xml g");
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.err, AllOf(HasSubstr("absent.xml"), HasSubstr("bad.xml:2: error"), HasSubstr("bad.xml:3: error"),
                                  HasSubstr("doubtful.xml:2"), HasSubstr("startScene")));
}

TEST_F(Commands, WrongUsageIsStatusTwo)
{
    for (const char* arguments :
         {"", "frobnicate", "dump", "run . --frames -1", "run . --size 0x5", "run . --size big", "run . --dt nan",
          "run . --mode fast", "run . --threads 0", "run . --screenshot a.jpg", "new a b"})
    {
        const Outcome outcome = Tenon(arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_NE(outcome.err, "") << arguments;
    }
    EXPECT_THAT(Cleanly("run --help").out, HasSubstr("--screenshot"));
}

TEST_F(Commands, AFolderThatIsNoProjectIsExplained)
{
    const Outcome outcome = Tenon("run . --headless");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("`tenon new DIR` makes one"));
    EXPECT_THAT(Cleanly("types").out, testing::ContainsRegex("fieldOfView +float +60"));
}

} // namespace tenon::test

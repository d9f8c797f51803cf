#include "CliTest.h"

#include "Files.h"
#include "VirtualDisplay.h"

#include <future>

namespace tenon::test
{
namespace
{

using Playing = CliTest;

/// The C++ block of a page of the manual that begins with this comment.
std::string CodeFromManual(const std::string& page, const std::string& firstLine)
{
    const std::string text = ReadFile(SourceFolder() / page);
    const std::size_t start = text.find("```cpp\n" + firstLine) + 7;
    return text.substr(start, text.find("```", start) - start);
}

struct GalleryScene : CliTest, testing::WithParamInterface<std::string>
{
    /// Compiling them would be most of the test's time.
    void RemoveOtherScenesScripts() const
    {
        namespace fs = std::filesystem;
        const std::string scene = folder.Read("gallery/scenes/" + GetParam() + ".xml");
        for (const fs::path& script : std::vector<fs::path>(fs::directory_iterator(folder / "gallery/scripts"), {}))
            if (scene.find("type=\"" + script.stem().string() + '"') == std::string::npos)
                fs::remove(script);
    }
};

} // namespace

TEST_F(Playing, ANewProjectPlusAHeaderPlusALineRuns)
{
    NewProject(R"(<GameObject name="Guard"><Script type="Patrol" speed="3" target="Post"/></GameObject>
        <GameObject name="Post"><Transform posZ="100"/></GameObject>)");
    folder.Write("g/scripts/Patrol.h", CodeFromManual("docs/scripting.md", "// scripts/Patrol.h"));
    folder.Write("g/scripts/Spin.h", CodeFromManual("README.md", "// scripts/Spin.h"));
    const Outcome run = Cleanly("run g --headless --frames 60 --dump -");
    EXPECT_EQ(Json::parse(run.out).at("frame"), 60);
    EXPECT_NEAR(run.Object("Guard").at("worldPosition").at(2).get<double>(), 3, 1e-4);
    EXPECT_EQ(run.Component("Guard", "Patrol").at("target"), run.Object("Post").at("id"));

    EXPECT_EQ(Cleanly("run g --headless --frames 9 --mode edit --dump -").Object("Guard").at("worldPosition").at(2), 0);
    EXPECT_THAT(Cleanly("types g").out, AllOf(testing::ContainsRegex("speed +float +5 +0 to 20"), HasSubstr("Halt()"),
                                              HasSubstr("Ref<Transform>"), HasSubstr("Spin (script")));
}

TEST_F(Playing, ScriptsRegisterFromSharedHeadersAndSourceFiles)
{
    NewProject(
        R"(<GameObject name="a"><Script type="game::Shared"/><Script type="First"/><Script type="Second"/></GameObject>)");
    WriteScript("Shared.h", R"(namespace game { struct Shared : MonoBehaviour {
        static void Reflect(TypeBuilder<Shared>& type) { type.Field("visits", &Shared::visits); }
        int visits = 0; }; }
        REGISTER_SCRIPT(game::Shared, "Shared");)");
    for (const std::string name : {"First", "Second"})
        WriteScript("deep/" + name + ".cpp", fmt::format(R"(#include "Shared.h"
            class {0} : public MonoBehaviour {{
                void Update() override {{ ++GetComponent<game::Shared>()->visits; }}
                void OnDestroy() override {{ Log::Info("{0} ends"); }} }};
            REGISTER_SCRIPT({0}, "{0}");)",
                                                         name));
    const Outcome run = Tenon("run g/scenes/main.xml --headless --frames 3 --dump -");
    EXPECT_EQ(run.err, "First ends\nSecond ends\n");
    EXPECT_EQ(run.Component("a", "game::Shared").at("visits"), 6);
    EXPECT_EQ(Cleanly("dump g").Component("a", "game::Shared").at("visits"), 0);
}

TEST_F(Playing, ScriptMistakesAreReportedAtTheirLine)
{
    NewProject();
    WriteScript(
        "Bad.h",
        "struct Bad : MonoBehaviour { void Update() override { nonsense(); } };\nREGISTER_SCRIPT(Bad, \"Bad\");");
    Outcome outcome = Tenon("run g --headless --frames 1");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("scripts/Bad.h:4:"));

    WriteScript("Bad.h", "class Bad : public MonoBehaviour { static void Reflect(TypeBuilder<Bad>&) {} "
                         "};\nREGISTER_SCRIPT(Bad, \"Bad\");");
    EXPECT_THAT(Tenon("build g").err, HasSubstr("Reflect must be public and static"));

    WriteScript("Bad.h", R"(struct Bad : MonoBehaviour { int n = 0;
        static void Reflect(TypeBuilder<Bad>& type) { type.Field("enabled", &Bad::n); } };
        REGISTER_SCRIPT(Bad, "Bad");
        namespace mine { struct Light : MonoBehaviour {}; REGISTER_SCRIPT(Light, "Mine"); })");
    outcome = Tenon("build g");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("Bad.h:5: error: Bad cannot have the field 'enabled'"),
                                   HasSubstr("Bad.h:7: error: the name Light belongs to a built-in")));
}

TEST_F(Playing, Fault5_AGermanLocaleChangesNoNumber)
{
    ASSERT_EQ(std::system(fmt::format("localedef -i de_DE -f ISO-8859-1 '{}'", (folder / "de_DE").string()).c_str()),
              0);
    const ScopedVariable locales("LOCPATH", folder.GetPath().string());
    NewProject(R"(<GameObject name="a"><Transform posX="1.5"/><Script type="German"/></GameObject>)");
    WriteScript("German.h", R"(#include <locale>
        inline const std::locale before = std::locale::global(std::locale("de_DE"));
        struct German : MonoBehaviour { void Start() override {
            Log::Info(std::to_string(0.5));
            GetTransform()->Translate({0, 1234.25f, 0});
            SceneManager::SaveScene("saved");
            World::GetCurrent().RequestQuit(); } };
        REGISTER_SCRIPT(German, "German");)");
    const Outcome run = Tenon("run g --headless --dump -");
    EXPECT_EQ(run.err, "0,500000\n");
    EXPECT_EQ(run.Object("a").at("worldPosition"), Json({1.5, 1234.25, 0}));
    EXPECT_THAT(folder.Read("g/scenes/saved.xml"), HasSubstr(R"(<Transform posX="1.5" posY="1234.25"/>)"));
}

TEST_F(Playing, Fault8_AMissingScriptsDataComesBackWithIt)
{
    NewProject(R"(<GameObject name="Guard"><Script type="Patrol" speed="3" target="Sun"/></GameObject>)");
    EXPECT_THAT(Tenon("check g").err, HasSubstr("the script 'Patrol' is missing"));
    Cleanly("fmt g/scenes/main.xml");
    folder.Write("g/scripts/Patrol.h", CodeFromManual("docs/scripting.md", "// scripts/Patrol.h"));
    const Outcome dump = Cleanly("dump g");
    EXPECT_EQ(dump.Component("Guard", "Patrol").at("speed"), 3);
    EXPECT_EQ(dump.Component("Guard", "Patrol").at("target"), dump.Object("Sun").at("id"));
}

TEST_F(Playing, ADebugBuildCatchesAParallelScriptThatReachesBeyondItsObject)
{
    NewProject(
        R"(<GameObject name="a"><Script type="Pushy" deed="0" other="Sun"/><Script type="Pushy" deed="1" other="Lamp"/>
        <Script type="Pushy" deed="2" other="b"/><Script type="Pushy" deed="3" other="c"/></GameObject>
        <GameObject name="Lamp"><Light/></GameObject><GameObject name="c"><Script type="Pushy" deed="4"/></GameObject>
        <GameObject name="b" parent="a"><Script type="Pushy" deed="2" other="a"/><Script type="Pushy" deed="2" other="Sun"/></GameObject>)");
    WriteScript("Pushy.h", R"(struct Pushy : MonoBehaviour { Ref<Transform> other; int deed = 0;
        static void Reflect(TypeBuilder<Pushy>& type) { type.Parallel().Field("other", &Pushy::other); type.Field("deed", &Pushy::deed); }
        void Update() override {
            GetTransform()->SetLocalPosition(Vec3::One);
            if (deed == 0) other->SetPosition(Vec3::One);
            if (deed == 1) other->GetComponent<Light>()->SetIntensity(9);
            if (deed == 2) other->GetPosition();
            if (deed == 3) other->GetComponent<Pushy>()->deed = 7; } };
        REGISTER_SCRIPT(Pushy, "Pushy");)");
    const Outcome run = Tenon("run g --debug --headless --frames 1 --dump -");
    const auto change = [](const std::string& other)
    {
        return "error: Pushy::Update on 'a' threw: a parallel script may change only its own object, not '" + other +
               "'; use Defer for that\n";
    };
    const auto read = [](const std::string& other)
    {
        return "error: Pushy::Update on 'a' threw: a parallel script may not use '" + other +
               "', which has a parallel script and is not its ancestor; use Defer for that\n";
    };
    EXPECT_EQ(run.err, change("Sun") + change("Lamp") + read("b") + read("c"));
    EXPECT_EQ(run.Object("a").at("worldPosition"), Json({1, 1, 1}));
    EXPECT_NE(run.Object("Sun").at("worldPosition"), Json({1, 1, 1}));
}

TEST_F(Playing, AScreenshotShowsTheNamedScene)
{
    NewProject();
    folder.Write("g/scenes/two.xml", R"(<Scene version="1"><GameObject name="Sun"><Light/></GameObject>
        <GameObject name="Eye"><Transform posZ="-10"/><Camera projection="Orthographic" orthographicSize="1"
            clearMode="Color" backgroundColorR="0" backgroundColorG="0" backgroundColorB="0"/></GameObject>
        <GameObject name="Left"><Transform posX="-1"/><MeshRenderer mesh="Cube" colorG="0" colorB="0"/></GameObject>
        <GameObject name="Right"><Transform posX="1" posY="0.5"/><MeshRenderer mesh="Sphere" colorR="0" colorB="0"/></GameObject>
        </Scene>)");
    Cleanly("run g --scene two --headless --frames 1 --size 80x40 --screenshot out.png");
    const Image image = ReadPng("out.png");
    EXPECT_EQ(image.width, 80);
    EXPECT_THAT(PixelAt(image, 20, 20), IsRed());
    EXPECT_THAT(PixelAt(image, 60, 10), IsGreen());
    EXPECT_EQ(PixelAt(image, 60, 30), Black);
}

TEST_F(Playing, HeadlessNeedsNoVulkanAndWhatIsMissingIsNamed)
{
    NewProject();
    const ScopedVariable noDriver("VK_ICD_FILENAMES", (folder / "none.json").string());
    Cleanly("run g --headless --frames 2");
    Outcome outcome = Tenon("run g --headless --frames 2 --screenshot out.png");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("mesa-vulkan-drivers"));
    outcome = Tenon("run g --frames 2");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("--headless"));
}

TEST_F(Playing, ScriptsSeeTheSizeAndQualityAndASoftwareDeviceStartsOnLow)
{
    NewProject(R"(<GameObject name="Reporter"><Script type="Report"/></GameObject>)");
    WriteScript("Report.h", R"(struct Report : MonoBehaviour { void Awake() override {
        Log::Info("{} {}", Screen::GetWidth(), static_cast<int>(Screen::GetQuality())); } };
        REGISTER_SCRIPT(Report, "Report");)");
    const std::string run = "run g --headless --frames 1 --size 32x16 --screenshot out.png";
    EXPECT_EQ(Tenon(run).err, "32 0\n");
    EXPECT_EQ(Tenon(run + " --quality medium").err, "32 1\n");
    EXPECT_EQ(Tenon(run + " --quality ultra").status, 2);
}

TEST_F(Playing, TheProjectSetsGravityAndTheCollisionMatrix)
{
    NewProject(R"(<GameObject name="Roof"><Transform posX="50" posY="2"/><BoxCollider/></GameObject>
        <GameObject name="Ghost" layer="4"><Transform posX="50"/><SphereCollider/><Rigidbody/></GameObject>)");
    folder.Write("g/project.xml", R"(<Project version="1"><Layer index="4" name="Ghosts"/>
        <Physics gravityY="10"><Ignore layer="Ghosts" with="Default"/></Physics></Project>)");
    const Outcome outcome = Cleanly("run g --headless --frames 50 --dt 0.02 --dump -");
    EXPECT_NEAR(outcome.Object("Ghost").at("worldPosition").at(1), 5.1, 1e-4);
}

TEST_F(Playing, TheGalleryPassesItsCheckAndThrowsABallFromAPrefab)
{
    CopySample("gallery");
    Cleanly("check gallery");
    folder.Write("throw.replay", "tenon-replay 1\nscene scenes/physics.xml\nsize 160 90\nkey Space true\nframe 0.02\n");
    EXPECT_EQ(
        Cleanly("run gallery --headless --replay throw.replay --dump -").Component("Ball", "Rigidbody").at("mass"), 3);
}

TEST_P(GalleryScene, IsCleanAndColourful)
{
    CopySample("gallery");
    RemoveOtherScenesScripts();
    for (const char* quality : {"low", "high"})
    {
        Cleanly(fmt::format("run gallery --scene {} --quality {} --headless --frames 30 --size 160x90 "
                            "--screenshot out.png",
                            GetParam(), quality));
        const auto isVivid = [](const Pixel& pixel) { return std::ranges::max(pixel) > std::ranges::min(pixel) + 80; };
        EXPECT_GT(CountPixels(ReadPng("out.png"), isVivid), 100) << quality;
    }
}

INSTANTIATE_TEST_SUITE_P(, GalleryScene,
                         testing::Values("materials", "landscape", "lights", "particles", "cameras", "physics",
                                         "interface", "animation"),
                         [](const auto& scene) { return scene.param; });

TEST_F(Playing, TheSampleIsSteeredInAWindowAndProfiled)
{
    CopySample("hello");
    const Outcome before = Cleanly("dump hello");

    const VirtualDisplay display;
    auto game = std::async(std::launch::async,
                           [&] { return Tenon("run hello --size 160x90 --dump - --stats --trace t.json"); });
    display.Xdotool("search --sync --onlyvisible --name Hello windowfocus --sync");
    // Until the game answers, because it may not be reading keys yet.
    do
        display.Xdotool("keyup d keydown d sleep 0.5 key Escape");
    while (game.wait_for(std::chrono::seconds(1)) != std::future_status::ready);

    const Outcome after = game.get();
    ASSERT_EQ(after.status, 0) << after.err;
    EXPECT_GT(after.Object("Player").at("worldPosition").at(0), before.Object("Player").at("worldPosition").at(0));
    EXPECT_NE(after.Object("Moon").at("worldPosition"), before.Object("Moon").at("worldPosition"));
    EXPECT_THAT(after.err,
                AllOf(testing::ContainsRegex("\n  Update +[0-9.]+"), testing::ContainsRegex("\n    Spin +[0-9.]+"),
                      HasSubstr("Draw and present"), Not(HasSubstr("error"))));
    const Json events = Json::parse(folder.Read("t.json")).at("traceEvents");
    const auto isSpin = [](const Json& event)
    { return event.at("name") == "Spin" && event.at("ph") == "X" && event.at("dur") > 0; };
    EXPECT_EQ(std::count_if(events.begin(), events.end(), isSpin), Json::parse(after.out).at("frame"));
}

} // namespace tenon::test

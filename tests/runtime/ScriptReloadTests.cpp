#include "Arm.h"
#include "Files.h"
#include "Game.h"
#include "LogCapture.h"
#include "NearVector.h"
#include "ScopedVariable.h"
#include "System.h"
#include "TempFolder.h"
#include "ThrowsError.h"
#include "files/SceneDump.h"
#include "reload/ScriptSwap.h"
#include "watch/BackgroundBuild.h"

#include <tenon/Tenon.h>

#include <nlohmann/json.hpp>

namespace tenon::test
{
namespace
{

namespace fs = std::filesystem;
using Json = nlohmann::json;
using testing::HasSubstr;

/// A project that plays in this process, and is given real libraries.
class ReloadingScripts : public testing::Test
{
public:
    ~ReloadingScripts() override
    {
        world.reset();
        EXPECT_EQ(log.Take(), "");
    }

    void WriteScript(const std::string& code) const
    {
        folder.Write("scripts/Game.cpp", "#include <tenon/Tenon.h>\nusing namespace tenon;\n" + code);
    }

    void Play(const std::string& code, const std::string& objects)
    {
        folder.Write("project.xml", R"(<Project version="1"/>)");
        folder.Write("scenes/main.xml", R"(<Scene version="1">)" + objects + "</Scene>");
        WriteScript(code);
        game.emplace(folder.GetPath());
        game->LoadScripts();
        world = game->CreateWorld(EngineMode::Play);
        ASSERT_TRUE(world->OpenScene(game->GetSceneFile().string()));
    }

    /// The library's bytes.
    std::string Build(const std::string& code) const
    {
        WriteScript(code);
        return ReadFile(BuildScripts(game->GetProject(), {}).library);
    }

    void Offer(const std::string& library)
    {
        const fs::path file = folder.Write(fmt::format("offered/{}.so", ++_offerCount), library);
        ProbeScripts(file);
        SwapScripts(*world, file);
    }

    void Tick(int frames) const
    {
        for (int frame = 0; frame < frames; ++frame)
            world->Tick(0.02);
    }

    /// The last component of that object in the scene file.
    Json ScriptOf(int object) const
    {
        return Json::parse(detail::DumpWorld(*world)).at("objects").at(object).at("components").back();
    }

    TempFolder folder;
    LogCapture log;
    std::optional<Game> game;
    std::unique_ptr<World> world;

private:
    ScopedVariable _cache{"XDG_CACHE_HOME", TENON_BUILD_DIR "/test-cache"};
    int _offerCount = 0;
};

/// Adds `step` to its total in each frame. Each step gives the class another size.
std::string Counter(int step)
{
    return fmt::format("constexpr int Step = {};", step) + R"(
        struct Counter : MonoBehaviour
        {
            static void Reflect(TypeBuilder<Counter>& type)
            {
                type.Field("total", &Counter::total);
                type.Field("starts", &Counter::starts);
                type.Field("reloads", &Counter::reloads);
                type.Field("partner", &Counter::partner);
                type.Field("partnersTotal", &Counter::partnersTotal);
            }
            static int GetStep() { static int step = Step; return step; }
            void Awake() override { ++starts; }
            void Start() override { ++starts; }
            void OnReload() override { ++reloads; }
            void Update() override { total += GetStep(); }
            void LateUpdate() override { partnersTotal = partner->partner->partner->total; }
            char padding[Step];
            int total = 0, starts = 0, reloads = 0, partnersTotal = 0;
            Ref<Counter> partner;
        };
        REGISTER_SCRIPT(Counter, "Counter");)";
}

constexpr const char* TwoCounters = R"(<GameObject name="a"><Script type="Counter" partner="b"/></GameObject>
    <GameObject name="b"><Script type="Counter" total="5" partner="a"/></GameObject>)";

} // namespace

TEST_F(ReloadingScripts, AHundredInARowKeepStateAndPhysics)
{
    Play(Counter(1),
         TwoCounters + std::string(R"(<GameObject name="ball"><SphereCollider/><Rigidbody/></GameObject>)"));
    const std::array libraries{Build(Counter(1)), Build(Counter(100))};
    Tick(1);
    for (int reload = 1; reload <= 100; ++reload)
    {
        Offer(libraries[reload % 2]);
        Tick(1);
    }
    const Json a = ScriptOf(0);
    EXPECT_EQ(a.at("total"), 1 + 50 * 101);
    EXPECT_EQ(a.at("partnersTotal"), 6 + 50 * 101);
    EXPECT_EQ(a.at("starts"), 2);
    EXPECT_EQ(a.at("reloads"), 100);
    EXPECT_NEAR(GameObject::Find("ball")->GetComponent<Rigidbody>()->GetVelocity().y, -9.81 * 0.02 * 101, 0.01);
}

TEST_F(ReloadingScripts, AProjectThatIsOpenedAgainAfterAnotherHasItsScripts)
{
    Play(Counter(1), TwoCounters);
    world.reset();
    const TempFolder other;
    other.Write("project.xml", R"(<Project version="1"/>)");
    Game(other.GetPath()).LoadScripts();
    EXPECT_THAT(ComponentFactory::GetInstance().GetRegisteredScripts(), testing::IsEmpty());

    game->LoadScripts();
    world = game->CreateWorld(EngineMode::Play);
    ASSERT_TRUE(world->OpenScene(game->GetSceneFile().string()));
    Tick(3);
    EXPECT_EQ(ScriptOf(0).at("total"), 3);
}

TEST_F(ReloadingScripts, AnAnimationCarriesOnAndItsEventsCallTheNewCode)
{
    const auto walker = [](int stride)
    {
        return fmt::format("constexpr int Stride = {};", stride) + R"(
            struct Walker : MonoBehaviour
            {
                static void Reflect(TypeBuilder<Walker>& type)
                {
                    type.Field("walked", &Walker::walked);
                    type.Method("Step", &Walker::Step);
                }
                void Start() override
                {
                    GetComponent<Animator>()->SetFloat("pace", 2);
                    GetComponent<Animator>()->CrossFade("Slide", 0.4f);
                }
                void Step() { walked += Stride; }
                char padding[Stride];
                int walked = 0;
            };
            REGISTER_SCRIPT(Walker, "Walker");)";
    };
    WriteArm(folder);
    Play(walker(1), R"(<GameObject name="arm"><MeshRenderer model="arm.glb"/><Animator>
        <parameters><Item name="pace" kind="Float"/></parameters>
        <states><Item name="Far"/><Item name="Slide" speedParameter="pace">
            <events><Item time="0.1" method="Step"/><Item time="0.9" method="Step" script="Walker"/></events>
        </Item></states></Animator><Script type="Walker"/></GameObject>
        <GameObject name="sword" parent="arm" bone="Root"/>)");
    Tick(10);
    Offer(Build(walker(100)));
    const Animator* animator = GameObject::Find("arm")->GetAnimator();
    EXPECT_EQ(animator->GetCurrentState(), "Slide");
    EXPECT_EQ(animator->GetFloat("pace"), 2);
    EXPECT_TRUE(animator->IsInTransition());
    Tick(20);
    EXPECT_NEAR(animator->GetNormalizedTime(), 1.2, 1e-4);
    EXPECT_THAT(GameObject::Find("sword")->GetTransform()->GetPosition(), IsNear(Vec3{0.2f, 0, 0}));
    EXPECT_EQ(ScriptOf(0).at("walked"), 201);
}

TEST_F(ReloadingScripts, OneBadFieldDoesNotWipeTheOthers)
{
    const auto script = [](const std::string& labelType, const std::string& setter)
    {
        return "using Label = " + labelType + R"(;
            struct Car : MonoBehaviour
            {
                static void Reflect(TypeBuilder<Car>& type)
                {
                    type.Field("label", &Car::label);
                    type.Property<&Car::GetGear, &Car::SetGear>("gear");
                    type.Field("speed", &Car::speed);
                }
                void Start() override { speed = 9; }
                int GetGear() const { return gear; }
                void SetGear(int value) { )" +
               setter + R"(; gear = value; }
                Label label{};
                int gear = 0;
                float speed = 1;
            };
            REGISTER_SCRIPT(Car, "Car");)";
    };
    Play(script("std::string", ""), R"(<GameObject name="a"><Script type="Car" label="fast" gear="3"/></GameObject>)");
    Tick(1);

    Offer(Build(script("int", "throw std::runtime_error(\"stuck\")")));
    EXPECT_EQ(ScriptOf(0).at("speed"), 9);
    EXPECT_THAT(log.Take(), testing::AllOf(HasSubstr("warning: Car.label on 'a' did not carry on: 'fast'"),
                                           HasSubstr("Car.gear on 'a' did not carry on: its property threw: stuck")));

    Offer(Build(script("std::string", "")));
    EXPECT_EQ(ScriptOf(0).at("speed"), 9);
    EXPECT_EQ(ScriptOf(0).at("label"), "fast");
    EXPECT_EQ(ScriptOf(0).at("gear"), 3);
}

TEST_F(ReloadingScripts, BadLibrariesAreRefusedWithAReasonWhileTheOldCodeRunsOn)
{
    Play(Counter(1), TwoCounters);
    const std::string good = Build(Counter(1));
    const std::string source = folder.Write("Loose.cpp", "void Absent(); void Call() { Absent(); }").string();
    ASSERT_TRUE(RunProgram(std::vector<std::string>{ScriptToolchain::OfEngine().compiler, "-shared", "-fPIC", source,
                                                    "-o", folder / "loose.so"})
                    .succeeded);
    for (std::size_t round = 0; round < 50; ++round)
    {
        EXPECT_THAT([&] { Offer(good.substr(0, good.size() * round / 50)); }, ThrowsErrorWith("it is cut short"))
            << round;
        Tick(1);
        EXPECT_THAT([&] { Offer(folder.Read("loose.so")); }, ThrowsErrorWith("undefined symbol: _Z6Absentv"));
        Tick(1);
        Offer(good);
        Tick(1);
    }
    EXPECT_EQ(ScriptOf(0).at("total"), 150);
    EXPECT_EQ(ScriptOf(0).at("partnersTotal"), 155);
    EXPECT_EQ(ScriptOf(0).at("reloads"), 50);
}

TEST_F(ReloadingScripts, AStaticInitialiserThatCrashesIsTriedElsewhere)
{
    Play(Counter(1), TwoCounters);
    const std::string library = Build("int* volatile nowhere;\nint value = *nowhere;\n" + Counter(2));
    EXPECT_THAT([&] { Offer(library); }, ThrowsErrorWith("scripts/Game.cpp:4"));
    Tick(3);
    EXPECT_EQ(ScriptOf(0).at("total"), 3);
}

TEST_F(ReloadingScripts, NoOldListenerOrCoroutineIsCalled)
{
    const auto script = [](const std::string& version)
    {
        return "constexpr const char* Version = \"" + version + R"(";
            struct Menu : MonoBehaviour
            {
                static void Reflect(TypeBuilder<Menu>& type) { type.Method("Play", &Menu::Play); }
                void Start() override { OnReload(); }
                void OnReload() override
                {
                    GetComponent<Button>()->OnClick().AddListener([] { Log::Info("{} listener", Version); });
                    StartCoroutine(Wait());
                }
                Coroutine Wait()
                {
                    co_await WaitForSeconds(0.1);
                    Log::Info("{} coroutine", Version);
                }
                void Play() { Log::Info("{} method", Version); }
            };
            REGISTER_SCRIPT(Menu, "Menu");)";
    };
    Play(script("old"), R"(<GameObject name="a">
        <Button onClick.target="a" onClick.script="Menu" onClick.method="Play"/><Script type="Menu"/></GameObject>)");
    Tick(1);
    Offer(Build(script("new")));
    Input::Inject(MouseMoveEvent{{640, 360}, {}});
    for (const bool down : {true, false})
    {
        Input::Inject(MouseButtonEvent{MouseButton::Left, down});
        Tick(1);
    }
    Tick(10);
    EXPECT_EQ(log.Take(), "new method\nnew listener\nnew coroutine\n");
}

} // namespace tenon::test

#include "GpuTest.h"
#include "TempFolder.h"
#include "ThrowsError.h"

#include <tenon/testing/GameTest.h>

#include <stb_image.h>

namespace tenon::test
{
namespace
{

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Witness : MonoBehaviour
{
    void Start() override { Log::Info("started"); }
    void OnDestroy() override { Log::Info("destroyed"); }

    void Update() override
    {
        ++frames;
        jumps += Input::GetKeyDown(KeyCode::Space) ? 1 : 0;
        if (Input::GetKey(KeyCode::X))
            throw std::runtime_error("X marks the spot");
    }

    int frames = 0;
    int jumps = 0;
};

REGISTER_SCRIPT(Witness, "Witness");

class Harness : public testing::Test
{
public:
    static std::string WriteProject(const TempFolder& folder)
    {
        folder.Write("project.xml", R"(<Project version="1"><Window width="200" height="100"/></Project>)");
        folder.Write("scenes/other.xml", R"(<Scene version="1"><GameObject name="Other"/></Scene>)");
        folder.Write("scenes/bad.xml", "<Scene");
        folder.Write("scenes/main.xml", R"(<Scene version="1">
            <GameObject name="Hero"><Script type="Witness"/></GameObject>
            <GameObject name="Ghost" active="false"/>
            <GameObject name="Eye"><Camera/></GameObject>
            <GameObject name="Play"><Transform posX="60"/><Button sizeX="20" sizeY="20"/></GameObject>
            </Scene>)");
        return folder.GetPath().string();
    }

    Harness() { game.LoadScene(); }

    TempFolder folder;
    TestGame game{WriteProject(folder)};
};

TEST_F(Harness, WhatOneGameRecordsAnotherPlays)
{
    const std::string file = (folder / "a.replay").string();
    float drawn = 0;
    {
        TestGame first(folder.GetPath().string());
        first.RecordReplay(file);
        Random::SetSeed(7);
        drawn = Random::Value();
        first.Tap(KeyCode::Space);
        first.SetFrameTime(0.25);
        first.SetViewSize(64, 32);
        Input::Inject(KeyEvent{KeyCode::Space, true});
        first.Step();
        EXPECT_THAT([&] { first.LoadScene("other"); }, ThrowsErrorWith("cannot load another scene"));
    }
    TestGame second(folder.GetPath().string());
    second.PlayReplay(file);
    EXPECT_EQ(second.Find<Witness>("Hero")->frames, 3);
    EXPECT_EQ(second.Find<Witness>("Hero")->jumps, 2);
    EXPECT_EQ(Time::DeltaTime(), 0.25f);
    EXPECT_EQ(Screen::GetWidth(), 64);
    Random::SetSeed(8);
    EXPECT_EQ(Random::Value(), drawn);
    EXPECT_THAT([&] { second.PlayReplay(file); }, ThrowsErrorWith("begins with a new game"));
    EXPECT_THAT([&] { game.RecordReplay(file); }, ThrowsErrorWith("begins with a new game"));
}

TEST_F(Harness, TimeMovesOnlyByTheStepsThatAreAskedFor)
{
    const Witness* hero = game.Find<Witness>("Hero");
    EXPECT_THAT(game.GetLog(), IsEmpty());
    game.Step(3);
    EXPECT_THAT(game.GetLog(), ElementsAre("started"));
    game.StepSeconds(0.5);
    EXPECT_EQ(hero->frames, 33);

    game.SetFrameTime(0.1);
    EXPECT_TRUE(game.StepUntil([&] { return hero->frames == 35; }));
    EXPECT_FLOAT_EQ(Time::DeltaTime(), 0.1f);
    EXPECT_TRUE(game.StepUntil([] { return true; }));
    EXPECT_FALSE(game.StepUntil([] { return false; }, 1));
    EXPECT_EQ(hero->frames, 45);
}

TEST_F(Harness, InputArrivesInTheNextStepAndIsHeldUntilReleased)
{
    game.Press(KeyCode::D);
    game.Press(MouseButton::Right);
    game.MoveMouse({30, 40});
    EXPECT_FALSE(Input::GetKey(KeyCode::D));
    game.Step(2);
    EXPECT_EQ(Input::GetAxisRaw("Horizontal"), 1);
    EXPECT_TRUE(Input::GetMouseButton(MouseButton::Right));
    EXPECT_THAT(Input::GetMousePosition(), IsNear(Vec2{30, 40}));

    game.Release(KeyCode::D);
    game.Release(MouseButton::Right);
    game.Tap(KeyCode::Space);
    game.Tap(KeyCode::Space);
    EXPECT_FALSE(Input::GetKey(KeyCode::D) || Input::GetMouseButton(MouseButton::Right));
    EXPECT_EQ(game.Find<Witness>("Hero")->jumps, 2);
}

TEST_F(Harness, AGamepadNeedsNoPluggingIn)
{
    game.Press(GamepadButton::South);
    game.Step();
    EXPECT_TRUE(Input::GetButtonDown("Jump"));
    game.Release(GamepadButton::South);
    game.Step();
    EXPECT_TRUE(Input::GetButtonUp("Jump"));
}

TEST_F(Harness, AClickFindsItsButtonInAnyViewEvenBeforeTheFirstStep)
{
    int clicks = 0;
    game.Find<Button>("Play")->OnClick().AddListener([&] { ++clicks; });
    game.Click("Play");
    EXPECT_THAT(Input::GetMousePosition(), IsNear(Vec2{160, 50}));
    game.SetViewSize(400, 300);
    game.Click("Play");
    EXPECT_THAT(Input::GetMousePosition(), IsNear(Vec2{260, 150}));
    EXPECT_EQ(clicks, 2);
}

TEST_F(Harness, ASceneReplacesTheLastAndInactiveObjectsAreFound)
{
    EXPECT_EQ(game.Find("Ghost")->GetName(), "Ghost");
    game.LoadScene("other");
    EXPECT_EQ(game.Find("Other")->GetName(), "Other");
    EXPECT_THAT(game.GetLog(), ElementsAre("destroyed"));
}

TEST_F(Harness, AnInactiveObjectThatIsKeptAcrossLoadsIsFound)
{
    GameObject* ghost = game.Find("Ghost");
    SceneManager::DontDestroyOnLoad(ghost);
    game.LoadScene("other");
    EXPECT_EQ(game.Find("Ghost"), ghost);
}

TEST_F(Harness, MistakesAreThrownWithTheCallersLine)
{
    const std::string place = fmt::format("TestGameTests.cpp:{}: ", __LINE__ + 1);
    EXPECT_THAT([&] { game.Find("Heor"); }, ThrowsErrorWith(place + "there is no object 'Heor' (did you mean 'Hero'"));
    EXPECT_THAT([&] { game.Find<Camera>("Hero"); }, ThrowsErrorWith("'Hero' has no Camera"));
    EXPECT_THAT([&] { game.Click("Hero"); }, ThrowsErrorWith("'Hero' has no Button"));
    EXPECT_THAT([&] { game.LoadScene("bad"); }, ThrowsErrorWith("cannot load the scene"));
    EXPECT_THAT([&] { game.LoadScene("absent"); }, ThrowsErrorWith("TestGameTests.cpp:"));
    EXPECT_THAT([&] { game.Step(-1); }, ThrowsErrorWith("-1 frames"));
    EXPECT_THAT([&] { game.StepSeconds(NAN); }, ThrowsErrorWith("nan seconds"));
    EXPECT_THAT([&] { game.SetFrameTime(0); }, ThrowsErrorWith("0 seconds"));
    EXPECT_THAT([&] { game.SetViewSize(0, 5); }, ThrowsErrorWith("0x5"));
    EXPECT_THAT([&] { TestGame((folder / "absent").string()); }, ThrowsErrorWith("absent"));
}

TEST_F(Harness, AScriptsExceptionIsTakenOnce)
{
    game.Tap(KeyCode::X);
    EXPECT_THAT(game.TakeErrors(), ElementsAre(HasSubstr("X marks the spot")));
    EXPECT_THAT(game.TakeErrors(), IsEmpty());
}

TEST_F(Harness, EachOfSeveralGamesHasItsOwnInputAndLogAndMayEndFirst)
{
    auto second = std::make_unique<TestGame>(folder.GetPath().string());
    auto third = std::make_unique<TestGame>(folder.GetPath().string());
    second->LoadScene();
    game.Press(KeyCode::Space);
    second->Step();
    game.Step();
    EXPECT_EQ(game.Find<Witness>("Hero")->jumps, 1);
    EXPECT_EQ(second->Find<Witness>("Hero")->jumps, 0);

    second = nullptr;
    ASSERT_THAT(third->GetLog(), IsEmpty());
    third = nullptr;
    game.Tap(KeyCode::X);
    EXPECT_THAT(game.GetLog(), ElementsAre("started", HasSubstr("X marks the spot")));
}

TEST(IsNear, MeasuresDistancesAndAngles)
{
    EXPECT_THAT(Vec3(1, 2, 3.4f), IsNear({1, 2, 3}, 0.5f));
    EXPECT_THAT(Vec3(1, 2, 3.01f), testing::Not(IsNear({1, 2, 3})));
    EXPECT_THAT(Vec3(NAN, 0, 0), testing::Not(IsNear(Vec3::Zero)));
    EXPECT_THAT(Quat::Euler(0, 359, 0), IsNear(Quat::Euler(0, 1, 0), 3));
    EXPECT_THAT(Quat::Euler(0, 355, 0), testing::Not(IsNear(Quat::Euler(0, 1, 0), 3)));
    EXPECT_EQ(testing::PrintToString(Vec3(1, 2, 3)), "(1, 2, 3)");
}

using HarnessPicture = GpuTest;

TEST_F(HarnessPicture, HasTheSizeOfTheView)
{
    const TempFolder folder;
    TestGame game(Harness::WriteProject(folder));
    game.LoadScene();
    game.Find<Button>("Play")->SetColor(Color::Red);
    game.SaveScreenshot((folder / "a.png").string());
    EXPECT_THAT(game.GetLog(), IsEmpty());

    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load((folder / "a.png").c_str(), &width, &height, nullptr, 3), &stbi_image_free);
    ASSERT_EQ(std::pair(width, height), std::pair(200, 100));
    const stbi_uc* button = pixels.get() + std::ptrdiff_t{50 * 200 + 160} * 3;
    EXPECT_THAT((Pixel{button[0], button[1], button[2]}), IsRed());
}

} // namespace
} // namespace tenon::test

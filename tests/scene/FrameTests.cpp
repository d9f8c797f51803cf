#include "SceneTest.h"

#include "Builtins.h"

namespace tenon::test
{
namespace
{

using Starting = SceneTest;
using Frames = SceneTest;

/// Stands in a built-in's slot, to see the hook that only built-ins have.
class Watcher : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::Terrain;

    void Update() override { Probe::calls.emplace_back("builtin.Update"); }

    void FinalUpdate() override
    {
        Probe::calls.emplace_back("builtin.FinalUpdate");
        const auto node = detail::Node::Of(GetTransform());
        settledPosition = node.page->matrices[node.lane].GetTranslation();
    }

    Vec3 settledPosition;
};

const auto& WatcherType = detail::RegisterBuiltin<Watcher>();

template <int Order>
struct Ordered : Probe
{
    static void Reflect(TypeBuilder<Ordered>& type) { type.ExecutionOrder(Order); }
};

struct Aardvark : Probe
{
};

struct Zebra : Probe
{
};

REGISTER_SCRIPT(Zebra, "Zebra");
REGISTER_SCRIPT(Aardvark, "Aardvark");

struct Previewer : Probe
{
    static void Reflect(TypeBuilder<Previewer>& type) { type.RunInEditMode(); }
};

REGISTER_SCRIPT(Previewer, "Previewer");

struct Modes : SceneTest
{
    Modes() : SceneTest(EngineMode::Edit) {}
};

} // namespace

TEST_F(Starting, Rule1_AwakeComesOnceWhenTheObjectIsFirstActiveEvenIfDisabled)
{
    GameObject* parent = Create("parent");
    parent->SetActive(false);
    CreateProbe("a", parent)->SetEnabled(false);
    Tick();
    EXPECT_EQ(TakeCalls(), "");
    for (const bool active : {true, false, true})
        parent->SetActive(active);
    EXPECT_EQ(TakeCalls(), "a.Awake");
}

TEST_F(Starting, Rule2_EverythingIsInPlaceBeforeTheFirstAwake)
{
    std::string seen;
    On("a.Awake",
       [&](Probe& a)
       {
           seen = fmt::format("{} {} {}", a.friendProbe->value, a.friendObject->GetTransform()->GetPosition(),
                              GameObject::Find("c/b") != nullptr);
       });
    ASSERT_TRUE(Open(R"(<GameObject name="a"><Script type="Probe" friendProbe="b" friendObject="b"/></GameObject>
        <GameObject name="b" parent="c"><Transform posX="1"/><Script type="Probe" value="7"/></GameObject>
        <GameObject name="c"><Transform posY="2"/></GameObject>)"));
    EXPECT_EQ(seen, "7 (1, 2, 0) true");
}

TEST_F(Starting, Rule3_AllAwakeAndOnEnableCallsPrecedeTheFirstStart)
{
    ASSERT_TRUE(Open(R"(<GameObject name="z"><Script type="Zebra"/></GameObject>
        <GameObject name="a"><Script type="Aardvark"/></GameObject>)"));
    Tick();
    EXPECT_EQ(TakeCalls(),
              "a.Awake a.OnEnable z.Awake z.OnEnable a.Start z.Start a.Update z.Update a.LateUpdate z.LateUpdate");
}

TEST_F(Starting, Rule3_OnEnableWaitsForAwakeToReturn)
{
    On("a.Awake",
       [](Probe& a)
       {
           a.SetEnabled(false);
           a.SetEnabled(true);
           Probe::calls.emplace_back("returned");
       });
    CreateProbe("a");
    EXPECT_EQ(TakeCalls(), "a.Awake returned a.OnEnable");
}

TEST_F(Starting, Rule4_StartComesOnceAndWaitsUntilEnabled)
{
    Probe* a = CreateProbe("a");
    a->SetEnabled(false);
    Tick();
    EXPECT_EQ(TakeCalls(), "a.Awake a.OnEnable a.OnDisable");
    a->SetEnabled(true);
    world->Tick(0.02);
    EXPECT_EQ(TakeCalls(), "a.OnEnable a.Start a.FixedUpdate a.Update a.LateUpdate");
    a->SetEnabled(false);
    a->SetEnabled(true);
    Tick();
    EXPECT_EQ(TakeCalls("Start"), "");
}

TEST_F(Starting, Rule5_Fault4_TheSpawnerSetsFieldsBetweenAwakeAndStart)
{
    Probe* bullet = CreateProbe("bullet");
    bullet->value = 3;
    EXPECT_EQ(TakeCalls(), "bullet.Awake bullet.OnEnable");
    Tick();
    std::vector<int> seen;
    On("bullet.Awake", [&](Probe& copy) { seen.push_back(copy.value); });
    On("bullet.Start", [&](Probe& copy) { seen.push_back(copy.value); });
    TakeCalls();

    Instantiate(bullet)->value = 7;
    EXPECT_EQ(TakeCalls(), "bullet.Awake bullet.OnEnable");
    Tick();
    EXPECT_THAT(seen, ElementsAre(3, 7));
}

TEST_F(Starting, Rule6_WhatAFrameCreatesStartsInItAndUpdatesInTheNext)
{
    for (const char* hook : {"Start", "FixedUpdate", "Update", "LateUpdate", "OnDestroy"})
    {
        SCOPED_TRACE(hook);
        world = std::make_unique<World>();
        Probe::actions.clear();
        On(std::string("maker.") + hook, [](Probe&) { CreateProbe("made"); });
        Destroy(CreateProbe("maker")->GetGameObject(), 0.01f);
        world->Tick(0.02);
        EXPECT_THAT(TakeCalls(), AllOf(HasSubstr("made.Start"), Not(testing::ContainsRegex("made.[A-Za-z]*Update"))));
        Tick();
        EXPECT_EQ(TakeCalls(), "made.Update made.LateUpdate");
    }
}

TEST_F(Starting, Fault3_ScriptsAddedDuringAwakeAllRun)
{
    On("a.Awake",
       [](Probe& a)
       {
           Probe::actions.clear();
           CreateProbe("b");
           for (int i = 0; i < 100; ++i)
               a.GetGameObject()->AddComponent<Probe>();
       });
    ASSERT_TRUE(Open(R"(<GameObject name="a"><Script type="Probe"/></GameObject>)"));
    Tick(3);
    for (const auto& [hook, count] :
         std::map<std::string, int>{{"Awake", 1}, {"OnEnable", 1}, {"Start", 1}, {"Update", 3}})
    {
        EXPECT_EQ(std::ranges::count(Probe::calls, "a." + hook), 101 * count) << hook;
        EXPECT_EQ(std::ranges::count(Probe::calls, "b." + hook), count) << hook;
    }
}

TEST_F(Frames, Rule7_ThePhasesComeInOrder)
{
    Create("builtin")->AddComponent<Watcher>();
    CreateProbe("a");
    bool sawKey = false;
    On("a.Start", [&](Probe&) { sawKey = Input::GetKeyDown(KeyCode::Space); });
    On("a.Update",
       [](Probe& a)
       {
           CreateProbe("b");
           Destroy(a.GetGameObject(), 0);
       });
    CreateProbe("c");
    TakeCalls();
    Input::Inject(KeyEvent{KeyCode::Space, true});
    world->Tick(0.02);
    EXPECT_TRUE(sawKey);
    EXPECT_EQ(TakeCalls(), "a.Start c.Start a.FixedUpdate c.FixedUpdate builtin.Update a.Update b.Awake b.OnEnable "
                           "c.Update c.LateUpdate b.Start a.OnDisable a.OnDestroy builtin.FinalUpdate");
}

TEST_F(Frames, Rule8_FinalUpdateSeesWhatLateUpdateMoved)
{
    Probe* parent = CreateProbe("parent");
    const Watcher* watcher = Create("child", parent->GetGameObject())->AddComponent<Watcher>();
    On("parent.LateUpdate", [](Probe& self) { self.GetTransform()->SetPosition({1, 2, 3}); });
    Tick();
    EXPECT_EQ(watcher->settledPosition, Vec3(1, 2, 3));
}

TEST_F(Frames, Rule9_EachPhaseEndsForAllBeforeTheNext)
{
    Create("z")->AddComponent<Zebra>();
    Create("a")->AddComponent<Aardvark>();
    TakeCalls();
    world->Tick(0.04);
    EXPECT_EQ(TakeCalls(), "a.Start z.Start a.FixedUpdate z.FixedUpdate a.FixedUpdate z.FixedUpdate a.Update z.Update "
                           "a.LateUpdate z.LateUpdate");
}

TEST_F(Frames, Rule10_BuiltinsThenExecutionOrderThenTypeName)
{
    Create("late")->AddComponent<Ordered<5>>();
    Create("zebra")->AddComponent<Zebra>();
    Create("aardvark")->AddComponent<Aardvark>();
    Create("early")->AddComponent<Ordered<-5>>();
    Create("builtin")->AddComponent<Watcher>();
    Tick();
    EXPECT_EQ(TakeCalls("Update"), "builtin.Update early.Update aardvark.Update zebra.Update late.Update");
}

TEST_F(Frames, Rule11_AFrameHasNoneOneOrSeveralFixedSteps)
{
    CreateProbe("a");
    std::vector<float> steps;
    On("a.FixedUpdate", [&](Probe&) { steps.push_back(Time::DeltaTime()); });
    world->Tick(0.015);
    EXPECT_THAT(steps, IsEmpty());
    world->Tick(0.015);
    EXPECT_THAT(steps, ElementsAre(0.02f));
    world->Tick(0.07);
    EXPECT_EQ(steps.size(), 5U);
    EXPECT_EQ(Time::DeltaTime(), 0.07f);
    for (int frame = 0; frame < 6000; ++frame)
        world->Tick(1.0 / 60);
    EXPECT_EQ(steps.size(), 5005U);
}

TEST_F(Frames, Rule12_DeltaTimeIsCappedAndScaled)
{
    const Ref<Probe> a = CreateProbe("a");
    world->Tick(5);
    EXPECT_FLOAT_EQ(Time::DeltaTime(), 1.0f / 3);
    Time::SetTimeScale(0.5f);
    world->Tick(0.1);
    EXPECT_FLOAT_EQ(Time::DeltaTime(), 0.05f);
    EXPECT_FLOAT_EQ(Time::UnscaledDeltaTime(), 0.1f);

    Time::SetTimeScale(0);
    Destroy(a, 0.01f);
    TakeCalls();
    world->Tick(0.3);
    EXPECT_EQ(TakeCalls(), "a.Update a.LateUpdate");
    Time::SetTimeScale(-1);
    EXPECT_THAT(log.Take(), HasSubstr("time scale cannot be -1"));
}

TEST_F(Frames, Rule13_AnExceptionIsLoggedAndTheOthersRun)
{
    On("a.Awake", [](Probe&) { throw std::runtime_error("no coffee"); });
    On("a.Update", [](Probe&) { throw 7; });
    CreateProbe("a");
    CreateProbe("b");
    Tick();
    EXPECT_EQ(TakeCalls("Update"), "a.Update b.Update");
    EXPECT_EQ(log.Take(), "error: Probe::Awake on 'a' threw: no coffee\n"
                          "error: Probe::Update on 'a' threw: something that is not a std::exception\n");
}

TEST_F(Frames, AHookCannotTickItsWorld)
{
    On("a.Awake", [&](Probe&) { Tick(); });
    CreateProbe("a");
    EXPECT_THAT(log.Take(), HasSubstr("World::Tick cannot be called from a script's hook"));
}

TEST_F(Modes, Rule14_OnlyWhatIsDrawnAndMarkedScriptsAreLiveInEditMode)
{
    const std::string objects = R"(<GameObject name="game"><Script type="Probe"/><Camera/></GameObject>
        <GameObject name="tool"><Script type="Previewer"/></GameObject>)";
    ASSERT_TRUE(Open(objects));
    On("tool.Update", [](Probe& tool) { tool.GetTransform()->SetPosition({9, 9, 9}); });
    world->Tick(0.1);
    EXPECT_EQ(TakeCalls(), "tool.Awake tool.OnEnable tool.Start tool.Update tool.LateUpdate");
    EXPECT_NE(Camera::GetMain(), nullptr);
    world.reset();
    EXPECT_EQ(TakeCalls(), "tool.OnDisable tool.OnDestroy");
    EXPECT_THAT(folder.Read("scenes/main.xml"), HasSubstr(objects));
}

TEST_F(Modes, Rule15_PauseRunsNoHookAndStepRunsOneFrame)
{
    CreateProbe("a");
    world->Play();
    Tick();
    EXPECT_EQ(TakeCalls(), "a.Awake a.OnEnable a.Start a.Update a.LateUpdate");
    world->Pause();
    world->Tick(0.1);
    EXPECT_EQ(TakeCalls(), "");
    world->Step(0.02);
    world->Tick(0.1);
    EXPECT_EQ(TakeCalls(), "a.FixedUpdate a.Update a.LateUpdate");
    EXPECT_EQ(Time::FrameCount(), 2U);
    world->Play();
    Tick();
    EXPECT_EQ(TakeCalls(), "a.Update a.LateUpdate");
}

TEST_F(Modes, Rule15_StopRestoresTheSceneAsItWasBeforePlay)
{
    ASSERT_TRUE(Open(
        R"(<!-- note --><GameObject name="a"><Transform rotX="120"/><Script type="Probe" friendProbe="b"/></GameObject>
        <GameObject name="b" parent="a"><Script type="Probe" value="1"/><Script type="Probe" value="2"/></GameObject>)"));
    CreateProbe("edited")->value = 5;
    const std::string before = Save();
    const ObjectId id = GameObject::Find("edited")->GetId();

    world->Play();
    GameObject::Find("edited")->GetComponent<Probe>()->value = 6;
    Destroy(GameObject::Find("b"));
    SceneManager::DontDestroyOnLoad(Create("spawned"));
    Tick();
    world->Stop();

    EXPECT_EQ(world->GetMode(), EngineMode::Edit);
    EXPECT_EQ(GameObject::Find("spawned"), nullptr);
    EXPECT_EQ(GameObject::Find("edited")->GetId(), id);
    EXPECT_EQ(Save(), before);
}

} // namespace tenon::test

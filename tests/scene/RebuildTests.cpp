#include "SceneTest.h"

#include "reload/ScriptRebuild.h"

namespace tenon::test
{
namespace
{

/// Classes stand in for libraries here. Each can be registered once, so every test has its own.
class Rebuilding : public SceneTest
{
public:
    explicit Rebuilding(EngineMode mode = EngineMode::Play) : SceneTest(mode), _original(Registry().ForgetScripts()) {}
    ~Rebuilding() override
    {
        world.reset();
        Registry().Restore(_original);
    }

    /// The first is the script Subject, and the second Other.
    template <class... Scripts>
    detail::DroppedByReload Load() const
    {
        const detail::TypeRegistry::Names before = Registry().ForgetScripts();
        [[maybe_unused]] int count = 0;
        (ComponentFactory::GetInstance().RegisterScript<Scripts>(count++ == 0 ? "Subject" : "Other", ""), ...);
        try
        {
            return RebuildScripts(detail::WorldState::Of(*world), before);
        }
        catch (const Error&)
        {
            Registry().Restore(before);
            throw;
        }
    }

    template <class Script>
    static Script* On(std::string_view object)
    {
        return GameObject::Find(object)->GetComponent<Script>();
    }

private:
    static detail::TypeRegistry& Registry() { return detail::TypeRegistry::GetInstance(); }

    detail::TypeRegistry::Names _original;
};

template <int Version>
struct Noisy : MonoBehaviour
{
    static void Reflect(TypeBuilder<Noisy>& type)
    {
        type.Field("speed", &Noisy::speed);
        type.Field("partner", &Noisy::partner);
        type.State("path", &Noisy::path);
        type.Method("Ring", &Noisy::Ring);
    }

    void Awake() override { Note("Awake"); }
    void OnEnable() override { Note("OnEnable"); }
    void Start() override { Note("Start"); }
    void Update() override { Note("Update"); }
    void OnReload() override { Note("OnReload"); }
    void OnDisable() override { Note("OnDisable"); }
    void OnDestroy() override { Note("OnDestroy"); }
    void Ring() { Note("Ring"); }
    void Note(const char* hook) { Probe::calls.push_back(fmt::format("{}.{}{}", GetName(), hook, Version % 10)); }

    /// So that every version has its members in other places.
    std::array<char, 1 + 40 * (Version % 10)> padding{};
    float speed = Version;
    Ref<Noisy> partner;
    std::vector<Vec3> path;
    int unlisted = 0;
};

template <int Version>
struct Quiet : MonoBehaviour
{
    static void Reflect(TypeBuilder<Quiet>& type) { type.Field("value", &Quiet::value); }

    int value = 0;
};

template <int Version>
struct Throwing : MonoBehaviour
{
    void Update() override { throw Error("ouch"); }
};

enum class Mood
{
    Calm,
    Angry,
};

enum class MoreMoods
{
    Asleep,
    Calm,
    Angry,
};

struct Before : MonoBehaviour
{
    static void Reflect(TypeBuilder<Before>& type)
    {
        type.Field("hp", &Before::hp);
        type.Field("count", &Before::count);
        type.Field("mood", &Before::mood);
        type.Field("place", &Before::place);
        type.Field("target", &Before::target);
        type.Field("scores", &Before::scores);
        type.Field("doomed", &Before::doomed);
    }

    int hp = 0;
    int count = 0;
    Mood mood = Mood::Calm;
    Vec2 place;
    Ref<GameObject> target;
    std::vector<int> scores;
    int doomed = 0;
};

struct After : MonoBehaviour
{
    static void Reflect(TypeBuilder<After>& type)
    {
        type.Field("fresh", &After::fresh);
        type.Field("typedAhead", &After::typedAhead);
        type.Field("scores", &After::scores);
        type.Field("target", &After::target);
        type.Field("place", &After::place);
        type.Field("mood", &After::mood);
        type.Field("count", &After::count);
        type.Field("health", &After::health).FormerName("hp");
    }

    int fresh = 7;
    int typedAhead = 0;
    std::vector<float> scores;
    Ref<Light> target;
    Vec3 place{0, 0, 9};
    MoreMoods mood = MoreMoods::Asleep;
    double count = 0;
    int health = 0;
};

struct Unbuildable : MonoBehaviour
{
    Unbuildable()
    {
        if (++made == 2)
            throw std::runtime_error("no more");
    }

    static inline int made = 0;
    std::string large = std::string(100, 'x');
};

} // namespace

TEST_F(Rebuilding, KeepsFieldsStateAndReferencesAndCallsOnlyOnReload)
{
    Load<Noisy<1>>();
    ASSERT_TRUE(Open(R"(<GameObject name="a"><Script type="Subject" speed="9" partner="b"/></GameObject>
        <GameObject name="b"><Script type="Subject" partner="a" enabled="false"/></GameObject>
        <GameObject name="asleep" active="false"><Script type="Subject"/></GameObject>)"));
    Tick();
    TakeCalls();
    On<Noisy<1>>("a")->path = {{1, 2, 3}, {4, 5, 6}};
    On<Noisy<1>>("a")->unlisted = 5;
    const Ref<MonoBehaviour> fromOutside = On<Noisy<1>>("a");

    Load<Noisy<2>>();
    EXPECT_EQ(TakeCalls(), "a.OnReload2 b.OnReload2");
    const auto* a = On<Noisy<2>>("a");
    ASSERT_NE(a, nullptr);
    EXPECT_EQ(fromOutside.Get(), a);
    EXPECT_EQ(a->speed, 9);
    EXPECT_EQ(a->partner->speed, 1);
    EXPECT_EQ(a->partner->partner.Get(), a);
    EXPECT_THAT(a->path, ElementsAre(Vec3{1, 2, 3}, Vec3{4, 5, 6}));
    EXPECT_EQ(a->unlisted, 0);
    EXPECT_THAT(Save(), Not(HasSubstr("path")));

    Tick();
    EXPECT_EQ(TakeCalls(), "a.Update2");
    a->partner->SetEnabled(true);
    Destroy(fromOutside);
    Tick();
    EXPECT_EQ(TakeCalls(), "b.OnEnable2 b.Start2 b.Update2 a.OnDisable2 a.OnDestroy2");
}

TEST_F(Rebuilding, HandlesAddedRemovedRenamedAndRetypedFields)
{
    Load<Before>();
    ASSERT_TRUE(Open(R"(<GameObject name="lamp"><Light/></GameObject><GameObject name="a">
        <Script type="Subject" hp="3" count="4" mood="Angry" placeX="1" placeY="2" target="lamp" doomed="1" typedAhead="8"/>
        </GameObject>)"));
    EXPECT_THAT(log.Take(), HasSubstr("typedAhead"));
    On<Before>("a")->hp = 30;
    On<Before>("a")->scores = {1, 2};

    Load<After>();
    const auto* a = On<After>("a");
    EXPECT_EQ(a->fresh, 7);
    EXPECT_EQ(a->typedAhead, 8);
    EXPECT_EQ(a->health, 30);
    EXPECT_EQ(a->count, 4);
    EXPECT_EQ(a->mood, MoreMoods::Angry);
    EXPECT_EQ(a->place, (Vec3{1, 2, 9}));
    EXPECT_EQ(a->target.Get(), On<Light>("lamp"));
    EXPECT_THAT(a->scores, ElementsAre(1, 2));
}

TEST_F(Rebuilding, AHookThatIsNewRunsAndOneThatIsGoneDoesNot)
{
    Load<Quiet<1>>();
    Create("a")->AddComponent<Quiet<1>>()->value = 6;
    Tick();
    Load<Noisy<11>>();
    Tick();
    EXPECT_EQ(TakeCalls(), "a.OnReload1 a.Update1");
    Load<Quiet<2>>();
    Tick();
    EXPECT_EQ(TakeCalls(), "");
    EXPECT_EQ(On<Quiet<2>>("a")->value, 6);
}

TEST_F(Rebuilding, AScriptThatGoesIsRemovedAndComesBackFromItsFile)
{
    Load<Quiet<3>, Noisy<21>>();
    ASSERT_TRUE(Open(R"(<GameObject name="a"><Script type="Other" speed="4"/><Script type="Subject"/></GameObject>)"));
    Tick();
    TakeCalls();
    const Ref<MonoBehaviour> other = On<Noisy<21>>("a");

    Load<Quiet<4>>();
    Tick();
    EXPECT_FALSE(other);
    EXPECT_EQ(TakeCalls(), "");
    EXPECT_THAT(log.Take(), HasSubstr("the script Other is gone, so it was removed from 'a'"));
    EXPECT_THAT(Save(), HasSubstr(R"(<Script type="Other" speed="4"/>)"));

    Load<Quiet<5>, Noisy<22>>();
    Tick();
    EXPECT_EQ(TakeCalls(), "a.Awake2 a.OnEnable2 a.Start2 a.Update2");
    EXPECT_EQ(On<Noisy<22>>("a")->speed, 4);
}

TEST_F(Rebuilding, AConstructorThatThrowsLeavesTheOldScriptsRunning)
{
    Load<Noisy<31>>();
    for (const char* name : {"a", "b", "c"})
        Create(name)->AddComponent<Noisy<31>>();
    Tick();
    TakeCalls();
    EXPECT_THAT([&] { Load<Unbuildable>(); }, ThrowsErrorWith("the constructor of Subject on 'b' threw: no more"));
    Tick();
    EXPECT_EQ(TakeCalls(), "a.Update1 b.Update1 c.Update1");
    EXPECT_NE(Create("d")->AddComponent("Subject"), nullptr);
}

TEST_F(Rebuilding, ACallByNameCarriesOnAndOneOfOldCodeDoesNot)
{
    Load<Noisy<41>>();
    auto* old = Create("a")->AddComponent<Noisy<41>>();
    old->Invoke("Ring", 0.5);
    old->Invoke([] { FAIL(); }, 0.5);
    EXPECT_EQ(Load<Noisy<42>>().coroutines, 1U);
    for (int frame = 0; frame < 4; ++frame)
        world->Tick(0.25);
    EXPECT_THAT(TakeCalls(), AllOf(HasSubstr("a.Ring2"), Not(HasSubstr("Ring1"))));
}

TEST_F(Rebuilding, AMistakeThatTheNewCodeStillMakesIsToldAgain)
{
    Load<Throwing<1>>();
    Create("a")->AddComponent<Throwing<1>>();
    Tick(2);
    EXPECT_EQ(log.Take(), "error: Subject::Update on 'a' threw: ouch\n");

    Load<Throwing<2>>();
    Tick(2);
    EXPECT_EQ(log.Take(), "error: Subject::Update on 'a' threw: ouch\n");
}

TEST_F(Rebuilding, ManyInstancesWithGapsKeepTheirOwnValues)
{
    Load<Quiet<6>>();
    std::vector<Ref<MonoBehaviour>> scripts;
    for (int i = 0; i < 1000; ++i)
    {
        auto* script = Create("a")->AddComponent<Quiet<6>>();
        script->value = i;
        scripts.emplace_back(script);
        if (i % 3 == 0)
            Destroy(script->GetGameObject());
    }
    Load<Quiet<7>>();
    for (int i = 0; i < 1000; ++i)
        ASSERT_EQ(scripts[i] ? scripts[i]->GetComponent<Quiet<7>>()->value : -1, i % 3 == 0 ? -1 : i);
    EXPECT_EQ(Create("b")->AddComponent<Quiet<7>>()->value, 0);
    EXPECT_FALSE(scripts[0]);
}

} // namespace tenon::test

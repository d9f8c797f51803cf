#include "SceneTest.h"

namespace tenon::test
{
namespace
{

struct Coroutines : SceneTest
{
    void Note(std::string_view what) { notes += fmt::format("{}@{} ", what, Time::FrameCount()); }

    /// Notes "gone" when the coroutine that holds it ends.
    std::shared_ptr<void> Local()
    {
        return {nullptr, [this](void*) { Note("gone"); }};
    }

    Coroutine Forever()
    {
        const auto local = Local();
        for (;; co_await WaitForNextFrame())
            Note("step");
    }

    void Run(int frames) const
    {
        for (int frame = 0; frame < frames; ++frame)
            world->Tick(0.1);
    }

    ~Coroutines() override { world.reset(); }

    std::string notes;
    Probe* script = CreateProbe("a");
};

struct Alarm : MonoBehaviour
{
    static void Reflect(TypeBuilder<Alarm>& type) { type.Method("Ring", &Alarm::Ring); }
    void Ring() { ++rings; }
    int rings = 0;
};

Coroutine Nothing()
{
    co_return;
}

} // namespace

TEST_F(Coroutines, Rule34_TheBodyRunsAtOnceUpToEachKindOfWait)
{
    const auto inner = [this]() -> Coroutine
    {
        co_await WaitForNextFrame();
        Note("inner");
    };
    script->StartCoroutine(
        [&]() -> Coroutine
        {
            Note("start");
            co_await WaitForNextFrame();
            Note("frame");
            co_await WaitForSeconds(0.3);
            Note("seconds");
            co_await WaitForFixedUpdate();
            Note(fmt::format("fixed{}", Time::DeltaTime()));
            co_await WaitUntil([] { return Time::FrameCount() == 8; });
            Note("until");
            co_await inner();
            Note("called");
            co_await script->StartCoroutine(inner);
            Note("joined");
        });
    EXPECT_EQ(notes, "start@0 ");
    Run(12);
    EXPECT_EQ(notes, "start@0 frame@1 seconds@4 fixed0.02@5 until@8 inner@9 called@9 inner@10 joined@11 ");
}

TEST_F(Coroutines, Rule7_TheyGoOnBetweenUpdateAndLateUpdateAndNotInTheFrameTheyBegan)
{
    On("a.Update",
       [this](Probe& self) { Time::FrameCount() == 1 ? void(self.StartCoroutine(Forever())) : Note("update"); });
    On("a.LateUpdate", [this](Probe&) { Note("late"); });
    Run(2);
    EXPECT_EQ(notes, "step@1 late@1 update@2 step@2 late@2 ");
}

TEST_F(Coroutines, Rule12_Rule15_TimedWaitsStopAtScaleZeroAndAllStopWhilePaused)
{
    const auto after = [this](auto wait, const char* what) -> Coroutine
    {
        co_await wait;
        Note(what);
    };
    Time::SetTimeScale(0);
    script->StartCoroutine(after(WaitForSeconds(0.1), "game"));
    script->StartCoroutine(after(WaitForSecondsRealtime(0.2), "real"));
    script->InvokeRepeating([this] { Note("again"); }, 0, 5);
    world->Pause();
    Run(5);
    world->Play();
    Run(5);
    Time::SetTimeScale(1);
    Run(1);
    EXPECT_EQ(notes, "real@2 game@6 again@6 ");
}

TEST_F(Coroutines, Rule35_StoppingDeactivatingOrDestroyingEndsOneButDisablingDoesNot)
{
    const CoroutineId first = script->StartCoroutine(Forever());
    script->SetEnabled(false);
    Run(1);
    EXPECT_TRUE(first.IsRunning());
    script->StopCoroutine(first);
    EXPECT_FALSE(first.IsRunning());
    EXPECT_EQ(std::exchange(notes, ""), "step@0 step@1 gone@1 ");

    GameObject* parent = Create("parent");
    script->GetTransform()->SetParent(parent->GetTransform());
    script->StartCoroutine(Forever());
    parent->SetActive(false);
    EXPECT_FALSE(script->StartCoroutine(Forever()).IsRunning());
    EXPECT_THAT(log.Take(), HasSubstr("Probe on 'a' cannot start a coroutine: its object is inactive"));
    parent->SetActive(true);
    Run(1);
    EXPECT_EQ(std::exchange(notes, ""), "step@1 gone@1 ");

    auto* hookless = parent->AddComponent<Alarm>();
    hookless->StartCoroutine(Forever());
    Destroy(hookless);
    Run(2);
    EXPECT_EQ(notes, "step@2 gone@3 ");
}

TEST_F(Coroutines, OneMayEndItselfInAnyWayAndRunsOnUntilItWaits)
{
    const std::array<std::function<void(Probe*)>, 3> endings{
        [](Probe* self) { self->StopAllCoroutines(); }, [](Probe* self) { self->GetGameObject()->SetActive(false); },
        [](Probe* self) { Destroy(self->GetGameObject()); }};
    for (const auto& end : endings)
    {
        Probe* self = CreateProbe("b");
        self->StartCoroutine(
            [&]() -> Coroutine
            {
                const auto local = Local();
                co_await WaitForNextFrame();
                end(self);
                Note("on");
                co_await WaitForNextFrame();
                Note("never");
            });
        Run(2);
    }
    EXPECT_EQ(notes, "on@1 gone@1 on@3 gone@3 on@5 gone@5 ");
}

TEST_F(Coroutines, Rule13_AnExceptionReachesTheCallerOrTheLog)
{
    const auto fail = []() -> Coroutine
    {
        co_await WaitForNextFrame();
        throw Error("ouch");
    };
    script->StartCoroutine(
        [&]() -> Coroutine
        {
            try
            {
                co_await fail();
            }
            catch (const Error&)
            {
                Note("caught");
            }
            co_await fail();
        });
    Run(3);
    EXPECT_EQ(notes, "caught@1 ");
    EXPECT_EQ(log.Take(), "error: a coroutine of Probe on 'a' threw: ouch\n");
}

TEST_F(Coroutines, AMillionCallsInARowUseNoStackAndAWorldsEndDestroysTheRest)
{
    script->StartCoroutine(
        [this]() -> Coroutine
        {
            for (int call = 0; call < 1'000'000; ++call)
                co_await Nothing();
            co_await Forever();
        });
    world->Stop();
    EXPECT_EQ(notes, "step@0 gone@0 ");
}

TEST_F(Coroutines, InvokeCallsLaterAlsoWhileInactiveUntilCancelledOrDestroyed)
{
    auto* alarm = Create("clock")->AddComponent<Alarm>();
    alarm->InvokeRepeating("Ring", 0.2f, 0.25f);
    alarm->Invoke([this] { Note("once"); }, 0.3f);
    alarm->Invoke([this] { Note("never"); }, 99);
    alarm->GetGameObject()->SetActive(false);
    Run(27);
    EXPECT_EQ(alarm->rings, 11);
    EXPECT_TRUE(alarm->IsInvoking("Ring"));
    alarm->CancelInvoke("Ring");
    Run(10);
    EXPECT_EQ(alarm->rings, 11);
    EXPECT_TRUE(alarm->IsInvoking());

    alarm->Invoke("Rung", 1);
    EXPECT_THAT(log.Take(), HasSubstr("::Rung on 'clock': add it to Reflect"));
    alarm->InvokeRepeating("Ring", NAN, 1);
    EXPECT_THAT(log.Take(), HasSubstr("a finite delay"));
    Destroy(alarm);
    Run(1000);
    EXPECT_EQ(notes, "once@3 ");
}

} // namespace tenon::test

#include "AnimationTest.h"
#include "CountAllocations.h"

namespace tenon::test
{
namespace
{

/// Drives its own Animator, on any thread.
class Dancer : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Dancer>& type)
    {
        type.Parallel();
        type.Method("Step", [](Dancer& dancer) { steps = steps * 31 + dancer.number; });
    }

    void Update() override
    {
        Animator* animator = GetGameObject()->GetAnimator();
        animator->SetFloat("a parameter with a long name", static_cast<float>(number % 10) / 10, 0.2f);
        if ((Time::FrameCount() + number) % (2 + number % 40) == 0)
            animator->SetTrigger("turn");
    }

    /// Depends on the order of all events.
    static inline std::uint64_t steps = 0;
    std::uint64_t number = 0;
};

struct Crowd : AnimationTest
{
    /// Returns what they hold.
    std::vector<Transform*> Gather(int threads) const
    {
        world->SetThreadCount(threads);
        Dancer::steps = 0;
        std::vector<Transform*> swords;
        for (std::uint64_t number = 0; number < 1000; ++number)
        {
            Animator* arm = CreateArm();
            arm->SetParameters({{"a parameter with a long name", AnimatorParameterKind::Float},
                                {"turn", AnimatorParameterKind::Trigger}});
            arm->SetStates({{.name = "Move",
                             .blendParameter = "a parameter with a long name",
                             .motions = {{"Slide", 0}, {"Rise", 1}},
                             .events = {{0.1f, "Step"}}},
                            {"Bend"}});
            arm->SetTransitions({{.from = "Move", .to = "Bend", .conditions = {{"turn"}}},
                                 {.from = "Bend", .to = "Move", .exitTime = 0.05f}});
            arm->GetTransform()->SetPosition({0, 0, 10});
            arm->GetGameObject()->AddComponent<Dancer>()->number = number;
            swords.emplace_back(Create("Sword")->GetTransform())->AttachToBone(arm->GetTransform(), "Badge");
        }
        return swords;
    }
};

TEST_F(Crowd, AThousandBlendingCharactersAllocateNothing)
{
    Gather(2);
    Run(0.05, 3);
    Build();
    Build();
    const std::size_t before = CountAllocationsOnAllThreads();
    for (int frame = 0; frame < 60; ++frame)
    {
        world->Tick(1.0 / 60);
        Build();
    }
    EXPECT_EQ(CountAllocationsOnAllThreads(), before);
    EXPECT_NE(Dancer::steps, 0U);
    EXPECT_EQ(packet->instances.size(), 4000U);
}

TEST_F(Crowd, TheResultIsTheSameOnAnyNumberOfThreads)
{
    const auto play = [&](int threads)
    {
        world.reset();
        world = std::make_unique<World>(EngineMode::Play, folder.GetPath().string());
        const std::vector<Transform*> swords = Gather(threads);
        Run(1, 60);
        std::vector<Matrix3x4> matrices(swords.size());
        std::ranges::transform(swords, matrices.begin(), &Transform::GetWorldMatrix);
        return std::pair(matrices, Dancer::steps);
    };
    const auto alone = play(1);
    EXPECT_NE(alone.first[1], alone.first[7]);
    EXPECT_TRUE(play(2) == alone);
    EXPECT_TRUE(play(7) == alone);
}

} // namespace
} // namespace tenon::test

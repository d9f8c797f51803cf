#include "Benchmarks.h"
#include "Measure.h"

#include <tenon/Tenon.h>

namespace tenon::bench
{
namespace
{

/// Each character mixes two clips of a blend tree, fades from that to a third, and holds something.
std::unique_ptr<World> MakeCrowd(int count, int threads)
{
    auto world = std::make_unique<World>(EngineMode::Play, TENON_GALLERY);
    world->SetThreadCount(threads);
    for (int index = 0; index < count; ++index)
    {
        GameObject* fox = GameObject::Create("Fox");
        fox->AddComponent<MeshRenderer>()->SetModel("assets/Fox.glb");
        auto* animator = fox->AddComponent<Animator>();
        animator->SetParameters({{"pace", AnimatorParameterKind::Float, Random::Range(0.1f, 0.9f)}});
        animator->SetStates(
            {{.name = "Move", .blendParameter = "pace", .motions = {{"Walk", 0}, {"Run", 1}}}, {"Slash"}});
        animator->Play("Move", Random::Range(0.0f, 1.0f));
        animator->CrossFade("Slash", 100, Random::Range(0.0f, 1.0f));
        if (!GameObject::Create("Sword")->GetTransform()->AttachToBone(fox->GetTransform(), "Grip.R") ||
            animator->GetClipNames().empty())
            throw Error("the gallery's fox cannot be used");
    }
    return world;
}

} // namespace

void RunAnimationBench()
{
    constexpr std::array Counts{250, 500, 1000, 2000, 4000};
    std::vector<std::unique_ptr<World>> worlds;
    std::vector<std::function<void()>> frames;
    // Several in a row, so that each crowd finds the caches as its own last frame left them.
    constexpr int FramesInATurn = 8;
    for (const int count : Counts)
        for (const int threads : {1, 2})
            frames.emplace_back(
                [&world = *worlds.emplace_back(MakeCrowd(count, threads))]
                {
                    for (int frame = 0; frame < FramesInATurn; ++frame)
                        world.Tick(1.0 / 60);
                });
    const std::vector<double> times = TimeInTurns(frames, 31);

    fmt::print(
        "Whole frames of characters with {} nodes that each mix three clips, in median nanoseconds per character.\n\n",
        GameObject::Find("Fox")->GetAnimator()->GetBoneNames().size());
    fmt::print("{:>10}{:>12}{:>13}{:>10}{:>17}\n", "characters", "one thread", "two threads", "speed-up",
               "one / at 1,000");
    const auto each = [&](std::size_t row, std::size_t column)
    { return times[row * 2 + column] / Counts[row] / FramesInATurn; };
    for (std::size_t row = 0; row < Counts.size(); ++row)
        fmt::print("{:>10}{:>12.0f}{:>13.0f}{:>10.2f}{:>17.2f}\n", Counts[row], each(row, 0), each(row, 1),
                   each(row, 0) / each(row, 1), each(row, 0) / each(2, 0));
}

} // namespace tenon::bench

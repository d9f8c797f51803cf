#include "Frame.h"

#include "AnimationModule.h"
#include "MatrixPass.h"

namespace tenon::detail
{
namespace
{

constexpr double MaxDeltaTime = 1.0 / 3.0;

void AdvanceClock(Clock& clock, double seconds)
{
    const double capped = seconds > 0 ? std::min(seconds, MaxDeltaTime) : 0;
    clock.unscaledDeltaTime = static_cast<float>(capped);
    clock.deltaTime = static_cast<float>(capped * clock.timeScale);
    clock.unscaledElapsed += capped;
    clock.elapsed += capped * clock.timeScale;
    ++clock.frameCount;
}

void ReadInput(WorldState& world)
{
    // NOLINTNEXTLINE(modernize-loop-convert): one system may make another
    for (std::size_t i = 0; i < world.systems.size(); ++i)
        world.systems[i]->BeginFrame();
}

void RunPendingStarts(WorldState& world)
{
    const Profiler::Scope timing(world.profiler, "Start");
    world.lifecycle.RunPendingStarts();
}

void RunPhase(WorldState& world, Hook phase)
{
    const Profiler::Scope phaseTiming(world.profiler, NameOf(phase));
    std::span<ComponentPool* const> pools = world.components.GetPoolsOf(phase);
    while (!pools.empty())
    {
        const auto firstSerial = std::ranges::find_if(pools, [](auto* pool) { return !pool->GetType().parallel; });
        const auto parallelCount = static_cast<std::size_t>(firstSerial - pools.begin());
        if (parallelCount > 0)
            world.parallel.Run(pools.first(parallelCount), phase);
        else
        {
            const Profiler::Scope timing(world.profiler, NameOf(phase), pools[0]->GetType().name);
            pools[0]->Run(phase);
        }
        pools = pools.subspan(std::max<std::size_t>(parallelCount, 1));
    }
}

void RunFixedSteps(WorldState& world)
{
    Clock& clock = world.clock;
    if (world.mode == EngineMode::Edit)
        clock.fixedElapsed = clock.elapsed;
    const float frameDeltaTime = clock.deltaTime;
    if (world.physics)
        world.physics->BeforeFixedSteps();
    clock.inFixedStep = true;
    while (clock.fixedElapsed + clock.fixedStep <= clock.elapsed + TimeTolerance)
    {
        clock.fixedElapsed += clock.fixedStep;
        clock.deltaTime = static_cast<float>(clock.fixedStep);
        RunPhase(world, Hook::FixedUpdate);
        if (world.physics)
            world.physics->Step();
        world.coroutines.RunAfterFixedStep();
    }
    clock.inFixedStep = false;
    clock.deltaTime = frameDeltaTime;
    if (world.physics)
        world.physics->AfterFixedSteps();
}

void Animate(WorldState& world)
{
    if (animationModule != nullptr)
        animationModule->Animate(world);
}

void ReportEndlessChain(const WorldState& world)
{
    std::string waiting;
    for (const ComponentPool* pool : world.components.GetPools())
        if (!pool->awaitingStart.empty())
            waiting += ' ' + pool->GetType().name;
    Log::Error("Start or OnDestroy keeps creating or destroying more, so the rest waits for the next frame{}{}",
               waiting.empty() ? "" : "; still to start:", waiting);
}

/// Start may destroy and OnDestroy may create, so this goes round until neither has anything left.
void FinishStartsAndDestruction(WorldState& world)
{
    constexpr int MaxRounds = 10'000;
    world.destruction.KillWhatIsDue();
    for (int round = 0; world.lifecycle.HasPendingStarts() || world.destruction.HasPendingWork(); ++round)
    {
        if (round == MaxRounds)
        {
            ReportEndlessChain(world);
            return;
        }
        if (world.lifecycle.HasPendingStarts())
        {
            RunPendingStarts(world);
            continue;
        }
        const Profiler::Scope timing(world.profiler, "Destroy");
        if (!world.destruction.RunFarewells())
            world.destruction.FreeMemory();
    }
}

void RunFinalUpdate(WorldState& world)
{
    {
        const Profiler::Scope timing(world.profiler, "Matrices");
        SettleMatrices(world.objects.GetPages(), world.jobs);
    }
    RunPhase(world, Hook::FinalUpdate);
}

} // namespace

constinit const AnimationModule* animationModule = nullptr;

void RunFrame(WorldState& world, double seconds)
{
    world.scenes.ApplyRequests();
    AdvanceClock(world.clock, seconds);

    ReadInput(world);
    RunPendingStarts(world);
    RunFixedSteps(world);
    RunPhase(world, Hook::Update);
    world.coroutines.RunAfterUpdate();
    Animate(world);
    RunPhase(world, Hook::LateUpdate);
    FinishStartsAndDestruction(world);
    RunFinalUpdate(world);
}

void RunPausedFrame(WorldState& world)
{
    world.clock.deltaTime = world.clock.unscaledDeltaTime = 0;
    ReadInput(world);
    // A model may have been reloaded.
    if (animationModule != nullptr)
        world.sockets.ForEach([](Node node, Socket& /*socket*/) { animationModule->PlaceSocket(node); });
    RunFinalUpdate(world);
}

} // namespace tenon::detail

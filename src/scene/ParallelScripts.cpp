#include "ParallelScripts.h"

#include "Ids.h"
#include "LogSink.h"
#include "MatrixPass.h"
#include "SignalStack.h"
#include "WorldState.h"

#include <tenon/core/Error.h>
#include <tenon/scene/Lifetime.h>

namespace tenon
{
namespace detail
{
namespace
{

constexpr std::uint32_t LeafWave = UINT32_MAX;

/// What one thread is doing.
struct Job
{
    HookRun run;
    std::uint64_t order = 0;
    const Component* streamOwner = nullptr;
    std::uint64_t stream = 0;
};

thread_local Job* currentJob = nullptr;

} // namespace

void CheckParallelWrite(Node object)
{
    if (currentJob != nullptr && currentJob->run.current->GetTransform() != object.GetTransform())
        throw Error(fmt::format("a parallel script may change only its own object, not '{}'; use Defer for that",
                                DataOf(object).name));
}

void CheckParallelRead(Node object)
{
    if (currentJob == nullptr || IsInTree(Node::Of(currentJob->run.current->GetTransform()), object))
        return;
    for (const Slot slot : ComponentChain(object))
        if (TypeAt(slot).parallel)
            throw Error(fmt::format("a parallel script may not use '{}', which has a parallel script and is not its "
                                    "ancestor; use Defer for that",
                                    DataOf(object).name));
}

void ParallelScripts::Run(std::span<ComponentPool* const> pools, Hook phase)
{
    // With every matrix fresh, reading another object's writes nothing.
    SettleMatrices(_world->objects.GetPages(), _world->jobs);
    ++_runCount;
    {
        const LogSink inOrder([this](LogLevel level, std::string_view line)
                              { Enqueue([level, text = std::string(line)] { WriteLogLine(level, text); }); });
        _isRunning = true;
        RunWaves(pools, phase);
        _isRunning = false;
    }
    RunQueued();
}

void ParallelScripts::RunWaves(std::span<ComponentPool* const> pools, Hook phase)
{
    for (const ComponentPool* pool : pools)
    {
        const Profiler::Scope timing(_world->profiler, NameOf(phase), pool->GetType().name);
        RunLeaves(*pool, PlanFor(*pool), phase);
    }
    for (;;)
    {
        std::uint32_t wave = 0;
        for (const ComponentPool* pool : pools)
            if (const Plan& plan = _plans[pool]; plan.nextOther < plan.others.size())
                wave = std::max(wave, plan.others[plan.nextOther].wave);
        if (wave == 0)
            return;
        for (const ComponentPool* pool : pools)
            RunWave(*pool, _plans[pool], wave, phase);
    }
}

ParallelScripts::Plan& ParallelScripts::PlanFor(const ComponentPool& pool)
{
    Plan& plan = _plans[&pool];
    plan.nextOther = 0;
    const std::uint64_t revision = _world->hierarchy.GetRevision() + _world->components.GetRevision();
    if (std::exchange(plan.revision, revision) == revision)
        return plan;

    plan.leaves.assign(pool.GetChunks().size(), {});
    plan.others.clear();
    _depths.clear();
    const auto place = [&](Slot slot)
    {
        const Node node = NodeOf(slot);
        const auto repeat = static_cast<std::uint32_t>(CountEarlierTwins(slot));
        if (repeat > 0 || node.Is(HasChildren))
            plan.others.push_back({node.Is(HasChildren) ? DepthOf(node) : LeafWave, repeat, slot});
        else
            plan.leaves[EntryOf(slot).chunk->indexInPool][slot % ChunkCapacity / 64] |= std::uint64_t{1} << slot % 64;
    };
    pool.ForEachAlive(place);
    std::ranges::sort(
        plan.others, {}, [](const Member& member)
        { return std::tuple(~member.wave, member.repeat, EntryOf(member.slot).chunk->indexInPool, member.slot); });
    return plan;
}

std::uint32_t ParallelScripts::DepthOf(Node node)
{
    _depths.resize(_world->objects.GetIndexLimit());
    const auto known = [this](Node at) -> std::uint32_t& { return _depths[ObjectStore::IndexOf(at)]; };
    std::uint32_t depth = 0;
    Node top = node;
    for (; top && known(top) == 0; top = top.GetParent())
        ++depth;
    depth += top ? known(top) : 0;
    for (Node at = node; at != top; at = at.GetParent())
        known(at) = depth--;
    return known(node);
}

void ParallelScripts::RunLeaves(const ComponentPool& pool, const Plan& plan, Hook phase)
{
    const auto runChunk = [&](std::size_t chunk)
    {
        LaneMask lanes = pool.GetChunks()[chunk].chunk->running;
        for (std::size_t word = 0; word < lanes.size(); ++word)
            lanes[word] &= plan.leaves[chunk][word];
        RunLanes(pool, chunk, lanes, phase, chunk);
    };
    _world->jobs.ForEach(plan.leaves.size(), 1, runChunk);
    _jobsBefore += plan.leaves.size();
}

void ParallelScripts::RunWave(const ComponentPool& pool, Plan& plan, std::uint32_t wave, Hook phase)
{
    while (plan.nextOther < plan.others.size() && plan.others[plan.nextOther].wave == wave)
    {
        const Profiler::Scope timing(_world->profiler, NameOf(phase), pool.GetType().name);
        const std::span<const Member> rest = std::span(plan.others).subspan(plan.nextOther);
        const auto isAlongside = [&](const Member& other)
        { return other.wave == wave && other.repeat == rest[0].repeat; };
        const auto count = static_cast<std::size_t>(std::ranges::partition_point(rest, isAlongside) - rest.begin());
        const auto runMember = [&](std::size_t index)
        {
            const Slot slot = rest[index].slot;
            LaneMask lane{};
            lane[slot % ChunkCapacity / 64] = std::uint64_t{SlotState(slot).IsRunning()} << slot % 64;
            RunLanes(pool, EntryOf(slot).chunk->indexInPool, lane, phase, index);
        };
        _world->jobs.ForEach(count, ChunkCapacity, runMember);
        _jobsBefore += count;
        plan.nextOther += count;
    }
}

void ParallelScripts::RunLanes(const ComponentPool& pool, std::size_t chunk, const LaneMask& lanes, Hook phase,
                               std::size_t job)
{
    Job state{{pool.GetChunks()[chunk].storage, &lanes}, _jobsBefore + job};
    EnsureSignalStack();
    const ScriptScope scope(pool.GetType(), state.run, NameOf(phase));
    currentJob = &state;
    pool.GetType().loops[static_cast<std::size_t>(phase)](state.run);
    currentJob = nullptr;
}

std::uint64_t& ParallelScripts::GetRandomStream() const
{
    if (currentJob == nullptr)
        throw Error("Random was called from a thread that is not Tenon's while parallel scripts were running");
    Job& job = *currentJob;
    if (std::exchange(job.streamOwner, job.run.current) != job.run.current)
        job.stream =
            MixBits(MixBits(_world->randomSeed + _runCount) ^ static_cast<std::uint64_t>(job.run.current->GetId()));
    return job.stream;
}

void ParallelScripts::Enqueue(std::function<void()> work)
{
    const std::scoped_lock lock(_queueMutex);
    _queue.push_back({currentJob != nullptr ? currentJob->order : UINT64_MAX, std::move(work)});
}

void ParallelScripts::RunQueued()
{
    std::ranges::stable_sort(_queue, {}, &Queued::order);
    for (const Queued& queued : _queue)
    {
        try
        {
            queued.work();
        }
        catch (...)
        {
            Log::Error("work deferred by a parallel script threw: {}", DescribeException());
        }
    }
    _queue.clear();
}

} // namespace detail

void Defer(const std::function<void()>& work)
{
    if (!detail::WorldState::Current().parallel.Queue(work))
        work();
}

} // namespace tenon

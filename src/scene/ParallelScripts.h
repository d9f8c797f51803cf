#pragma once

#include "storage/ComponentStore.h"

#include <mutex>
#include <unordered_map>

namespace tenon::detail
{

/// Runs the phases of script types that declared themselves parallel.
///
/// Objects go in waves, deepest first, so that no script runs beside or after one on its ancestors: it sees them
/// unchanged, and nothing needs a lock or a copy. One thread takes the same road, so results never depend on how many
/// there are.
class ParallelScripts
{
public:
    explicit ParallelScripts(WorldState& world) : _world(&world) {}

    /// For types that are next to each other in the phase's order. What they queued is done before this returns.
    void Run(std::span<ComponentPool* const> pools, Hook phase);

    bool IsRunning() const { return _isRunning; }

    /// While parallel scripts run, keeps `work` for afterwards and returns true.
    template <class Work>
    bool Queue(const Work& work)
    {
        if (!_isRunning) [[likely]]
            return false;
        Enqueue(work);
        return true;
    }

    /// The state of the calling script's own random numbers.
    std::uint64_t& GetRandomStream() const;

private:
    struct Member
    {
        /// Waves with a higher number go first.
        std::uint32_t wave;
        /// How many of the same type come before it on its object; those never run side by side.
        std::uint32_t repeat;
        Slot slot;
    };

    /// A pool's waves. The first, by far the largest, is those on childless objects, and runs chunk by chunk.
    struct Plan
    {
        std::uint64_t revision = 0;
        std::vector<LaneMask> leaves;
        std::vector<Member> others;
        std::size_t nextOther = 0;
    };

    struct Queued
    {
        std::uint64_t order;
        std::function<void()> work;
    };

    Plan& PlanFor(const ComponentPool& pool);
    std::uint32_t DepthOf(Node node);
    void RunWaves(std::span<ComponentPool* const> pools, Hook phase);
    void RunLeaves(const ComponentPool& pool, const Plan& plan, Hook phase);
    void RunWave(const ComponentPool& pool, Plan& plan, std::uint32_t wave, Hook phase);
    void RunLanes(const ComponentPool& pool, std::size_t chunk, const LaneMask& lanes, Hook phase, std::size_t job);
    void Enqueue(std::function<void()> work);
    void RunQueued();

    WorldState* _world;
    bool _isRunning = false;
    std::unordered_map<const ComponentPool*, Plan> _plans;
    /// By object index, plus one; 0 where not yet known.
    std::vector<std::uint32_t> _depths;
    std::uint64_t _jobsBefore = 0;
    std::uint64_t _runCount = 0;
    std::mutex _queueMutex;
    std::vector<Queued> _queue;
};

} // namespace tenon::detail

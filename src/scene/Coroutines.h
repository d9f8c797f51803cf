#pragma once

#include "storage/SlotFlags.h"

#include <tenon/scene/Coroutine.h>

#include <list>
#include <unordered_map>

namespace tenon::detail
{

/// Runs a world's coroutines and delayed calls, in the order that they were started.
class Coroutines
{
public:
    enum class Kind : std::uint8_t
    {
        Coroutine,
        /// It outlasts its object's being switched off.
        DelayedCall
    };

    explicit Coroutines(WorldState& world) : _world(&world) {}

    /// Runs it up to its first wait. A delayed call may have its method's name.
    CoroutineId Start(Slot owner, Coroutine body, Kind kind, std::string_view name = {});
    bool IsRunning(CoroutineId id) const { return _byNumber.contains(id._number); }
    /// With no name, whatever its name.
    bool IsRunning(Slot owner, Kind kind, std::string_view name = {}) const;

    /// Its locals are destroyed at once, or if it is in the middle of running, when it next waits.
    void Stop(CoroutineId id);
    void Stop(Slot owner, Kind kind, std::string_view name = {});
    /// All but delayed calls by name, which hold none of a script's code. Returns how many.
    std::size_t StopScriptCode();

    void RunAfterUpdate() { RunThoseDue(false); }
    void RunAfterFixedStep() { RunThoseDue(true); }

private:
    struct Task
    {
        std::uint64_t number;
        Slot owner;
        Kind kind;
        std::string name;
        Coroutine body;
        /// Its seconds count from the start of the clock.
        TaskWait wait{};
        std::uint64_t waitingSince = 0;
        bool isInside = false;
        bool isStopped = false;
    };

    std::vector<CoroutineId> Find(Slot owner, Kind kind, std::string_view name) const;
    void RunThoseDue(bool isFixedStep);
    bool IsDue(const Task& task, bool isFixedStep) const;
    void Resume(Task& task);

    WorldState* _world;
    /// Those that have stopped stay, empty, until the next pass.
    std::list<Task> _tasks;
    std::unordered_map<std::uint64_t, Task*> _byNumber;
    std::unordered_map<Slot, std::vector<Task*>> _byOwner;
    int _depth = 0;
    bool _mayWaitForFixedStep = false;
};

} // namespace tenon::detail

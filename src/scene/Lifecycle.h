#pragma once

#include "ScriptScope.h"
#include "storage/ComponentStore.h"

namespace tenon::detail
{

/// A component that is waiting for a hook.
struct Turn
{
    Slot slot = 0;
    std::uint64_t order = 0;
};

/// By type, as in a phase; those of one type stay in the order given.
void SortIntoPhaseOrder(std::span<Turn> turns);

/// Decides when components get Awake, OnEnable, Start and OnDisable. Each decision compares what a component has been
/// told with how things stand at that moment, so hooks may change anything.
class Lifecycle
{
public:
    explicit Lifecycle(WorldState& world) : _world(&world) {}

    /// Tells a component of any change to its own flag, its object's, or the mode.
    void Sync(Slot slot, Node node);

    /// Works out again which objects in these trees are active, then syncs their components in phase order.
    void SyncTrees(std::span<const Node> roots);
    /// After the mode has changed.
    void SyncEverything();

    bool HasPendingStarts() const { return _hasPendingStarts; }
    /// Starts those that are waiting now. Any that they add wait for the next call.
    void RunPendingStarts();

    /// Calls a hook, if the type has it, and logs what it throws.
    void Call(Slot slot, Hook hook)
    {
        if (EntryOf(slot).pool->GetType().Has(hook) && !silent)
            CallOverride(slot, hook);
    }
    bool IsInHook() const { return _hookDepth > 0; }

    /// While set nothing wakes, and no hook is called: for looking at a scene without running it.
    bool silent = false;

private:
    static constexpr int MaxHookDepth = 256;

    void CallOverride(Slot slot, Hook hook);
    void Enlist(Node node);
    void SyncEnlisted(std::size_t first);

    WorldState* _world;
    /// A stack of batches, because a hook may begin another.
    std::vector<Turn> _waiting;
    std::vector<ComponentPool*> _startingPools;
    bool _hasPendingStarts = false;
    int _hookDepth = 0;
};

/// The text of the exception in flight.
std::string DescribeException();

} // namespace tenon::detail

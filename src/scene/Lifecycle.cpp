#include "Lifecycle.h"

#include "RepeatedErrors.h"
#include "WorldState.h"

namespace tenon::detail
{

std::string DescribeException()
{
    try
    {
        throw;
    }
    catch (const std::exception& exception)
    {
        return exception.what();
    }
    catch (...)
    {
        return "something that is not a std::exception";
    }
}

void ReportHookException(const Component& component, Hook hook)
{
    LogRepeatedError(WorldState::Of(component),
                     fmt::format("{}::{} on '{}' threw", component.GetTypeName(), NameOf(hook), component.GetName()),
                     DescribeException());
}

void SortIntoPhaseOrder(std::span<Turn> turns)
{
    for (std::size_t i = 0; i < turns.size(); ++i)
        turns[i].order = std::uint64_t{EntryOf(turns[i].slot).pool->rank} << 32U | i;
    if (!std::ranges::is_sorted(turns, {}, &Turn::order))
        std::ranges::sort(turns, {}, &Turn::order);
}

void Lifecycle::CallOverride(Slot slot, Hook hook)
{
    static constexpr std::array Methods{&Component::FixedUpdate, &Component::Update,    &Component::LateUpdate,
                                        &Component::FinalUpdate, &Component::Awake,     &Component::OnEnable,
                                        &Component::Start,       &Component::OnDisable, &Component::OnDestroy};

    Component& component = *ComponentAt(slot);
    if (_hookDepth == MaxHookDepth) [[unlikely]]
    {
        Log::Error("{}::{} on '{}' is skipped: hooks are nested {} deep, so one probably sets itself off",
                   component.GetTypeName(), NameOf(hook), component.GetName(), MaxHookDepth);
        return;
    }
    const ScriptScope scope(EntryOf(slot).pool->GetType(), component.GetTransform(), NameOf(hook));
    ++_hookDepth;
    try
    {
        (component.*Methods[static_cast<std::size_t>(hook)])();
    }
    catch (...)
    {
        ReportHookException(component, hook);
    }
    --_hookDepth;
}

void Lifecycle::Sync(Slot slot, Node node)
{
    const SlotState state(slot);
    ComponentPool& pool = *EntryOf(slot).pool;
    if (state.Is(HasTasks) && !DataOf(node).activeInHierarchy) [[unlikely]]
        _world->coroutines.Stop(slot, Coroutines::Kind::Coroutine);
    if (silent || state.Is(InAwake) || (_world->mode == EngineMode::Edit && !pool.GetType().runsInEditMode))
        return;

    if (!state.Is(Woke) && state.IsAlive() && DataOf(node).activeInHierarchy)
    {
        state.Set(Woke);
        state.Set(InAwake);
        Call(slot, Hook::Awake);
        state.Set(InAwake, false);
    }

    const bool live = state.Is(Enabled) && DataOf(node).activeInHierarchy;
    if (!state.IsAlive() || live == state.Is(Live))
        return;
    state.Set(Live, live);
    state.SetRunning(live && state.Is(Started));
    if (live && !state.Is(Started) && !state.Is(StartQueued))
    {
        state.Set(StartQueued);
        pool.awaitingStart.push_back(slot);
        _hasPendingStarts = true;
    }
    Call(slot, live ? Hook::OnEnable : Hook::OnDisable);
}

void Lifecycle::SyncTrees(std::span<const Node> roots)
{
    const std::size_t first = _waiting.size();
    for (const Node root : roots)
    {
        for (Node node = root; node;)
        {
            ObjectData& data = DataOf(node);
            const Node parent = node.GetParent();
            const bool active = data.activeSelf && (!parent || DataOf(parent).activeInHierarchy);
            const bool changed = std::exchange(data.activeInHierarchy, active) != active;
            if (changed)
                Enlist(node);
            node = NextInTree(root, node, changed);
        }
    }
    SyncEnlisted(first);
}

void Lifecycle::SyncEverything()
{
    const std::size_t first = _waiting.size();
    for (const Node root : _world->scenes.GetAllRoots())
        ForEachInTree(root, [this](Node node) { Enlist(node); });
    SyncEnlisted(first);
}

void Lifecycle::Enlist(Node node)
{
    constexpr unsigned Announcements = BitOf(Hook::Awake) | BitOf(Hook::OnEnable) | BitOf(Hook::OnDisable);
    for (const Slot slot : ComponentChain(node))
    {
        const ComponentPool& pool = *EntryOf(slot).pool;
        // With none of these hooks it cannot tell when its turn came, so it need not be sorted.
        if ((pool.GetType().hooks & Announcements) == 0 && !SlotState(slot).Is(HasTasks))
            Sync(slot, node);
        else
            _waiting.push_back({slot});
    }
}

void Lifecycle::SyncEnlisted(std::size_t first)
{
    const std::size_t end = _waiting.size();
    SortIntoPhaseOrder(std::span(_waiting).subspan(first));
    for (std::size_t i = first; i < end; ++i)
        Sync(_waiting[i].slot, NodeOf(_waiting[i].slot));
    _waiting.resize(first);
}

void Lifecycle::RunPendingStarts()
{
    if (!std::exchange(_hasPendingStarts, false))
        return;
    _startingPools.clear();
    for (ComponentPool* pool : _world->components.GetPools())
    {
        if (pool->awaitingStart.empty())
            continue;
        pool->starting.swap(pool->awaitingStart);
        _startingPools.push_back(pool);
    }
    for (ComponentPool* pool : _startingPools)
    {
        const Profiler::Scope timing(pool->GetType().Has(Hook::Start) ? _world->profiler : nullptr, "Start",
                                     pool->GetType().name);
        for (const Slot slot : pool->starting)
        {
            const SlotState state(slot);
            // The one that was queued may have gone with its scene, and left the slot to another.
            if (!state.Is(StartQueued))
                continue;
            state.Set(StartQueued, false);
            if (!state.IsAlive() || !state.Is(Live))
                continue;
            state.Set(Started);
            state.SetRunning(true);
            Call(slot, Hook::Start);
        }
        pool->starting.clear();
    }
}

} // namespace tenon::detail

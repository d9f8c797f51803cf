#include "ScriptRebuild.h"

#include "AnimationModule.h"
#include "CarriedValues.h"
#include "Composition.h"
#include "RepeatedErrors.h"
#include "ScenePatch.h"

#include <tenon/core/Error.h>
#include <tenon/scene/Event.h>
#include <tenon/scene/MonoBehaviour.h>

#include <list>

namespace tenon::detail
{
namespace
{

std::vector<Slot> SlotsOf(std::span<ComponentPool* const> pools)
{
    std::vector<Slot> slots;
    for (const ComponentPool* pool : pools)
        pool->ForEachAlive([&](Slot slot) { slots.push_back(slot); });
    return slots;
}

std::size_t DropListeners(const ValueType& type, void* value)
{
    std::size_t count = 0;
    if (type.kind == ValueKind::Event)
    {
        count = static_cast<Event*>(value)->GetListenerCount();
        static_cast<Event*>(value)->RemoveAllListeners();
    }
    else if (type.kind == ValueKind::Struct)
        for (const FieldInfo& member : type.members().fields)
            member.Visit(value, Access::Read, [&](void* inner) { count += DropListeners(*member.type, inner); });
    else if (type.kind == ValueKind::List && (type.item().members != nullptr || type.item().item != nullptr))
        for (std::size_t i = 0; i < type.count(value); ++i)
            type.visitItem(value, i, Access::Read, [&](void* item) { count += DropListeners(type.item(), item); });
    return count;
}

std::size_t DropListeners(const ComponentPool& pool)
{
    std::size_t count = 0;
    for (const FieldInfo& field : pool.GetType().fields)
    {
        if (field.property != nullptr || (field.type->members == nullptr && field.type->item == nullptr))
            continue;
        const auto drop = [&](void* value) { count += DropListeners(*field.type, value); };
        pool.ForEachAlive([&](Slot slot) { field.Visit(StorageAt(slot), Access::Read, drop); });
    }
    return count;
}

class ScriptRebuilder
{
public:
    ScriptRebuilder(WorldState& world, const TypeRegistry::Names& before)
        : _world(&world), _before(&before), _values(&world.GetSystem<CarriedValues>())
    {
    }

    DroppedByReload Rebuild()
    {
        SortPools();
        ConstructSuccessors();

        _world->prefabs = nullptr;
        DroppedByReload dropped{_world->coroutines.StopScriptCode()};
        for (const ComponentPool* pool : _world->components.GetPools())
            dropped.listeners += DropListeners(*pool);
        _values->TakeFrom(_kept);
        RemoveLostScripts();
        SwapInstances();
        AddWhatFilesAlreadyHad();
        _values->PutBack();
        Resume();
        return dropped;
    }

private:
    /// Until it ends, no component can be added, so the pools stay as their successors found them.
    class Freeze
    {
    public:
        explicit Freeze(ComponentStore& store) : _store(&store) { _store->isFrozen = true; }
        Freeze(const Freeze&) = delete;
        Freeze& operator=(const Freeze&) = delete;
        ~Freeze() { _store->isFrozen = false; }

    private:
        ComponentStore* _store;
    };

    static const ComponentInfo* NewTypeOf(const ComponentPool& pool)
    {
        const ComponentInfo* type = TypeRegistry::GetInstance().FindOrAccept(pool.GetType().name);
        return type != nullptr && type->index == pool.GetType().index ? type : nullptr;
    }

    void SortPools()
    {
        for (ComponentPool* pool : _world->components.GetPools())
            if (const ComponentInfo* type = NewTypeOf(*pool); type != &pool->GetType())
                (type != nullptr ? _kept : _lost).push_back(pool);
    }

    void ConstructSuccessors()
    {
        _freeze.emplace(_world->components);
        std::map<const ComponentPool*, ComponentPool::Successor*> successorOf;
        for (ComponentPool* pool : _kept)
            successorOf[pool] = &_successors.emplace_back(*pool, *NewTypeOf(*pool));
        // Listed first, because one that a constructor destroys keeps its slot until the end of the next frame.
        for (const Slot slot : SlotsOf(_kept))
        {
            try
            {
                successorOf[EntryOf(slot).pool]->Construct(slot);
            }
            catch (...)
            {
                throw Error(fmt::format("the constructor of {} on '{}' threw: {}", TypeAt(slot).name,
                                        ComponentAt(slot)->GetName(), DescribeException()));
            }
            _rebuilt.emplace_back(ComponentAt(slot));
        }
    }

    /// With no hook: the code that would run is not in the game any more.
    void RemoveLostScripts()
    {
        for (ComponentPool* pool : _lost)
        {
            const std::vector<Slot> slots = SlotsOf({&pool, 1});
            if (!slots.empty())
                Log::Warn("the script {} is gone, so it was removed from '{}'{}; scene files keep it",
                          pool->GetType().name, ComponentAt(slots[0])->GetName(),
                          slots.size() > 1 ? fmt::format(" and {} more", slots.size() - 1) : "");
            for (const Slot slot : slots)
            {
                if (!SlotState(slot).IsAlive())
                    continue;
                _world->coroutines.Stop(slot, Coroutines::Kind::DelayedCall);
                _world->components.Detach(NodeOf(slot), slot);
                SlotState(slot).Kill();
                _world->components.Free(slot);
            }
        }
    }

    void SwapInstances()
    {
        for (ComponentPool::Successor& successor : _successors)
            successor.DestructOld();
        for (ComponentPool::Successor& successor : _successors)
            successor.TakeOver();
        _world->components.NoteNewTypes(_lost);
        _freeze.reset();
    }

    /// A scene file may name a script or a field before the code has it.
    void AddWhatFilesAlreadyHad()
    {
        Novelties novelties;
        for (const ComponentInfo* type : TypeRegistry::GetInstance().GetAll())
        {
            const auto old = _before->types.find(type->name);
            if (old == _before->types.end())
                novelties.scripts.insert(type->name);
            else if (old->second != type)
                for (const Leaf& leaf : _values->LayoutOf(*type).leaves)
                    if (const std::vector<Leaf>& leaves = _values->LayoutOf(*old->second).leaves;
                        std::ranges::count(leaves, leaf.name, &Leaf::name) == 0)
                        novelties.fields.emplace(type->name, leaf.name);
        }
        AddFromSceneFiles(*_world, novelties);
    }

    void Resume()
    {
        std::vector<Turn> turns;
        for (const Ref<Component>& script : _rebuilt)
            if (script)
                turns.push_back({ComponentAccess::GetSlot(*script)});
        SortIntoPhaseOrder(turns);
        for (const Turn& turn : turns)
            if (const Requirement* unmet = AttachRequirements(NodeOf(turn.slot), turn.slot))
                Log::Warn("'{}': {}", ComponentAt(turn.slot)->GetName(), DescribeUnmet(TypeAt(turn.slot), *unmet));
        for (const Turn& turn : turns)
            Announce(turn.slot);
        _world->lifecycle.SyncEverything();
    }

    void Announce(Slot slot) const
    {
        const SlotState state(slot);
        if (_world->mode == EngineMode::Edit && !TypeAt(slot).runsInEditMode)
        {
            // It may have run in Edit mode until now.
            for (const SlotFlag flag : {Woke, Live, Started})
                state.Set(flag, false);
            state.SetRunning(false);
        }
        if (!state.IsAlive() || !state.Is(Woke))
            return;
        auto& script = static_cast<MonoBehaviour&>(*ComponentAt(slot));
        const ScriptScope scope(TypeAt(slot), script.GetTransform(), NameOf(Hook::OnReload));
        try
        {
            script.OnReload();
        }
        catch (...)
        {
            ReportHookException(script, Hook::OnReload);
        }
    }

    WorldState* _world;
    const TypeRegistry::Names* _before;
    CarriedValues* _values;
    /// The pools whose script has a new type, and those whose script is gone.
    std::vector<ComponentPool*> _kept;
    std::vector<ComponentPool*> _lost;
    std::optional<Freeze> _freeze;
    std::list<ComponentPool::Successor> _successors;
    std::vector<Ref<Component>> _rebuilt;
};

} // namespace

DroppedByReload RebuildScripts(WorldState& world, const TypeRegistry::Names& before)
{
    world.owner.MakeCurrent();
    world.destruction.Finish();
    ForgetLoggedErrors(world);
    if (animationModule != nullptr)
        animationModule->ForgetProblems(world);
    return ScriptRebuilder(world, before).Rebuild();
}

} // namespace tenon::detail

#include "Destruction.h"

#include "WorldState.h"
#include "storage/Prefetch.h"

#include <tenon/scene/Lifetime.h>

namespace tenon
{
namespace detail
{

void Destruction::Kill(Slot slot)
{
    const SlotState state(slot);
    state.Kill();
    const ComponentPool& pool = *EntryOf(slot).pool;
    const bool hasHooks = (pool.GetType().hooks & (BitOf(Hook::OnDisable) | BitOf(Hook::OnDestroy))) != 0;
    if ((hasHooks && state.Is(Woke)) || state.Is(HasTasks))
        _farewells.push_back({slot});
}

void Destruction::KillTree(Node root)
{
    for (Node node = root; node;)
    {
        std::uint32_t& generation = node.GetRecord().generation;
        const bool wasAlive = (generation & 1U) != 0;
        if (wasAlive)
        {
            generation &= ~1U;
            _objects.Reserve(_world->objects.GetIndexLimit());
            _objects.Add(ObjectStore::IndexOf(node));
            for (const Slot slot : ComponentChain(node))
                Kill(slot);
        }
        node = NextInTree(root, node, wasAlive);
    }
}

void Destruction::KillComponent(Slot slot)
{
    _world->components.Detach(NodeOf(slot), slot);
    _components.push_back(slot);
    Kill(slot);
}

void Destruction::Schedule(Component* target, float delay)
{
    _appointments.push({_world->clock.elapsed + delay, _appointmentCount++, target});
}

void Destruction::KillWhatIsDue()
{
    while (!_appointments.empty() && _appointments.top().time <= _world->clock.elapsed + TimeTolerance)
    {
        Component* target = _appointments.top().target.Get();
        _appointments.pop();
        if (target != nullptr && target->GetType() == ComponentType::Transform)
            Destroy(target->GetGameObject());
        else
            Destroy(target);
    }
}

bool Destruction::RunFarewells()
{
    if (_farewells.empty())
        return false;
    _farewellsInHand.swap(_farewells);
    SortIntoPhaseOrder(_farewellsInHand);
    for (const Turn& farewell : _farewellsInHand)
        if (SlotState(farewell.slot).Is(Live))
            _world->lifecycle.Call(farewell.slot, Hook::OnDisable);
    for (const Turn& farewell : _farewellsInHand)
        if (SlotState(farewell.slot).Is(Woke))
            _world->lifecycle.Call(farewell.slot, Hook::OnDestroy);
    for (const Turn& farewell : _farewellsInHand)
        if (SlotState(farewell.slot).Is(HasTasks))
            for (const Coroutines::Kind kind : {Coroutines::Kind::Coroutine, Coroutines::Kind::DelayedCall})
                _world->coroutines.Stop(farewell.slot, kind);
    _farewellsInHand.clear();
    return true;
}

void Destruction::FreeMemory()
{
    _componentsInHand.swap(_components);
    while (const std::optional<std::size_t> index = _objects.TakeLowest())
        _objectsInHand.push_back(_world->objects.NodeAt(*index));

    // All leave their living parents before any is freed, because a destructor may make an object in a freed slot.
    for (const Node node : _objectsInHand)
        if (const Node parent = node.GetParent(); parent && parent.GetObject()->IsValid())
            _world->hierarchy.Unlink(node);
    for (const Slot slot : _componentsInHand)
        _world->components.Free(slot);
    for (const Node node : _objectsInHand)
    {
        Prefetch(node.GetObject());
        _world->components.FreeAll(node);
    }
    for (const Node node : _objectsInHand)
        _world->objects.Free(node);
    _componentsInHand.clear();
    _objectsInHand.clear();
}

void Destruction::Finish()
{
    while (HasPendingWork())
        if (!RunFarewells())
            FreeMemory();
}

} // namespace detail

void Destroy(GameObject* object, float delay)
{
    if (object == nullptr)
        return;
    const auto node = detail::Node::Of(object);
    detail::WorldState& world = node.GetWorld();
    if (world.parallel.Queue([=] { Destroy(object, delay); }))
        return;
    if (delay > 0)
        world.destruction.Schedule(node.GetTransform(), delay);
    else
        world.destruction.KillTree(node);
}

void Destroy(Component* component, float delay)
{
    if (component == nullptr || !component->IsValid())
        return;
    detail::WorldState& world = detail::WorldState::Of(*component);
    if (world.parallel.Queue([=] { Destroy(component, delay); }))
        return;
    if (delay > 0 && component->GetType() != ComponentType::Transform)
        world.destruction.Schedule(component, delay);
    else
        component->GetGameObject()->RemoveComponent(component);
}

} // namespace tenon

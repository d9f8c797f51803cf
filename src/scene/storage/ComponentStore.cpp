#include "ComponentStore.h"

#include "Ids.h"

#include <tenon/core/Error.h>

#include <tuple>

namespace tenon::detail
{
namespace
{

TypedComponent FirstScriptFrom(Slot slot)
{
    while (slot != 0 && TypeAt(slot).kind != ComponentType::Script)
        slot = RecordOf(slot).next;
    return TypedComponent::At(slot);
}

} // namespace

ComponentStore::ComponentStore(ObjectStore& objects, ChunkNumbers& numbers, Generations& generations)
    : _objects(&objects), _numbers(&numbers), _generations(&generations)
{
}

Slot ComponentStore::Attach(Node node, const ComponentInfo& type)
{
    if (isFrozen) [[unlikely]]
        throw Error("no component can be added while scripts are rebuilt for a hot reload; add it in Awake");
    ComponentPool* pool = FindPool(type);
    const Slot slot = (pool != nullptr ? *pool : AddPool(type)).Create(node.GetTransform());

    SlotRecord* last = &node.GetRecord();
    while (last->next != 0)
        last = &RecordOf(last->next);
    last->next = slot;
    if (type.kind != ComponentType::Script)
        _objects->SetFixedSlot(node, type.kind, slot);
    else if (node.GetFirstScript().Get() == nullptr)
        node.GetFirstScript() = TypedComponent::At(slot);
    ++_revision;
    return slot;
}

void ComponentStore::Detach(Node node, Slot slot)
{
    SlotRecord* before = &node.GetRecord();
    while (before->next != slot)
        before = &RecordOf(before->next);
    before->next = RecordOf(slot).next;

    if (const ComponentType kind = EntryOf(slot).pool->GetType().kind; kind != ComponentType::Script)
        _objects->SetFixedSlot(node, kind, 0);
    else if (node.GetFirstScript().Get() == ComponentAt(slot))
        node.GetFirstScript() = FirstScriptFrom(RecordOf(slot).next);
}

void ComponentStore::Free(Slot slot)
{
    const bool hasStoredId = SlotState(slot).Is(HasStoredId);
    EntryOf(slot).pool->Free(slot);
    if (hasStoredId)
        _storedIds.erase(slot);
    ++_revision;
}

void ComponentStore::FreeAll(Node node)
{
    // Destructors find the object bare.
    const Slot first = std::exchange(node.GetRecord().next, 0);
    node.GetFirstScript() = {};
    for (Slot slot = first; slot != 0; slot = RecordOf(slot).next)
        if (const ComponentType kind = EntryOf(slot).pool->GetType().kind; kind != ComponentType::Script)
            _objects->SetFixedSlot(node, kind, 0);
    for (Slot slot = first; slot != 0;)
        Free(std::exchange(slot, RecordOf(slot).next));
}

ObjectId ComponentStore::GetId(Slot slot) const
{
    if (SlotState(slot).Is(HasStoredId))
        return _storedIds.at(slot);
    return DeriveId(static_cast<std::uint64_t>(DataOf(NodeOf(slot)).id),
                    _generations->OrdinalOf(RecordOf(slot).generation));
}

void ComponentStore::StoreId(Slot slot, ObjectId id)
{
    _storedIds[slot] = id;
    SlotState(slot).Set(HasStoredId);
}

std::span<ComponentPool* const> ComponentStore::GetPoolsOf(Hook phase)
{
    Phase& list = _phases[static_cast<std::size_t>(phase)];
    if (!std::exchange(list.isCurrent, true))
    {
        list.pools.clear();
        std::ranges::copy_if(_inOrder, std::back_inserter(list.pools),
                             [&](const ComponentPool* pool) { return pool->GetType().Has(phase); });
    }
    return list.pools;
}

ComponentPool& ComponentStore::AddPool(const ComponentInfo& type)
{
    _byType.resize(std::max<std::size_t>(_byType.size(), type.index + 1U));
    _byType[type.index] = std::make_unique<ComponentPool>(type, *_numbers, *_generations);
    _inOrder.push_back(_byType[type.index].get());
    PutPoolsInOrder();
    return *_byType[type.index];
}

void ComponentStore::PutPoolsInOrder()
{
    const auto key = [](const ComponentPool* pool)
    { return std::tie(pool->GetType().kind, pool->GetType().executionOrder, pool->GetType().name); };
    std::ranges::stable_sort(_inOrder, {}, key);
    _hooksInUse = 0;
    for (std::uint32_t rank = 0; rank < _inOrder.size(); ++rank)
    {
        _inOrder[rank]->rank = rank;
        _hooksInUse |= _inOrder[rank]->GetType().hooks;
    }
    for (Phase& phase : _phases)
        phase.isCurrent = false;
}

void ComponentStore::NoteNewTypes(std::span<ComponentPool* const> retired)
{
    for (ComponentPool* pool : retired)
    {
        _retired.push_back(std::move(_byType[pool->GetType().index]));
        std::erase(_inOrder, pool);
    }
    PutPoolsInOrder();
    ++_revision;

    for (std::size_t index = 0; index < _objects->GetIndexLimit(); ++index)
    {
        const Node node = _objects->NodeAt(index);
        if (node.GetFirstScript().Get() != nullptr)
            node.GetFirstScript() = FirstScriptFrom(node.GetRecord().next);
    }
}

} // namespace tenon::detail

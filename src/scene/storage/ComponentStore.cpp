#include "ComponentStore.h"

#include "Ids.h"

#include <tuple>

namespace tenon::detail
{

ComponentStore::ComponentStore(ObjectStore& objects, ChunkNumbers& numbers, Generations& generations)
    : _objects(&objects), _numbers(&numbers), _generations(&generations)
{
}

Slot ComponentStore::Attach(Node node, const ComponentInfo& type)
{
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
    {
        Slot next = RecordOf(slot).next;
        while (next != 0 && TypeAt(next).kind != ComponentType::Script)
            next = RecordOf(next).next;
        node.GetFirstScript() = TypedComponent::At(next);
    }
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
    if (list.poolsConsidered != _inOrder.size())
    {
        list.pools.clear();
        std::ranges::copy_if(_inOrder, std::back_inserter(list.pools),
                             [&](const ComponentPool* pool) { return pool->GetType().Has(phase); });
        list.poolsConsidered = _inOrder.size();
    }
    return list.pools;
}

ComponentPool& ComponentStore::AddPool(const ComponentInfo& type)
{
    _byType.resize(std::max<std::size_t>(_byType.size(), type.index + 1U));
    _byType[type.index] = std::make_unique<ComponentPool>(type, *_numbers, *_generations);
    ComponentPool* pool = _byType[type.index].get();

    const auto key = [](const ComponentPool* other)
    { return std::tie(other->GetType().kind, other->GetType().executionOrder, other->GetType().name); };
    _inOrder.insert(std::ranges::upper_bound(_inOrder, key(pool), {}, key), pool);
    for (std::uint32_t rank = 0; rank < _inOrder.size(); ++rank)
        _inOrder[rank]->rank = rank;
    return *pool;
}

} // namespace tenon::detail

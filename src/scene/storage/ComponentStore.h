#pragma once

#include "ComponentPool.h"
#include "ObjectStore.h"

#include <unordered_map>

namespace tenon::detail
{

/// A world's pools, in the order that they run, and which components are on which object.
class ComponentStore
{
public:
    ComponentStore(ObjectStore& objects, ChunkNumbers& numbers, Generations& generations);

    /// Adds a component after the object's others, without waking it. A built-in's slot must be free.
    Slot Attach(Node node, const ComponentInfo& type);
    /// Takes it off its object, so that lookups miss it. Its memory stays until Free.
    void Detach(Node node, Slot slot);
    void Free(Slot slot);
    /// Detaches and frees all but the Transform.
    void FreeAll(Node node);

    ObjectId GetId(Slot slot) const;
    void StoreId(Slot slot, ObjectId id);

    /// Null until the type's first component.
    ComponentPool* FindPool(const ComponentInfo& type) const
    {
        return type.index < _byType.size() ? _byType[type.index].get() : nullptr;
    }

    /// Built-ins by kind, then scripts by execution order, then by name. A new type is inserted in its place.
    const std::vector<ComponentPool*>& GetPools() const { return _inOrder; }
    /// The pools with a phase's hook, in order. The list holds until this is next called for that phase.
    std::span<ComponentPool* const> GetPoolsOf(Hook phase);

    /// The bits of the hooks that any pool's type has.
    unsigned GetHooksInUse() const { return _hooksInUse; }

    /// After pools have been taken over by new types. Those in `retired` are empty, and their scripts are gone.
    void NoteNewTypes(std::span<ComponentPool* const> retired);

    /// While set, Attach throws.
    bool isFrozen = false;

    /// Grows whenever a component is attached or freed.
    std::uint64_t GetRevision() const { return _revision; }

private:
    struct Phase
    {
        std::vector<ComponentPool*> pools;
        bool isCurrent = false;
    };

    ComponentPool& AddPool(const ComponentInfo& type);
    void PutPoolsInOrder();

    ObjectStore* _objects;
    ChunkNumbers* _numbers;
    Generations* _generations;
    std::vector<std::unique_ptr<ComponentPool>> _byType;
    /// Refs may still lead to their bookkeeping.
    std::vector<std::unique_ptr<ComponentPool>> _retired;
    std::vector<ComponentPool*> _inOrder;
    std::array<Phase, PhaseHookCount> _phases;
    std::unordered_map<Slot, ObjectId> _storedIds;
    std::uint64_t _revision = 0;
    unsigned _hooksInUse = 0;
};

/// For range-for over an object's slots in the order added, less the Transform.
class ComponentChain
{
public:
    explicit ComponentChain(Node node) : _slot(node.GetRecord().next) {}

    ComponentChain begin() const { return *this; }
    static std::default_sentinel_t end() { return {}; }

    Slot operator*() const { return _slot; }
    void operator++() { _slot = RecordOf(_slot).next; }
    bool operator==(std::default_sentinel_t /*end*/) const { return _slot == 0; }

private:
    Slot _slot;
};

inline Node NodeOf(Slot component)
{
    return Node::Of(ComponentAt(component)->GetTransform());
}

/// How many components of its type come before it on its object.
inline int CountEarlierTwins(Slot component)
{
    int count = 0;
    for (Slot other = NodeOf(component).GetSlot(); other != component && other != 0; other = RecordOf(other).next)
        count += EntryOf(other).pool == EntryOf(component).pool ? 1 : 0;
    return count;
}

} // namespace tenon::detail

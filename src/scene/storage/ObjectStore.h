#pragma once

#include "ChunkNumbers.h"
#include "IndexSet.h"
#include "VirtualMemory.h"

#include <tenon/scene/GameObject.h>

#include <span>

namespace tenon::detail
{

/// The memory of a world's GameObjects and Transforms. Nothing in it ever moves.
class ObjectStore
{
public:
    ObjectStore(WorldState& world, ChunkNumbers& numbers, Generations& generations);

    /// An inactive root at the origin, with no component but its Transform. With no id it takes the sequence's next.
    Node Create(std::string_view name, std::uint16_t scene, ObjectId id = ObjectId::None);
    /// The same, with the name, flags, local pose and bone of an object, which may be in another store. Its tag is
    /// not copied.
    Node CreateCopy(Node original, std::uint16_t scene);
    /// Its components are gone, and it has left its parent.
    void Free(Node node);

    ObjectId NextId();
    /// Later than any before.
    std::uint64_t NextRootOrder() { return ++_lastRootOrder; }

    /// Makes the page's array for that kind if need be.
    void SetFixedSlot(Node node, ComponentType kind, Slot slot);

    std::span<ObjectPage* const> GetPages() const { return _pages; }
    /// The destroyed count until they are freed.
    std::size_t GetCount() const { return _count; }
    /// Every IndexOf is below this.
    std::size_t GetIndexLimit() const { return _everUsed; }
    static std::size_t IndexOf(Node node) { return node.page->firstIndex + node.lane; }

    Node NodeAt(std::size_t index) const
    {
        return {_pages[index / ObjectPage::Capacity], index % ObjectPage::Capacity};
    }

    /// Those not destroyed, in storage order.
    template <class Visit>
    void ForEach(Visit visit) const
    {
        for (std::size_t index = 0; index < _everUsed; ++index)
            if (const Node node = NodeAt(index); (node.GetRecord().generation & 1U) != 0)
                visit(node);
    }

private:
    Node TakeFreshNode();
    void AddPage();

    WorldState* _world;
    ChunkNumbers* _numbers;
    Generations* _generations;
    std::vector<VirtualMemory> _memory;
    std::vector<ObjectPage*> _pages;
    std::vector<std::unique_ptr<ObjectPage::Lanes<Slot>>> _fixedSlots;
    IndexSet _holes;
    std::size_t _count = 0;
    std::size_t _everUsed = 0;
    std::uint64_t _idCount = 0;
    std::uint64_t _lastRootOrder = 0;
};

} // namespace tenon::detail

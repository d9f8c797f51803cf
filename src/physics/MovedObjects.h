#pragma once

#include "storage/ObjectStore.h"

#include <bit>

namespace tenon::detail
{

/// Finds which of the watched objects have had their Transform, an ancestor's, or their layer changed. It reads the
/// marks that the setters leave anyway, so a resting object costs nothing.
class MovedObjects
{
public:
    explicit MovedObjects(const ObjectStore& objects) : _objects(&objects) {}

    /// Marks it too.
    void Watch(Node node)
    {
        const std::size_t index = ObjectStore::IndexOf(node);
        if (_pages.size() <= index / ObjectPage::Capacity)
            _pages.resize(index / ObjectPage::Capacity + 1);
        _pages[index / ObjectPage::Capacity][node.lane / BlockSize] |= std::uint64_t{1} << (index % BlockSize);
        Touch(node);
    }

    /// Takes the mark off one whose pose is known.
    static void Acknowledge(Node node)
    {
        // A stale parent does not mark its descendants again.
        if (node.Is(HasParent))
            WorldMatrixOf(node);
        node.Clear(Moved);
    }

    /// Marks every watched object.
    void MarkAll()
    {
        for (std::size_t page = 0; page < _pages.size(); ++page)
            for (std::size_t block = 0; block < _pages[page].size(); ++block)
                for (std::uint64_t lanes = _pages[page][block]; lanes != 0; lanes &= lanes - 1)
                    Touch(LowestOf(page, block, lanes));
    }

    /// Visits and acknowledges the marked ones, in storage order. One for which `visit` is false is watched no more.
    template <class Visit>
    void Take(Visit visit)
    {
        for (std::size_t page = 0; page < _pages.size(); ++page)
        {
            auto& blocks = _objects->GetPages()[page]->staleBlocks;
            for (std::size_t block = 0; block < blocks.size(); ++block)
            {
                const NodeState marks = blocks[block].load(std::memory_order_relaxed);
                if ((marks & Moved) == 0)
                    continue;
                blocks[block].store(static_cast<NodeState>(marks & ~Moved), std::memory_order_relaxed);
                TakeBlock(page, block, visit);
            }
        }
    }

private:
    static constexpr std::size_t BlockSize = ObjectPage::BlockSize;

    Node LowestOf(std::size_t page, std::size_t block, std::uint64_t lanes) const
    {
        return {_objects->GetPages()[page], block * BlockSize + static_cast<std::size_t>(std::countr_zero(lanes))};
    }

    template <class Visit>
    void TakeBlock(std::size_t page, std::size_t block, Visit& visit)
    {
        std::uint64_t& watched = _pages[page][block];
        for (std::uint64_t lanes = watched; lanes != 0; lanes &= lanes - 1)
            if (const Node node = LowestOf(page, block, lanes); node.Is(Moved))
            {
                Acknowledge(node);
                if (!visit(node))
                    watched &= ~(lanes & -lanes);
            }
    }

    const ObjectStore* _objects;
    /// A bit for each lane.
    std::vector<std::array<std::uint64_t, ObjectPage::Capacity / BlockSize>> _pages;
};

} // namespace tenon::detail

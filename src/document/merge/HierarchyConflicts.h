#pragma once

#include "ElementMerger.h"
#include "FileOrder.h"

namespace tenon::merge
{

/// Records the conflicts that are about more than one element, once every object has been written.
class HierarchyConflicts
{
public:
    HierarchyConflicts(const Versions& versions, const Parents& parents, Identities& identities,
                       ConflictWriter& conflicts, ElementMerger& elements)
        : _versions(versions), _parents(parents), _identities(identities), _conflicts(conflicts), _elements(elements)
    {
    }

    void Add(const Parents::Dispute& dispute);
    void Add(const FileOrder::Dispute& dispute);
    /// Last, as removing an object takes back the references to it.
    void Add(const Removals& removals);

private:
    /// For each row, the choice that removes it; empty if none does.
    using Fates = std::vector<pugi::xml_node>;

    void Add(const DisputedRemoval& removal, Fates& fates);
    /// What the other branch has put under a removed object goes with it if it is new, and else goes back.
    void SpreadToChildren(Side remover, const Removals& removals, Fates& fates);
    void AddSetParent(pugi::xml_node choice, std::uint32_t row, std::uint32_t parent);
    std::string DescribeParent(Side branch, std::uint32_t row) const;

    const Versions& _versions;
    const Parents& _parents;
    Identities& _identities;
    ConflictWriter& _conflicts;
    ElementMerger& _elements;
};

} // namespace tenon::merge

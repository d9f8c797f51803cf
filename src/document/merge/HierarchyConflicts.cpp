#include "HierarchyConflicts.h"

#include "Words.h"

#include <fmt/format.h>

#include <algorithm>

namespace tenon::merge
{
namespace
{

/// "A", "A and B", "A, B, C and 4 more"
std::string JoinFew(std::vector<std::string> words)
{
    constexpr std::size_t Few = 4;
    if (const std::size_t count = words.size(); count > Few)
    {
        words.resize(Few);
        words.back() = fmt::format("{} more", count - Few + 1);
    }
    const std::string last = words.back();
    words.pop_back();
    return words.empty() ? last : fmt::format("{} and {}", fmt::join(words, ", "), last);
}

} // namespace

void HierarchyConflicts::Add(const Parents::Dispute& dispute)
{
    std::vector<std::string> names;
    Three<std::vector<std::string>> moves;
    for (const std::uint32_t row : std::span(dispute.objects).first(dispute.isCycle ? dispute.objects.size() : 1))
    {
        names.push_back(NameObject(_versions, row));
        for (const Side branch : Branches)
            if (_parents.GetIn(branch, row) != _parents.GetIn(Side::Base, row) || !dispute.isCycle)
                moves[branch].push_back(
                    fmt::format("{} {}", dispute.isCycle ? names.back() : "it", DescribeParent(branch, row)));
    }
    Three<std::string> deeds;
    for (const Side branch : Branches)
        deeds[branch] = moves[branch].empty() ? "left them" : "put " + JoinFew(moves[branch]);
    const std::string subject =
        dispute.isCycle ? "A cycle of parents through " + JoinFew(names) : JoinSubject(names.front(), "parent");
    const ConflictWriter::Choices choices = _conflicts.Add(dispute.objects.front(), subject, deeds);
    for (const Side branch : Branches)
        for (const std::uint32_t row : dispute.objects)
            AddSetParent(choices[branch], row, _parents.Get(row, branch));
}

void HierarchyConflicts::Add(const FileOrder::Dispute& dispute)
{
    std::vector<std::string> names;
    for (const FileOrder::Dispute::Move& move : dispute.moves)
        names.push_back(NameObject(_versions, move.object));
    const FileOrder::Dispute::Move& first = dispute.moves.front();
    const std::string theirs =
        fmt::format("moved {} {}", names.size() > 1 ? names.front() : "it",
                    first.isBefore ? "to the front" : "after " + NameObject(_versions, first.sibling));
    const ConflictWriter::Choices choices =
        _conflicts.Add(first.object, JoinSubject(JoinFew(names), "place among siblings"),
                       {"", names.size() > 1 ? "moved them here" : "moved it here", theirs});
    for (const FileOrder::Dispute::Move& move : dispute.moves)
        _identities.AddId(_conflicts.AddAction(choices.theirs, "Move", move.object), move.isBefore ? "before" : "after",
                          move.sibling);
}

void HierarchyConflicts::Add(const Removals& removals)
{
    const std::map<pugi::xml_node, pugi::xml_node>& components = _elements.GetComponentRemovals();
    if (removals.GetDisputed().empty() && components.empty())
        return;

    Three<Fates> fates;
    for (const Side remover : Branches)
    {
        fates[remover].resize(_versions.GetRowCount());
        for (const DisputedRemoval& removal : removals.GetDisputed())
            if (removal.remover == remover)
                Add(removal, fates[remover]);
        SpreadToChildren(remover, removals, fates[remover]);
    }

    for (const Identities::Reference& reference : std::vector(_identities.GetReferences()))
    {
        if (reference.component.empty() || !reference.isFromOneBranch)
            continue;
        if (const auto removal = components.find(reference.link.component); removal != components.end())
            _conflicts.AddUnlink(removal->second, reference);
        for (const Side remover : Branches)
            if (const pugi::xml_node choice = fates[remover][reference.link.object];
                !choice.empty() && choice != fates[remover][reference.owner])
                _conflicts.AddUnlink(choice, reference);
    }
}

void HierarchyConflicts::Add(const DisputedRemoval& removal, Fates& fates)
{
    const Side keeper = Other(removal.remover);
    const std::set<std::uint32_t> members(removal.objects.begin(), removal.objects.end());
    std::vector<std::uint32_t> tops;
    std::ranges::copy_if(removal.objects, std::back_inserter(tops),
                         [&](std::uint32_t row) { return !members.contains(_parents.GetAbove(row, keeper)); });
    const std::uint32_t first = tops.empty() ? removal.objects.front() : tops.front();

    Three<std::string> deeds;
    deeds[keeper] = removal.objection;
    deeds[removal.remover] =
        members.size() > 1 ? fmt::format("removed it, and {} below it", members.size() - 1) : "removed it";
    if (!removal.isFromPrefab && _versions.InstanceOf(keeper, first) != NoObject)
        deeds[removal.remover] = "removed its override";
    const pugi::xml_node choice = _conflicts.Add(first, NameObject(_versions, first), deeds)[removal.remover];
    for (const std::uint32_t row : removal.objects)
        fates[row] = choice;

    if (removal.isFromPrefab)
    {
        pugi::xml_node action = _conflicts.AddAction(choice, "Set", first);
        action.append_attribute("field") = prefab_attribute::Change;
        action.append_attribute("value") = "remove";
        return;
    }
    for (const std::uint32_t row : tops)
        _conflicts.AddAction(choice, "Remove", row);
}

void HierarchyConflicts::SpreadToChildren(Side remover, const Removals& removals, Fates& fates)
{
    const Side keeper = Other(remover);
    std::vector<bool> isSettled(fates.size());
    std::vector<std::uint32_t> path;
    for (const std::uint32_t start : _versions.GetRowsOf(keeper))
    {
        for (std::uint32_t row = start; row != NoObject && removals.IsKept(row) && !isSettled[row];
             row = _parents.GetAbove(row, keeper))
        {
            isSettled[row] = true;
            path.push_back(row);
        }
        for (; !path.empty(); path.pop_back())
        {
            const std::uint32_t row = path.back();
            const std::uint32_t above = _parents.GetAbove(row, keeper);
            if (above == NoObject || fates[above].empty() || !fates[row].empty() || removals.IsSpared(above))
                continue;
            if (_versions.Has(remover, row))
                AddSetParent(fates[above], row, _parents.GetIn(remover, row));
            else
                fates[row] = fates[above];
        }
    }
}

void HierarchyConflicts::AddSetParent(pugi::xml_node choice, std::uint32_t row, std::uint32_t parent)
{
    pugi::xml_node action = _conflicts.AddAction(choice, "Set", row);
    action.append_attribute("field") = "parent";
    _elements.WriteParent(action, "value", row, parent);
}

std::string HierarchyConflicts::DescribeParent(Side branch, std::uint32_t row) const
{
    const std::uint32_t parent = _parents.Get(row, branch);
    if (parent < Parents::Detached)
        return "under " + NameObject(_versions, parent);
    return parent == NoObject &&
                   _versions.InstanceOf(_versions.Has(branch, row) ? branch : Other(branch), row) != NoObject
               ? "where the prefab has it"
               : "at the top";
}

} // namespace tenon::merge

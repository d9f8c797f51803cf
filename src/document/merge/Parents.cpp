#include "Parents.h"

#include "Cycles.h"

namespace tenon::merge
{

Parents::Parents(const Versions& versions, const Removals& removals)
    : _versions(versions), _removals(removals), _chosen(versions.GetRowCount(), {NoObject, NoObject, NoObject})
{
    for (std::uint32_t row = 0; row < versions.GetRowCount(); ++row)
        if (removals.IsKept(row))
            Choose(row);

    // Breaking a cycle for one winner changes the other's tree too.
    for (std::size_t disputed = SIZE_MAX; std::exchange(disputed, _disputeOfRow.size()) != _disputeOfRow.size();)
        for (const Side winner : Branches)
            ForEachCycle(
                versions.GetRowCount(), [&](std::uint32_t row) { return GetAboveInScene(row, winner); },
                [this](std::span<const std::uint32_t> members) { return BreakCycle(members); });
    if (IsElement(versions.GetRoots().ours, "Prefab"))
        for (const Side winner : Branches)
            JoinRoots(winner);
}

std::uint32_t Parents::GetAbove(std::uint32_t row, Side winner) const
{
    if (const std::uint32_t parent = Get(row, winner); parent != NoObject)
        return parent == Detached ? NoObject : parent;
    const std::uint32_t instance = _versions.InstanceOf(_versions.Has(winner, row) ? winner : Other(winner), row);
    return instance != NoObject && _removals.IsKept(instance) ? instance : NoObject;
}

std::uint32_t Parents::GetIn(Side side, std::uint32_t row) const
{
    std::uint32_t parent = Read(side, row);
    while (parent < Detached && !_removals.IsKept(parent))
        parent = _versions.ParentOf(side, parent);
    return parent;
}

std::uint32_t Parents::Read(Side side, std::uint32_t row) const
{
    const std::uint32_t parent = _versions.ParentOf(side, row);
    const bool isDetached = parent == NoObject && _versions.InstanceOf(side, row) != NoObject &&
                            !_versions.Find(side, row)->element.attribute("parent").empty();
    return isDetached ? Detached : parent;
}

bool Parents::HasParentIn(Side branch, std::uint32_t row) const
{
    return _versions.Has(branch, row) || _versions.InstanceOf(Other(branch), row) != NoObject;
}

std::uint32_t Parents::GetAboveInScene(std::uint32_t row, Side winner) const
{
    std::uint32_t holder = Get(row, winner) == NoObject ? _versions.HolderOf(row) : NoObject;
    while (holder != NoObject && !_removals.IsKept(holder))
        holder = _versions.HolderOf(holder);
    return holder != NoObject ? holder : GetAbove(row, winner);
}

void Parents::Choose(std::uint32_t row)
{
    const Three<std::uint32_t> parents{Read(Side::Base, row), Read(Side::Ours, row), Read(Side::Theirs, row)};
    const bool isInBoth = _versions.Has(Side::Ours, row) && _versions.Has(Side::Theirs, row);
    Side chooser = _versions.Has(Side::Ours, row) ? Side::Ours : Side::Theirs;
    if (isInBoth)
        chooser = parents.GetChanger();
    _chosen[row].ours = _chosen[row].theirs = GetIn(chooser, row);
    if (isInBoth && parents.IsChangedTwice())
    {
        _disputes.emplace_back();
        AddToDispute(row, _disputes.size() - 1);
    }
}

void Parents::AddToDispute(std::uint32_t row, std::size_t dispute)
{
    for (const Side branch : Branches)
        _chosen[row][branch] = GetIn(branch, row);
    _disputes[dispute].objects.push_back(row);
    _disputeOfRow.emplace(row, dispute);
}

bool Parents::BreakCycle(std::span<const std::uint32_t> members)
{
    std::size_t dispute = _disputes.size();
    std::vector<std::uint32_t> moved;
    for (const std::uint32_t row : members)
    {
        if (const auto earlier = _disputeOfRow.find(row); earlier != _disputeOfRow.end())
            dispute = std::min(dispute, earlier->second);
        else if (HasParentIn(Side::Ours, row) && HasParentIn(Side::Theirs, row) &&
                 GetIn(Side::Ours, row) != GetIn(Side::Theirs, row))
            moved.push_back(row);
    }
    // Then one version has the cycle by itself, through an instance.
    if (moved.empty())
        return false;
    if (dispute == _disputes.size())
        _disputes.emplace_back();
    _disputes[dispute].isCycle = true;
    for (const std::uint32_t row : moved)
        AddToDispute(row, dispute);
    return true;
}

void Parents::JoinRoots(Side winner)
{
    const auto isRootIn = [this](Side side)
    {
        return [=, this](std::uint32_t row)
        { return _versions.ParentOf(side, row) == NoObject && _versions.InstanceOf(side, row) == NoObject; };
    };
    std::vector<std::uint32_t> roots;
    for (std::uint32_t row = 0; row < _versions.GetRowCount(); ++row)
        if (_removals.IsKept(row) && GetAbove(row, winner) == NoObject && _versions.InstanceOf(winner, row) == NoObject)
            roots.push_back(row);
    const auto hasOneRoot = [&](Side branch)
    { return std::ranges::count_if(_versions.GetRowsOf(branch), isRootIn(branch)) == 1; };
    if (roots.size() < 2 || !std::ranges::all_of(Branches, hasOneRoot))
        return;

    const auto own = std::ranges::find_if(roots, [&](std::uint32_t row)
                                          { return _versions.Has(winner, row) && isRootIn(winner)(row); });
    const std::uint32_t top = own != roots.end() ? *own : roots.front();
    if (_disputes.empty())
        _disputes.emplace_back();
    for (const std::uint32_t row : roots)
    {
        if (row == top)
            continue;
        _chosen[row][winner] = top;
        if (_disputeOfRow.emplace(row, 0).second)
            _disputes.front().objects.push_back(row);
    }
}

} // namespace tenon::merge

#include "Diff.h"

#include "Comparison.h"
#include "Conflicts.h"
#include "Content.h"
#include "Order.h"
#include "Words.h"

#include <fmt/core.h>

namespace tenon::merge
{
namespace
{

constexpr Side Older = Side::Base;
constexpr Side Newer = Side::Ours;

class Differ
{
public:
    explicit Differ(const Versions& versions) : _versions(versions) {}

    std::vector<std::string> Run()
    {
        CompareRoots();
        FindReordered();
        for (const std::uint32_t row : _versions.GetRowsOf(Newer))
        {
            if (_versions.Has(Older, row))
                CompareObject(row);
            else
                DescribeAdded(row);
        }
        for (const std::uint32_t row : _versions.GetRowsOf(Older))
            if (!_versions.Has(Newer, row))
                _lines.push_back(NameObject(_versions, Older, row) + (_versions.InstanceOf(Older, row) == NoObject
                                                                          ? ": removed"
                                                                          : ": no longer overridden"));
        ListConflicts(Newer, Older, "New conflict");
        ListConflicts(Older, Newer, "Resolved");
        return std::move(_lines);
    }

private:
    void Add(std::string_view subject, const Comparison& comparison)
    {
        for (const Difference& difference : comparison.GetAll())
            _lines.push_back(fmt::format("{}: {}", JoinSubject(subject, difference.path), difference.change));
    }

    void CompareRoots()
    {
        const Three<pugi::xml_node> roots = _versions.GetRoots();
        const pugi::xml_node root = roots[Newer].empty() ? roots[Older] : roots[Newer];
        if (roots[Older].empty() != roots[Newer].empty())
            _lines.push_back(fmt::format("{}: {}", root.name(), roots[Older].empty() ? "added" : "removed"));
        else if (!root.empty() && !IsElement(roots[Older], root.name()))
            _lines.push_back(fmt::format("{}: was a {}", root.name(), roots[Older].name()));
        if (roots[Newer].empty())
            return;

        // A new file is compared with the emptiest of its kind.
        pugi::xml_document blank;
        blank.append_child(root.name()).append_copy(root.attribute("version"));
        const pugi::xml_node older = roots[Older].empty() ? blank.first_child() : roots[Older];
        Comparison comparison(_versions, Older, Newer);
        comparison.CompareLeads(root.name(), GetLead({}, older), GetLead({}, root));
        comparison.CompareElements(Scope::OfRoot(_versions.GetFacts(), root), root.name(), older, root);
        comparison.CompareLeads(root.name(), GetLead(older.parent(), {}), GetLead(root.parent(), {}));
        Add("", comparison);
    }

    void ListConflicts(Side side, Side other, std::string_view heading)
    {
        std::multiset<std::string> shared;
        for (const pugi::xml_node conflict : _versions[other].GetRoot().children(ConflictElement))
            shared.insert(DescribeConflict(conflict));
        for (const pugi::xml_node conflict : _versions[side].GetRoot().children(ConflictElement))
            if (const std::string words = DescribeConflict(conflict); shared.extract(words).empty())
                _lines.push_back(fmt::format("{}: {}", heading, words));
    }

    /// Only the order of siblings means anything.
    void FindReordered()
    {
        const std::uint32_t count = _versions.GetRowCount();
        const auto familyOf = [&](std::uint32_t row) { return std::min(_versions.ParentOf(Newer, row), count); };
        const auto stays = [&](std::uint32_t row)
        {
            return _versions.Has(Older, row) && _versions.Has(Newer, row) &&
                   _versions.ParentOf(Older, row) == _versions.ParentOf(Newer, row);
        };
        // With each family in one stretch, and the families in one order, a move can only be within a family.
        Three<Sequence> sequences;
        for (const Side side : {Older, Newer})
        {
            std::ranges::copy_if(_versions.GetRowsOf(side), std::back_inserter(sequences[side]), stays);
            std::ranges::stable_sort(sequences[side], {}, familyOf);
        }
        _hasMoved.resize(count);
        for (const std::uint32_t row : FindMoved(sequences[Older], sequences[Newer]))
            _hasMoved[row] = true;

        _previousSiblings.resize(count);
        std::vector<std::uint32_t> lastChildren(count + std::size_t{1}, NoObject);
        for (const std::uint32_t row : _versions.GetRowsOf(Newer))
            _previousSiblings[row] = std::exchange(lastChildren[familyOf(row)], row);
    }

    void CompareObject(std::uint32_t row)
    {
        Comparison comparison(_versions, Older, Newer);
        comparison.CompareObject(row);
        if (!comparison.GetAll().empty())
            Add(NameObject(_versions, Newer, row), comparison);
        if (!_hasMoved[row])
            return;
        const std::uint32_t previous = _previousSiblings[row];
        _lines.push_back(
            fmt::format("{}: moved {}", NameObject(_versions, Newer, row),
                        previous == NoObject ? "to the front" : "after " + NameObject(_versions, Newer, previous)));
    }

    void DescribeAdded(std::uint32_t row)
    {
        const pugi::xml_node element = _versions.GetElements(row)[Newer];
        const Scope scope = Scope::OfObject(_versions.GetFacts(), element);
        const std::string name = NameObject(_versions, Newer, row);
        std::string line = name + (_versions.InstanceOf(Newer, row) == NoObject ? ": added" : ": overridden");
        if (RemovesFromPrefab(element))
            line = name + ": removed";
        if (const std::uint32_t parent = _versions.ParentOf(Newer, row); parent != NoObject)
            line += " under " + NameObject(_versions, Newer, parent);
        Comparison comparison(_versions, Older, Newer);
        _lines.push_back(line + comparison.ListValues(scope, element));
        comparison.DescribeMembers(scope, "", element);
        Add(name, comparison);
    }

    const Versions& _versions;
    std::vector<bool> _hasMoved;
    std::vector<std::uint32_t> _previousSiblings;
    std::vector<std::string> _lines;
};

} // namespace

std::vector<std::string> Diff(const Revision& older, const Revision& newer, const FileFacts& facts)
{
    const Revision none;
    const Versions versions({&older, &newer, &none}, facts);
    return Differ(versions).Run();
}

} // namespace tenon::merge

#include "Comparison.h"
#include "Content.h"
#include "ElementMerger.h"
#include "Leads.h"
#include "NamedItems.h"
#include "Order.h"
#include "Words.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace tenon::merge
{
namespace
{

Three<pugi::xml_node> Only(Side branch, const Three<pugi::xml_node>& member)
{
    Three<pugi::xml_node> parts;
    parts[branch] = member[branch];
    return parts;
}

pugi::xml_node EitherOf(const Three<pugi::xml_node>& member)
{
    return member.ours.empty() ? member.theirs : member.ours;
}

/// A list of nameless items that has kept its length in both branches was more likely written in place than shifted.
bool IsFixedArray(const Three<std::vector<Entry>>& members)
{
    const auto isLikeBase = [&](Side side)
    {
        return members[side].size() == members.base.size() &&
               std::ranges::none_of(members[side], &Entry::isKnownByKind);
    };
    return std::ranges::all_of(AllSides, isLikeBase);
}

std::string DescribeReplacement(const Three<pugi::xml_node>& member, Side branch, const std::string& edits)
{
    const pugi::xml_node element = member[branch];
    if (RemovesFromPrefab(element))
        return "removed it";
    if (!IsElement(member[Other(branch)], element.name()) && !IsElement(member.base, element.name()))
        return fmt::format("made it a {}", element.name());
    return edits.empty() ? "changed it" : fmt::format("changed it ({})", edits);
}

} // namespace

void ElementMerger::MergeMembers(pugi::xml_node out, const Scope& scope, const Elements& elements)
{
    const Three<std::vector<Entry>> members{scope.ListMembers(elements.base), scope.ListMembers(elements.ours),
                                            scope.ListMembers(elements.theirs)};
    const std::vector<Row> rows = IsFixedArray(members) ? AlignByPosition(members) : Align(members);
    const auto versionsOf = [&](std::uint32_t row)
    {
        Elements member;
        for (const Side side : AllSides)
            if (rows[row][side] != NoObject)
                member[side] = members[side][rows[row][side]].element;
        return member;
    };
    const auto rankOf = [&](std::uint32_t row)
    {
        const pugi::xml_node element = EitherOf(versionsOf(row));
        return HashContent(element) + HashText(element.attribute("name").value()) +
               HashText(element.attribute("id").value());
    };
    const MergedOrder order = MergeOrder(ListRowsBySide(rows), rankOf, _isInRecord ? Side::Theirs : Side::Ours);
    if (!order.disputed.empty() && scope.level == Scope::Level::Inner)
        NoteClash(out, pugi::xml_node(), {"", "moved an item", "moved the same item elsewhere"});
    for (const std::uint32_t row : order.keys)
        MergeMember(out, scope, versionsOf(row));
}

void ElementMerger::MergeMember(pugi::xml_node out, const Scope& scope, const Elements& member)
{
    if (member.ours.empty() || member.theirs.empty())
    {
        MergeOneSided(out, scope, member);
        return;
    }
    const std::string form = FormOf(member.ours);
    if (form != FormOf(member.theirs))
    {
        MergeReplaced(out, scope, member);
        return;
    }
    Elements parts = member;
    if (!parts.base.empty() && FormOf(parts.base) != form)
        parts.base = {};
    if (scope.level == Scope::Level::Component)
        MergeList(out, scope, parts);
    else if (const std::optional<Three<std::string>> deeds = FindEntanglement(scope, parts))
        DisputeMember(out, scope, member, *deeds);
    else
        WriteMember(out, scope, member, parts);
}

std::optional<Three<std::string>> ElementMerger::FindEntanglement(const Scope& scope, const Elements& member) const
{
    Three<std::string> deeds;
    if (scope.level == Scope::Level::Object)
    {
        for (const Side user : Branches)
            if (const std::string_view name = FindLostName(member, user); !name.empty())
            {
                deeds[user] = "made new use of " + ShowText(name);
                deeds[Other(user)] = "removed or renamed " + ShowText(name);
                return deeds;
            }
        return std::nullopt;
    }

    // A nameless item that was edited cannot be told from one that was replaced.
    if (member.base.empty() || !IsElement(member.base, "Item") || !member.base.attribute("name").empty() ||
        AreIdentical(member.base, member.ours) || AreIdentical(member.base, member.theirs) ||
        DescribeEdits(scope, member, Side::Ours, Side::Theirs).empty())
        return std::nullopt;
    for (const Side branch : Branches)
    {
        const std::string edits = DescribeEdits(scope, member, Side::Base, branch);
        if (edits.empty())
            return std::nullopt;
        deeds[branch] = fmt::format("changed it ({})", edits);
    }
    return deeds;
}

void ElementMerger::MergeOneSided(pugi::xml_node out, const Scope& scope, const Elements& member)
{
    const Side keeper = member.ours.empty() ? Side::Theirs : Side::Ours;
    if (member.base.empty())
    {
        WriteMember(out, scope, member, member);
        return;
    }

    const std::string edits = DescribeEdits(scope, member, Side::Base, keeper);
    const bool isBlank = scope.level == Scope::Level::Object && scope.IsEmptyWhenAbsent(member.base) &&
                         scope.IsEmptyWhenAbsent(member[keeper]);
    const std::uint32_t claimant = isBlank ? NoObject : _removals.FindClaimant(member[keeper]);
    if (edits.empty() && claimant == NoObject)
        return;
    if (isBlank)
    {
        WriteMember(out, scope, member, member);
        return;
    }
    Three<std::string> deeds;
    deeds[Other(keeper)] = "removed it";
    deeds[keeper] = edits.empty() ? "refers to it in " + NameObject(_versions, keeper, claimant)
                                  : fmt::format("changed it ({})", edits);
    DisputeMember(out, scope, member, deeds);
}

void ElementMerger::MergeReplaced(pugi::xml_node out, const Scope& scope, const Elements& member)
{
    Three<std::string> deeds;
    for (const Side branch : Branches)
    {
        const std::string edits = DescribeEdits(scope, member, Side::Base, branch);
        if (!member.base.empty() && edits.empty())
        {
            WriteMember(out, scope, member, Only(Other(branch), member));
            return;
        }
        deeds[branch] = DescribeReplacement(member, branch, edits);
    }
    DisputeMember(out, scope, member, deeds);
}

void ElementMerger::MergeList(pugi::xml_node out, const Scope& scope, const Elements& list)
{
    // What the list held before is not known, so neither is what each branch did to it.
    if (list.base.empty() && !scope.IsEmptyWhenAbsent(list.ours) && !AreIdentical(list.ours, list.theirs))
    {
        const auto describe = [&](Side branch)
        {
            const std::size_t count = scope.Inside(list[branch]).ListMembers(list[branch]).size();
            return fmt::format("set it to a list of {}", count);
        };
        if (const std::string edits = DescribeEdits(scope, list, Side::Ours, Side::Theirs); !edits.empty())
            DisputeMember(
                out, scope, list,
                {"", describe(Side::Ours), fmt::format("{} that differs ({})", describe(Side::Theirs), edits)});
        else
            WriteMember(out, scope, list, Only(Side::Ours, list));
        return;
    }

    _clash = {};
    const pugi::xml_node live = WriteMember(out, scope, list, list);
    const Clash clash = std::exchange(_clash, {});
    if (clash.count == 0)
        return;
    const std::string more = clash.count > 1 ? fmt::format(", and {} more in that list", clash.count - 1) : "";
    AddPut(AddConflict(clash.path + more, clash.deeds).theirs, scope, live, list);
}

void ElementMerger::DisputeMember(pugi::xml_node out, const Scope& scope, const Elements& member,
                                  const Three<std::string>& deeds)
{
    if (scope.level == Scope::Level::Inner)
    {
        const Side winner = _isInRecord ? Side::Theirs : Side::Ours;
        NoteClash(out, member.base.empty() ? EitherOf(member) : member.base, deeds);
        if (!member[winner].empty())
            WriteMember(out, scope, member, Only(winner, member));
        return;
    }

    const Side keeper = member.ours.empty() ? Side::Theirs : Side::Ours;
    const pugi::xml_node live = WriteMember(out, scope, member, Only(keeper, member));
    const pugi::xml_node choice = AddConflict(PathOf(live), deeds)[Other(keeper)];
    if (!member[Other(keeper)].empty())
    {
        AddPut(choice, scope, live, Only(Side::Theirs, member));
        return;
    }
    AddActionOn(choice, "Remove", scope, live);
    _componentRemovals.emplace(member[keeper], choice);
}

pugi::xml_node ElementMerger::WriteMember(pugi::xml_node out, const Scope& scope, const Elements& member,
                                          const Elements& parts)
{
    AppendLead(out, member);
    const pugi::xml_node source = EitherOf(parts);
    const pugi::xml_node element = out.append_child(source.name());
    Scope inner = scope.Inside(source);
    // Two that are new have no default in common to have kept or changed.
    inner.hasDefaults &= !parts.base.empty() || scope.IsEmptyWhenAbsent(source);
    if (scope.level == Scope::Level::Object && !_isInRecord)
    {
        _component = element;
        if (IsElement(element, "Script"))
            _identities.PlaceScript(member, element);
    }
    MergeElement(element, inner, parts);
    return element;
}

void ElementMerger::AddPut(pugi::xml_node choice, const Scope& scope, pugi::xml_node live, const Elements& parts)
{
    const pugi::xml_node action = AddActionOn(choice, "Put", scope, live);
    const bool wasInRecord = std::exchange(_isInRecord, true);
    WriteMember(action, scope, {}, parts);
    _isInRecord = wasInRecord;
}

pugi::xml_node ElementMerger::AddActionOn(pugi::xml_node choice, const char* verb, const Scope& scope,
                                          pugi::xml_node live)
{
    if (scope.level == Scope::Level::Object)
        return _conflicts.AddAction(choice, verb, _row, live);
    pugi::xml_node action = _conflicts.AddAction(choice, verb, _row, live.parent());
    action.append_attribute("list") = live.name();
    if (const std::size_t earlier = CountEarlierOfItsType(live); earlier > 0)
        action.append_attribute("skipLists") = earlier;
    return action;
}

std::string ElementMerger::DescribeEdits(const Scope& scope, const Elements& member, Side older, Side newer) const
{
    if (!member[older].empty() && FormOf(member[older]) != FormOf(member[newer]))
        return "replaced";
    Comparison comparison(_versions, older, newer);
    comparison.CompareElements(scope.Inside(member[newer]), "", member[older], member[newer]);
    comparison.CompareLeads("", GetLead({}, member[older]), GetLead({}, member[newer]));
    return comparison.DescribeEdits();
}

} // namespace tenon::merge

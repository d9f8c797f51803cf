#include "Comparison.h"

#include "Attributes.h"
#include "Content.h"
#include "Order.h"
#include "Spelling.h"
#include "Words.h"
#include "XmlWriter.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace tenon::merge
{
namespace
{

std::string NameMember(const Scope& scope, const std::string& path, pugi::xml_node member, std::size_t index)
{
    return scope.level == Scope::Level::Object ? NameComponent(member) : AppendMember(path, member, index);
}

/// Whether it says which element this is, and is no field.
bool IsIdentity(const Scope& scope, std::string_view attribute)
{
    return scope.level != Scope::Level::Inner &&
           (attribute == "id" || (scope.level == Scope::Level::Object && attribute == prefab_attribute::Source) ||
            (scope.level == Scope::Level::Component && attribute == "type"));
}

/// Whether the words for a new element say it without a list of values.
bool IsToldApart(const Scope& scope, std::string_view attribute)
{
    return attribute == prefab_attribute::Change ||
           (scope.level == Scope::Level::Object &&
            (attribute == "name" || attribute == "parent" || attribute == prefab_attribute::Instance ||
             attribute == prefab_attribute::Source));
}

std::string DescribeLeadNode(pugi::xml_node node)
{
    if (node.type() == pugi::node_comment)
        return fmt::format("the comment \"{}\"", ShowText(Trim(node.value())));
    return ShowText(Trim(WriteXmlNode(node)));
}

std::multiset<std::string> DescribeLead(std::span<const pugi::xml_node> lead)
{
    std::multiset<std::string> words;
    for (const pugi::xml_node node : lead)
        if (node.type() != pugi::node_declaration)
            words.insert(DescribeLeadNode(node));
    return words;
}

} // namespace

void Comparison::CompareObject(std::uint32_t row)
{
    const Three<pugi::xml_node> elements = _versions.GetElements(row);
    CompareElements(Scope::OfObject(_versions.GetFacts(), elements[_newer]), "", elements[_older], elements[_newer]);
    CompareLeads("", GetLead({}, elements[_older]), GetLead({}, elements[_newer]));
}

void Comparison::CompareElements(const Scope& scope, const std::string& path, pugi::xml_node older,
                                 pugi::xml_node newer)
{
    const bool isSceneRoot =
        _versions.IsScene() && (newer.empty() ? older : newer).parent().type() == pugi::node_document;
    if (isSceneRoot || !AreIdentical(older, newer))
    {
        CompareAttributes(scope, path, older, newer);
        if (!isSceneRoot)
            CompareMembers(scope, path, older, newer);
        CompareLeads(path, GetLead(older, {}), GetLead(newer, {}));
    }
}

void Comparison::CompareLeads(const std::string& path, std::span<const pugi::xml_node> older,
                              std::span<const pugi::xml_node> newer)
{
    std::multiset<std::string> gone = DescribeLead(older);
    std::vector<Difference> gained;
    for (const std::string& words : DescribeLead(newer))
        if (gone.extract(words).empty())
            gained.push_back({path, "gained " + words});
    for (const std::string& words : gone)
        _differences.push_back({path, "lost " + words, false});
    std::ranges::move(gained, std::back_inserter(_differences));
}

void Comparison::DescribeMembers(const Scope& scope, const std::string& path, pugi::xml_node newer)
{
    std::size_t index = 0;
    for (const Entry& member : scope.ListMembers(newer))
    {
        const Scope inner = scope.Inside(member.element);
        const std::string name = NameMember(scope, path, member.element, index++);
        if (RemovesFromPrefab(member.element))
            _differences.push_back({name, "removed"});
        else if (const std::string values = ListValues(inner, member.element);
                 !values.empty() ||
                 !(scope.IsEmptyWhenAbsent(member.element) || scope.level == Scope::Level::Component))
            _differences.push_back({name, (inner.isOverride ? "overridden" : "added") + values});
        DescribeMembers(inner, name, member.element);
    }
}

std::string Comparison::DescribeEdits() const
{
    const auto first = std::ranges::find_if(_differences, &Difference::isEdit);
    if (first == _differences.end())
        return {};
    const auto others = std::ranges::count_if(_differences, &Difference::isEdit) - 1;
    return fmt::format("{}{}{}{}", first->path, first->path.empty() ? "" : ": ", first->change,
                       others > 0 ? fmt::format(", and {} more", others) : "");
}

void Comparison::CompareAttributes(const Scope& scope, const std::string& path, pugi::xml_node older,
                                   pugi::xml_node newer)
{
    for (const auto& [name, texts] : AlignAttributes({older, newer, {}}))
    {
        const Value before{_older, texts.base};
        const Value after{_newer, texts.ours};
        if (!IsIdentity(scope, name) && !_versions.AreEquivalent(scope, name, before, after))
            _differences.push_back(
                {AppendField(path, name), fmt::format("{} → {}", ShowValue(_versions, scope, name, before),
                                                      ShowValue(_versions, scope, name, after))});
    }
}

void Comparison::CompareMembers(const Scope& scope, const std::string& path, pugi::xml_node older, pugi::xml_node newer)
{
    const Three<std::vector<Entry>> members{scope.ListMembers(older), scope.ListMembers(newer), {}};
    const std::vector<Row> rows = Align(members);
    const auto elementOf = [&](const Row& row, Side side)
    { return row[side] == NoObject ? pugi::xml_node() : members[side][row[side]].element; };
    const auto nameOf = [&](const Row& row)
    {
        const Side side = row.ours != NoObject ? Side::Ours : Side::Base;
        return NameMember(scope, path, elementOf(row, side), row[side]);
    };
    for (const Row& row : rows)
    {
        const pugi::xml_node before = elementOf(row, Side::Base);
        const pugi::xml_node after = elementOf(row, Side::Ours);
        if (!AreIdentical(before, after))
            CompareMember(scope, nameOf(row), before, after);
        if (const auto lead = GetLead({}, after), oldLead = GetLead({}, before);
            !after.empty() && !(lead.empty() && oldLead.empty()))
            CompareLeads(nameOf(row), oldLead, lead);
    }

    // Lists have no order among themselves.
    if (scope.level == Scope::Level::Component)
        return;
    const Three<Sequence> sequences = ListRowsBySide(rows);
    for (const std::uint32_t moved : FindMoved(sequences.base, sequences.ours))
        _differences.push_back({nameOf(rows[moved]),
                                fmt::format("moved from place {} to {}", rows[moved].base, rows[moved].ours),
                                scope.level == Scope::Level::Inner});
}

void Comparison::CompareMember(const Scope& scope, const std::string& path, pugi::xml_node older, pugi::xml_node newer)
{
    const pugi::xml_node either = newer.empty() ? older : newer;
    const Scope inner = scope.Inside(either);
    if (older.empty() || newer.empty() ? scope.IsEmptyWhenAbsent(either) : IsElement(older, newer.name()))
    {
        CompareElements(inner, path, older, newer);
        return;
    }
    if (newer.empty())
    {
        const char* unset = scope.isOverride ? "back to the prefab's" : "back to the default";
        const char* gone = RemovesFromPrefab(older) ? "no longer removed" : "removed";
        _differences.push_back({path, scope.level == Scope::Level::Component ? unset : gone});
        return;
    }
    const std::string added = older.empty() ? "added" : "replaces " + NameComponent(older);
    _differences.push_back({path, RemovesFromPrefab(newer) ? "removed" : added + ListValues(inner, newer)});
    DescribeMembers(inner, path, newer);
}

std::string Comparison::ListValues(const Scope& scope, pugi::xml_node newer) const
{
    std::string words;
    for (const pugi::xml_attribute field : newer.attributes())
    {
        const std::string_view name = field.name();
        const Value value{_newer, field.value()};
        if (!IsIdentity(scope, name) && !IsToldApart(scope, name) && !_versions.AreEquivalent(scope, name, {}, value))
            words +=
                fmt::format(", {}{} {}", words.empty() ? "with " : "", name, ShowValue(_versions, scope, name, value));
    }
    return words;
}

} // namespace tenon::merge

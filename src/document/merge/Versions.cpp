#include "Versions.h"

#include "Content.h"
#include "Numbers.h"
#include "Spelling.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::merge
{
namespace
{

void CheckAsset(const XmlFile& file, const FileFacts& facts)
{
    Diagnostics diagnostics;
    const auto known = facts.elements.find(file.GetRoot().name());
    if (known == facts.elements.end() || known->second.fileVersion == 0)
        throw Error(fmt::format("'{}' is no scene, prefab or material: its root element is <{}>", file.GetFileName(),
                                file.GetRoot().name()));
    if (!file.CheckVersion(known->second.fileVersion, diagnostics))
        throw Error(fmt::format("'{}': {}", file.GetFileName(), diagnostics.GetAll().front().message));
}

void CheckKinds(const Three<const Revision*>& revisions, const FileFacts& facts)
{
    const auto kindOf = [](const Revision& revision) -> std::string_view
    { return revision.GetScene() != nullptr ? "Scene" : revision.GetRoot().name(); };
    const auto nameOf = [](const Revision& revision)
    {
        return revision.GetScene() != nullptr ? revision.GetScene()->GetFileName() : revision.GetAsset()->GetFileName();
    };
    const Revision* first = nullptr;
    for (const Side side : AllSides)
    {
        const Revision& revision = *revisions[side];
        if (revision.GetRoot().empty())
            continue;
        if (revision.GetAsset() != nullptr)
            CheckAsset(*revision.GetAsset(), facts);
        if (first == nullptr)
            first = &revision;
        if (kindOf(*first) != kindOf(revision))
            throw Error(fmt::format("'{}' holds a <{}> and '{}' a <{}>, so they are not versions of one file",
                                    nameOf(*first), first->GetRoot().name(), nameOf(revision),
                                    revision.GetRoot().name()));
    }
}

std::uint64_t HashField(std::string_view type, std::string_view field)
{
    return MixBits(HashText(type)) + HashText(field);
}

bool StartsWithId(std::string_view text)
{
    return ParseId(Trim(text.substr(0, text.find('/')))).has_value();
}

template <class T>
std::optional<bool> CompareAs(std::string_view a, std::string_view b)
{
    T first{};
    T second{};
    if (ParseValue(a, first) != nullptr || ParseValue(b, second) != nullptr)
        return std::nullopt;
    return first == second;
}

bool IsNumberOrFlag(std::string_view text)
{
    double number = 0;
    bool flag = false;
    return ParseValue(text, number) == nullptr || ParseValue(text, flag) == nullptr;
}

bool AreSameValue(std::string_view a, std::string_view b)
{
    // Whole numbers first, as a double cannot tell large ones apart.
    for (const auto compare : {CompareAs<std::int64_t>, CompareAs<std::uint64_t>, CompareAs<double>, CompareAs<bool>})
        if (const std::optional<bool> isSame = compare(a, b))
            return *isSame;
    return false;
}

} // namespace

bool Link::HasSameTarget(const Link& other) const
{
    if (object != other.object)
        return false;
    if (componentPart == other.componentPart)
        return true;
    const bool bothHaveIds = StoredIdOf(component) != ObjectId::None && StoredIdOf(other.component) != ObjectId::None;
    return !component.empty() && ComponentTypeName(component) == ComponentTypeName(other.component) &&
           (bothHaveIds ? StoredIdOf(component) == StoredIdOf(other.component)
                        : CountEarlierOfItsType(component) == CountEarlierOfItsType(other.component));
}

Versions::Versions(Three<const Revision*> revisions, const FileFacts& facts) : _revisions(revisions), _facts(facts)
{
    CheckKinds(revisions, facts);
    for (const Side side : AllSides)
        _rowsBySide[side].assign(revisions[side]->GetObjects().size(), NoObject);
    // An override is known by its instance, so those must have their rows first.
    AlignObjects(false);
    AlignObjects(true);
    FindHolders();
    CountNamesInScripts();
}

Three<pugi::xml_node> Versions::GetRoots() const
{
    return {_revisions.base->GetRoot(), _revisions.ours->GetRoot(), _revisions.theirs->GetRoot()};
}

bool Versions::IsScene() const
{
    return std::ranges::any_of(AllSides, [this](Side side) { return _revisions[side]->GetScene() != nullptr; });
}

const DocumentObject* Versions::Find(Side side, std::uint32_t row) const
{
    return Has(side, row) ? &_revisions[side]->GetObjects()[_rows[row][side]] : nullptr;
}

Three<pugi::xml_node> Versions::GetElements(std::uint32_t row) const
{
    Three<pugi::xml_node> elements;
    for (const Side side : AllSides)
        if (const DocumentObject* object = Find(side, row))
            elements[side] = object->element;
    return elements;
}

std::uint32_t Versions::ParentOf(Side side, std::uint32_t row) const
{
    return Has(side, row) ? RowOf(side, Find(side, row)->parent) : NoObject;
}

std::uint32_t Versions::InstanceOf(Side side, std::uint32_t row) const
{
    return Has(side, row) ? RowOf(side, _revisions[side]->InstanceOf(_rows[row][side])) : NoObject;
}

std::uint32_t Versions::HolderOf(std::uint32_t row) const
{
    const auto holder = _holders.find(row);
    return holder != _holders.end() ? holder->second : NoObject;
}

bool Versions::MayBeLink(const Scope& scope, std::string_view field, const char* text) const
{
    if (text == nullptr || *text == '\0' || field == "id" || scope.isRoot || !IsScene())
        return false;
    if (const FieldFacts* known = scope.Find(field))
        return known->kind == FieldKind::Reference;
    return StartsWithId(text) || (scope.facts == nullptr && GetCensus(scope.type, field).nameScore >= 0);
}

Link Versions::FindLink(const Scope& scope, std::string_view field, Value value) const
{
    if (!MayBeLink(scope, field, value.text))
        return {};
    const std::string_view text = value.text;
    const Revision& revision = *_revisions[value.side];
    const ReferenceTarget target = revision.TryResolve(text);
    if (target.object == NoObject)
        return {};
    Link link{RowOf(value.side, target.object), target.component, text};
    if (const std::size_t slash = text.rfind('/');
        slash != std::string_view::npos &&
        Trim(text) != Trim(revision.GetObjects()[target.object].element.attribute("name").value()))
    {
        link.objectPart = text.substr(0, slash);
        link.componentPart = Trim(text.substr(slash + 1));
    }
    return link;
}

bool Versions::AreEquivalent(const Scope& scope, std::string_view field, Value a, Value b) const
{
    for (Value* value : {&a, &b})
        if (value->text == nullptr)
            value->text = scope.DefaultOf(field);
    if (a.text == nullptr || b.text == nullptr)
        return a.text == b.text;
    if (std::string_view(a.text) == b.text)
        return true;
    if (const Link link = FindLink(scope, field, a))
        return link.HasSameTarget(FindLink(scope, field, b));
    const FieldFacts* known = scope.Find(field);
    return (known != nullptr ? known->kind == FieldKind::Value : !GetCensus(scope.type, field).hasWords) &&
           AreSameValue(a.text, b.text);
}

void Versions::AlignObjects(bool overrides)
{
    Three<std::vector<Entry>> entries;
    Three<std::vector<std::uint32_t>> indices;
    for (const Side side : AllSides)
        for (std::uint32_t i = 0; i < _rowsBySide[side].size(); ++i)
            if ((_revisions[side]->InstanceOf(i) != NoObject) == overrides)
            {
                entries[side].push_back(DescribeObject(side, i));
                indices[side].push_back(i);
            }
    for (Row row : Align(entries))
    {
        for (const Side side : AllSides)
            if (row[side] != NoObject)
            {
                row[side] = indices[side][row[side]];
                _rowsBySide[side][row[side]] = GetRowCount();
            }
        _rows.push_back(row);
    }
}

Entry Versions::DescribeObject(Side side, std::uint32_t index) const
{
    const Revision& revision = *_revisions[side];
    const DocumentObject& object = revision.GetObjects()[index];
    const auto hashName = [](pugi::xml_node element) { return HashText(element.attribute("name").value()); };
    Entry entry{object.element, hashName(object.element), object.idIsStored ? object.id : ObjectId::None};
    if (const std::uint32_t instance = revision.InstanceOf(index); instance != NoObject)
    {
        entry.kind = MixBits(RowOf(side, instance)) + HashText(DescribePart(side, index).lineage.front());
        entry.isKnownByKind = true;
        return entry;
    }
    entry.hasLastingId = object.idIsStored && revision.HasLastingIds();
    if (object.parent != NoObject)
        entry.place = hashName(revision.GetObjects()[object.parent].element);
    return entry;
}

PrefabPart Versions::DescribePart(Side side, std::uint32_t index) const
{
    const Revision& revision = *_revisions[side];
    const pugi::xml_node element = revision.GetObjects()[index].element;
    const pugi::xml_attribute source = element.attribute(prefab_attribute::Source);
    const std::string spelling(Trim((source.empty() ? element.attribute("name") : source).value()));
    const pugi::xml_node instance = revision.GetObjects()[revision.InstanceOf(index)].element;
    const std::string prefab(Trim(instance.attribute(prefab_attribute::File).value()));
    return (_facts.findInPrefab ? _facts.findInPrefab(prefab, spelling) : std::nullopt)
        .value_or(PrefabPart{spelling, {spelling}});
}

void Versions::FindHolders()
{
    // With the depth in the key, a holder is always higher up, even if the branches have given an instance two prefabs.
    std::map<std::tuple<std::uint32_t, std::size_t, std::string>, std::uint32_t> rows;
    std::vector<std::tuple<std::uint32_t, std::uint32_t, std::vector<std::string>>> overrides;
    for (std::uint32_t row = 0; row < GetRowCount(); ++row)
    {
        const Side side = Has(Side::Ours, row) ? Side::Ours : Side::Theirs;
        if (const std::uint32_t instance = InstanceOf(side, row); instance != NoObject)
        {
            std::vector<std::string> lineage = FindPart(side, row).lineage;
            rows.try_emplace({instance, lineage.size(), lineage.front()}, row);
            overrides.emplace_back(row, instance, std::move(lineage));
        }
    }
    for (const auto& [row, instance, lineage] : overrides)
        for (std::size_t i = 1; i < lineage.size() && !_holders.contains(row); ++i)
            if (const auto holder = rows.find({instance, lineage.size() - i, lineage[i]}); holder != rows.end())
                _holders.emplace(row, holder->second);
}

std::uint32_t Versions::RowOf(Side side, std::uint32_t index) const
{
    return index == NoObject ? NoObject : _rowsBySide[side][index];
}

void Versions::CountNamesInScripts()
{
    for (const Side side : AllSides)
        for (const DocumentObject& object : _revisions[side]->GetObjects())
            for (const pugi::xml_node script : object.element.children("Script"))
                CountNames(ComponentTypeName(script), script);
}

void Versions::CountNames(std::string_view type, pugi::xml_node element)
{
    for (const pugi::xml_attribute attribute : element.attributes())
    {
        const std::string_view field = attribute.name();
        const std::string_view text = attribute.value();
        if (text.empty() || field == "type" || field == "id" || field == prefab_attribute::Change)
            continue;
        const auto namesAnObject = [&](Side side) { return _revisions[side]->TryResolve(text).object != NoObject; };
        const bool isWords = !IsNumberOrFlag(text);
        Census& census = _scriptFields[HashField(type, field)];
        census.nameScore += (isWords || StartsWithId(text)) && std::ranges::any_of(AllSides, namesAnObject) ? 1 : -1;
        census.hasWords |= isWords;
    }
    for (const pugi::xml_node child : element.children())
        CountNames(type, child);
}

Versions::Census Versions::GetCensus(std::string_view type, std::string_view field) const
{
    const auto census = _scriptFields.find(HashField(type, field));
    return census != _scriptFields.end() ? census->second : Census{-1};
}

} // namespace tenon::merge

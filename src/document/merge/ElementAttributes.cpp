#include "ElementMerger.h"
#include "Words.h"
#include "XmlWalk.h"

#include <fmt/core.h>

namespace tenon::merge
{
namespace
{

bool IsSameText(const char* a, const char* b)
{
    return a == nullptr || b == nullptr ? a == b : IsSameName(a, b);
}

/// Of two spellings of one value, so that it does not matter which branch is ours.
Side ChooseSpelling(const Three<const char*>& texts)
{
    if (texts.ours == nullptr || texts.theirs == nullptr)
        return texts.ours != nullptr ? Side::Ours : Side::Theirs;
    return std::string_view(texts.ours) < texts.theirs ? Side::Ours : Side::Theirs;
}

void MergeId(pugi::xml_node out, const Three<pugi::xml_node>& elements, const AttributeRow& row)
{
    const Three<ObjectId> ids{StoredIdOf(elements.base), StoredIdOf(elements.ours), StoredIdOf(elements.theirs)};
    Side side = ids.ours == MergeIds(ids) && row.texts.ours != nullptr ? Side::Ours : Side::Theirs;
    if (ids.ours == ids.theirs && IsSameText(row.texts.base, row.texts.ours))
        side = Side::Theirs;
    if (row.texts[side] != nullptr)
        out.append_attribute("id") = row.texts[side];
}

} // namespace

void ElementMerger::WriteParent(pugi::xml_node out, const char* attribute, std::uint32_t row, std::uint32_t parent)
{
    const Elements elements = _versions.GetElements(row);
    Three<std::string_view> texts;
    for (const Side side : AllSides)
        texts[side] = elements[side].attribute("parent").value();
    const auto hasIt = [&](Side branch) { return _versions.ParentOf(branch, row) == parent; };
    Side speller = texts.IsChangedTwice() && texts.theirs < texts.ours ? Side::Theirs : texts.GetChanger();
    speller = hasIt(speller) ? speller : Other(speller);

    if (parent == Parents::Detached)
        out.append_attribute(attribute) = "";
    else if (parent != NoObject)
    {
        // With no text, it is given the id.
        const std::string_view text = hasIt(speller) ? texts[speller] : "";
        _identities.Add({out.append_attribute(attribute) = std::string(text).c_str(), {parent, {}, text}, row});
    }
}

void ElementMerger::MergeAttributes(pugi::xml_node out, const Scope& scope, const Elements& elements)
{
    for (const AttributeRow& row : AlignAttributes(elements))
    {
        if (MergeSpecial(out, scope, elements, row))
            continue;
        const std::optional<Side> side =
            IsInDisputedEvent(scope, elements, row) ? std::nullopt : ChooseValue(scope, row);
        WriteValue(out, scope, row, side.value_or(_isInRecord ? Side::Theirs : Side::Ours));
        if (!side)
            DisputeValue(out, scope, row);
    }
    if (scope.level == Scope::Level::Object && out.attribute("parent").empty())
        WriteParent(out, "parent", _row, _parents.Get(_row));
}

bool ElementMerger::MergeSpecial(pugi::xml_node out, const Scope& scope, const Elements& elements,
                                 const AttributeRow& row)
{
    if (scope.level == Scope::Level::Inner || _row == NoObject)
        return false;
    if (IsSameName(row.name, "id"))
    {
        MergeId(out, elements, row);
        return true;
    }
    if (scope.level != Scope::Level::Object)
        return false;
    // The versions of an override mean one object, however they spell it.
    if (IsSameName(row.name, prefab_attribute::Source) && !ChooseValue(scope, row))
    {
        WriteValue(out, scope, row, ChooseSpelling(row.texts));
        return true;
    }
    // An empty one on an ordinary object says nothing, and is merged as it is spelt.
    if (const std::uint32_t parent = _parents.Get(_row); IsSameName(row.name, "parent"))
    {
        WriteParent(out, "parent", _row, parent);
        const std::optional<Side> side =
            parent == NoObject && !scope.isOverride ? ChooseValue(scope, row) : std::nullopt;
        if (side && IsSameText(row.texts[*side], ""))
            out.append_attribute("parent") = "";
        return true;
    }
    return IsSameName(row.name, prefab_attribute::Change) && _removals.IsSpared(_row);
}

bool ElementMerger::IsInDisputedEvent(const Scope& scope, const Elements& elements, const AttributeRow& row) const
{
    const std::string event(EventOf(row.name));
    if (event.empty() || elements.base.empty() || elements.base.attribute((event + ".method").c_str()).empty())
        return false;
    const auto differ = [&](const std::string& field, Side a, Side b)
    {
        const auto valueOf = [&](Side side)
        {
            const pugi::xml_attribute attribute = elements[side].attribute(field.c_str());
            return Value{side, attribute.empty() ? nullptr : attribute.value()};
        };
        return !_versions.AreEquivalent(scope, field, valueOf(a), valueOf(b));
    };
    const auto hasChanged = [&](Side branch)
    {
        return !elements[branch].empty() &&
               (differ(event + ".target", Side::Base, branch) || differ(event + ".script", Side::Base, branch) ||
                differ(event + ".method", Side::Base, branch));
    };
    return hasChanged(Side::Ours) && hasChanged(Side::Theirs) && differ(row.name, Side::Ours, Side::Theirs);
}

std::optional<Side> ElementMerger::ChooseValue(const Scope& scope, const AttributeRow& row) const
{
    const Three<const char*>& texts = row.texts;
    if (IsSameText(texts.base, texts.theirs) || IsSameText(texts.ours, texts.theirs))
        return Side::Ours;
    if (IsSameText(texts.base, texts.ours))
        return Side::Theirs;

    const auto agree = [&](Side a, Side b)
    { return _versions.AreEquivalent(scope, row.name, {a, texts[a]}, {b, texts[b]}); };
    if (agree(Side::Ours, Side::Theirs))
        return ChooseSpelling(texts);
    for (const Side branch : Branches)
        if (agree(Side::Base, branch))
            return Other(branch);
    return std::nullopt;
}

void ElementMerger::WriteValue(pugi::xml_node out, const Scope& scope, const AttributeRow& row, Side side)
{
    if (row.texts[side] == nullptr)
        return;
    pugi::xml_attribute attribute = out.append_attribute(row.name);
    attribute.set_value(row.texts[side]);
    if (!_versions.MayBeLink(scope, row.name, row.texts[side]))
        return;

    Three<Link> links;
    for (const Side version : AllSides)
        links[version] = _versions.FindLink(scope, row.name, {version, row.texts[version]});
    // The same name can mean something else in each branch, or nothing.
    const bool isInBoth = IsSameText(row.texts.ours, row.texts.theirs);
    if (isInBoth)
        side = Three<std::uint32_t>{links.base.object, links.ours.object, links.theirs.object}.GetChanger();
    if (!links[side])
        return;
    Identities::Reference reference{attribute, links[side], _row, _isInRecord ? pugi::xml_node() : _component,
                                    !isInBoth};
    if (scope.level == Scope::Level::Component)
    {
        reference.otherText = {Other(side), row.texts[Other(side)]};
        reference.otherLink = links[Other(side)];
    }
    _identities.Add(reference);
}

void ElementMerger::DisputeValue(pugi::xml_node out, const Scope& scope, const AttributeRow& row)
{
    Three<std::string> deeds;
    for (const Side branch : Branches)
        deeds[branch] = "set it to " + ShowValue(_versions, scope, row.name, {branch, row.texts[branch]});
    if (scope.level == Scope::Level::Inner)
    {
        NoteClash(out, row.name, deeds);
        return;
    }

    const ConflictWriter::Choices choices = AddConflict(AppendField(PathOf(out), row.name), deeds);
    if (row.texts.base != nullptr)
        choices.ours.parent().append_attribute("was") =
            ShowValue(_versions, scope, row.name, {Side::Base, row.texts.base}).c_str();
    for (const Side branch : Branches)
    {
        pugi::xml_node action =
            _conflicts.AddAction(choices[branch], "Set", _row, out == _top ? pugi::xml_node() : out);
        action.append_attribute("field") = row.name;
        if (row.texts[branch] == nullptr)
            continue;
        const pugi::xml_attribute value = action.append_attribute("value") = row.texts[branch];
        if (const Link link = _versions.FindLink(scope, row.name, {branch, row.texts[branch]}))
            _identities.Add({value, link});
    }
    if (scope.level == Scope::Level::Object && IsSameName(row.name, "name"))
        _identities.AddDisputedName(_row, row.texts.theirs != nullptr ? row.texts.theirs : "");
}

} // namespace tenon::merge

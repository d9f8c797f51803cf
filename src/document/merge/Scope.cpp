#include "Scope.h"

#include "Content.h"
#include "SceneXml.h"
#include "Spelling.h"
#include "prefabs/PrefabChange.h"

namespace tenon::merge
{
namespace
{

const ElementFacts& GetObjectFacts()
{
    static const ElementFacts facts{{{"name", {FieldKind::Text, ""}},
                                     {"parent", {FieldKind::Reference, ""}},
                                     {"bone", {FieldKind::Text, ""}},
                                     {"tag", {FieldKind::Text, "Untagged"}},
                                     {"layer", {FieldKind::Value, "0"}},
                                     {"active", {FieldKind::Value, "true"}},
                                     {"static", {FieldKind::Value, "false"}},
                                     {"checkFrustum", {FieldKind::Value, "true"}},
                                     {prefab_attribute::File, {FieldKind::Text}},
                                     {prefab_attribute::Instance, {FieldKind::Reference}},
                                     {prefab_attribute::Source, {FieldKind::Text}}}};
    return facts;
}

const ElementFacts* FindFacts(const FileFacts& file, std::string_view element)
{
    const auto found = file.elements.find(element);
    return found != file.elements.end() ? &found->second : nullptr;
}

Entry DescribeComponent(const Scope& object, pugi::xml_node component)
{
    const ElementFacts* facts = FindFacts(*object.file, component.name());
    const bool isScript = IsElement(component, "Script");
    Entry entry{component};
    entry.kind = facts != nullptr && facts->slot != 0 ? facts->slot : HashText(ComponentTypeName(component));
    entry.kind = MixBits(entry.kind) + (object.isOverride && PrefabChangeOf(component) == "add" ? 2U : 0U);
    entry.kind += isScript ? 1U : 0U;
    entry.id = StoredIdOf(component);
    entry.hasLastingId = isScript && entry.id != ObjectId::None;
    entry.isKnownByKind = true;
    return entry;
}

Entry DescribeListOrItem(pugi::xml_node element)
{
    const std::string_view name = element.attribute("name").value();
    Entry entry{element, MixBits(HashText(element.name())) + HashText(name)};
    entry.isKnownByKind = !name.empty() || !IsElement(element, "Item");
    return entry;
}

} // namespace

Scope Scope::OfObject(const FileFacts& file, pugi::xml_node object)
{
    const bool isOverride = object.attribute(prefab_attribute::File) || object.attribute(prefab_attribute::Instance);
    return {&file, Level::Object, {}, &GetObjectFacts(), isOverride, !isOverride};
}

Scope Scope::OfRoot(const FileFacts& file, pugi::xml_node root)
{
    return {.file = &file,
            .level = Level::Component,
            .type = root.name(),
            .facts = FindFacts(file, root.name()),
            .isRoot = true};
}

Scope Scope::Inside(pugi::xml_node child) const
{
    if (level != Level::Object)
        return {file, Level::Inner, type, facts};
    const bool overrides = isOverride && PrefabChangeOf(child) != "add";
    return {file, Level::Component, ComponentTypeName(child), FindFacts(*file, child.name()), overrides, !overrides};
}

const FieldFacts* Scope::Find(std::string_view field) const
{
    static const FieldFacts enabled{FieldKind::Value, "true"};
    if (level == Level::Component && field == "enabled")
        return &enabled;
    if (level == Level::Inner || facts == nullptr)
        return nullptr;
    const auto found = facts->fields.find(field);
    return found != facts->fields.end() ? &found->second : nullptr;
}

const char* Scope::DefaultOf(std::string_view field) const
{
    const FieldFacts* known = hasDefaults ? Find(field) : nullptr;
    return known != nullptr && known->defaultText ? known->defaultText->c_str() : nullptr;
}

bool Scope::IsEmptyWhenAbsent(pugi::xml_node child) const
{
    if (level == Level::Object)
        return PrefabChangeOf(child).empty() && (isOverride || IsElement(child, "Transform"));
    const FieldFacts* known = hasDefaults ? Find(child.name()) : nullptr;
    return known != nullptr && known->kind == FieldKind::EmptyList;
}

std::vector<Entry> Scope::ListMembers(pugi::xml_node element) const
{
    std::vector<Entry> members;
    for (pugi::xml_node child = element.first_child(); !child.empty(); child = child.next_sibling())
        if (IsMember(child))
            members.push_back(level == Level::Object ? DescribeComponent(*this, child) : DescribeListOrItem(child));
    return members;
}

std::string FormOf(pugi::xml_node member)
{
    std::string form = std::string(member.name()).append(1, ' ').append(PrefabChangeOf(member));
    for (pugi::xml_node child = member.first_child(); !child.empty(); child = child.next_sibling())
        if (IsText(child))
            form.append(1, ' ').append(child.value());
    return form;
}

std::string_view EventOf(std::string_view field)
{
    const bool isPart = field.ends_with(".target") || field.ends_with(".script") || field.ends_with(".method");
    return isPart ? field.substr(0, field.rfind('.')) : std::string_view();
}

bool RemovesFromPrefab(pugi::xml_node element)
{
    return PrefabChangeOf(element) == "remove";
}

} // namespace tenon::merge

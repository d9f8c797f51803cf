#include "TypeCatalog.h"

#include <algorithm>

namespace tenon::editor
{
namespace
{

std::vector<std::string> NamesWithin(const std::vector<std::string>& outer, const FieldSchema& field)
{
    std::vector<std::string> names;
    for (const std::string& prefix : outer)
    {
        const std::string start = prefix.empty() ? "" : prefix + '.';
        names.push_back(start + field.name);
        for (const std::string& former : field.formerNames)
            names.push_back(start + former);
    }
    return names;
}

std::string ZeroOf(const ValueSchema& value)
{
    switch (value.kind)
    {
    case ValueKind::Bool: return "false";
    case ValueKind::Enum: return value.choices.empty() ? "0" : value.choices[0];
    case ValueKind::Color: return "1";
    case ValueKind::String:
    case ValueKind::Reference:
    case ValueKind::Asset: return "";
    default: return "0";
    }
}

Element ParseDefaults(const TypeSchema& type)
{
    return type.defaultXml.empty() ? Element{"Script", {{"type", type.name}}} : Element::Parse(type.defaultXml);
}

void FillIn(Spelling& spelling)
{
    for (const Leaf& leaf : spelling.leaves)
    {
        const bool isList = leaf.value->kind == ValueKind::List;
        spelling.mayHoldReferences |= isList || leaf.value->kind == ValueKind::Reference;
        if (isList && !leaf.name.empty())
            spelling.defaults.GetChild(leaf.name);
        else if (!isList && spelling.defaults.Find(leaf.name) == nullptr)
            spelling.defaults.Set(leaf.name, ZeroOf(*leaf.value));
    }
}

void TakePresentName(const Leaf& leaf, Element& element)
{
    if (element.Find(leaf.name) != nullptr || element.FindChild(leaf.name) != nullptr)
        return;
    for (const std::string& former : leaf.formerNames)
    {
        const auto attribute = std::ranges::find(element.attributes, former, &Element::Attribute::first);
        const auto list = std::ranges::find(element.children, former, &Element::name);
        if (attribute == element.attributes.end() && list == element.children.end())
            continue;
        (attribute != element.attributes.end() ? attribute->first : list->name) = leaf.name;
        return;
    }
}

} // namespace

std::string TypeNameOf(const Element& component)
{
    return component.name == "Script" ? component.Get("type") : component.name;
}

void TypeCatalog::Replace(protocol::Schema schema)
{
    _ofTypes.clear();
    _ofItems.clear();
    _schema = std::move(schema);
    ++_revision;
}

const TypeSchema* TypeCatalog::Find(std::string_view name) const
{
    for (const std::vector<TypeSchema>* types : {&_schema.components, &_schema.files})
        if (const auto found = std::ranges::find(*types, name, &TypeSchema::name); found != types->end())
            return &*found;
    return nullptr;
}

const std::vector<FieldSchema>& TypeCatalog::MembersOf(const ValueSchema& value) const
{
    return _schema.structs.at(value.typeName).fields;
}

void TypeCatalog::AddLeaves(std::vector<Leaf>& leaves, const ValueSchema& value, const std::vector<std::string>& names,
                            const std::string& field) const
{
    if (value.kind == ValueKind::Struct || value.kind == ValueKind::Event)
    {
        for (const FieldSchema& member : MembersOf(value))
            AddLeaves(leaves, member.value, NamesWithin(names, member), field);
    }
    else if (value.kind == ValueKind::Vector || value.kind == ValueKind::Color)
    {
        const std::string_view axes = std::string_view("XYZW").substr(0, static_cast<std::size_t>(value.size));
        for (const char suffix : value.kind == ValueKind::Color ? "RGBA" : axes)
        {
            std::vector<std::string> parts = names;
            for (std::string& part : parts)
                part += part.empty() ? static_cast<char>(suffix - 'A' + 'a') : suffix;
            leaves.push_back({parts[0], {parts.begin() + 1, parts.end()}, &value, field});
        }
    }
    else
    {
        // A list in a list has its items directly in its own.
        const bool isValue = names[0].empty() && value.kind != ValueKind::List;
        leaves.push_back({isValue ? "value" : names[0], {names.begin() + 1, names.end()}, &value, field});
    }
}

std::vector<Leaf> TypeCatalog::LeavesOf(const ValueSchema& value, const std::string& name) const
{
    std::vector<Leaf> leaves;
    AddLeaves(leaves, value, {name}, name);
    return leaves;
}

const Spelling& TypeCatalog::SpellingOf(std::string_view type) const
{
    if (const auto found = _ofTypes.find(type); found != _ofTypes.end())
        return found->second;
    Spelling spelling;
    if (const TypeSchema* schema = Find(type))
    {
        for (const FieldSchema& field : schema->fields)
            AddLeaves(spelling.leaves, field.value, NamesWithin({""}, field), field.name);
        spelling.defaults = ParseDefaults(*schema);
        FillIn(spelling);
    }
    return _ofTypes[std::string(type)] = std::move(spelling);
}

const Spelling& TypeCatalog::SpellingOfItem(const ValueSchema& item) const
{
    if (const auto found = _ofItems.find(&item); found != _ofItems.end())
        return found->second;
    Spelling spelling{LeavesOf(item, ""), {"Item"}};
    if (const auto known = _schema.structs.find(item.typeName);
        item.kind == ValueKind::Struct && !known->second.defaultXml.empty())
        spelling.defaults = Element::Parse(known->second.defaultXml);
    FillIn(spelling);
    return _ofItems[&item] = std::move(spelling);
}

Element TypeCatalog::Create(std::string_view type) const
{
    const TypeSchema* schema = Find(type);
    if (schema == nullptr)
        return {std::string(type)};
    // Not the spelling's defaults, which guess at what the host could not write, such as an infinity.
    Element component = ParseDefaults(*schema);
    std::erase_if(component.children, [](const Element& list) { return list.IsEmpty(); });
    return component;
}

Element TypeCatalog::Complete(const Element& component) const
{
    Element complete = SpellingOf(TypeNameOf(component)).defaults;
    complete.name = component.name;
    complete.Overlay(component);
    return complete;
}

void TypeCatalog::Walk(const Spelling& spelling, Element& element,
                       FunctionRef<void(const Spelling&, Element&)> visit) const
{
    visit(spelling, element);
    for (const Leaf& leaf : spelling.leaves)
        if (leaf.value->kind == ValueKind::List && (leaf.name.empty() || element.FindChild(leaf.name) != nullptr))
            for (Element* item : (leaf.name.empty() ? element : element.GetChild(leaf.name)).GetItems())
                Walk(SpellingOfItem(leaf.value->item[0]), *item, visit);
}

void TypeCatalog::Modernize(Element& component) const
{
    Walk(SpellingOf(TypeNameOf(component)), component,
         [](const Spelling& spelling, Element& element)
         {
             for (const Leaf& leaf : spelling.leaves)
                 if (!leaf.formerNames.empty())
                     TakePresentName(leaf, element);
         });
}

void TypeCatalog::VisitReferences(std::string_view type, Element& fields, FunctionRef<void(std::string&)> visit) const
{
    Walk(SpellingOf(type), fields,
         [&](const Spelling& spelling, Element& element)
         {
             for (const Leaf& leaf : spelling.leaves)
                 if (leaf.value->kind == ValueKind::Reference)
                     for (auto& [name, text] : element.attributes)
                         if (name == leaf.name && !text.empty())
                             visit(text);
         });
}

} // namespace tenon::editor

#include "Element.h"

#include "Numbers.h"
#include "Spelling.h"
#include "XmlFile.h"
#include "XmlWriter.h"

#include <tenon/core/Error.h>

#include <algorithm>

namespace tenon::editor
{
namespace
{

template <class Self>
std::vector<Self*> ChildrenNamed(Self& parent, std::string_view name)
{
    std::vector<Self*> items;
    for (Self& child : parent.children)
        if (child.name == name)
            items.push_back(&child);
    return items;
}

} // namespace

Element Element::From(pugi::xml_node node)
{
    Element element{.name = node.name(), .kind = node.type(), .text = node.value()};
    for (const pugi::xml_attribute attribute : node.attributes())
        element.attributes.emplace_back(attribute.name(), attribute.value());
    for (const pugi::xml_node child : node.children())
        element.children.push_back(From(child));
    return element;
}

Element Element::Parse(std::string xml, std::string fileName)
{
    Diagnostics diagnostics;
    const std::optional<XmlFile> file =
        XmlFile::Parse(std::make_shared<const std::string>(std::move(xml)), std::move(fileName), diagnostics);
    if (!file)
        throw Error(std::string(Trim(diagnostics.ToText())));
    return From(file->GetRoot());
}

pugi::xml_node Element::AppendTo(pugi::xml_node parent) const
{
    pugi::xml_node node = parent.append_child(kind);
    node.set_name(name.c_str());
    node.set_value(text.c_str());
    for (const auto& [key, value] : attributes)
        node.append_attribute(key.c_str()).set_value(value.c_str());
    for (const Element& child : children)
        child.AppendTo(node);
    return node;
}

std::string Element::ToXml() const
{
    pugi::xml_document xml;
    return WriteXmlNode(AppendTo(xml.root()));
}

const std::string* Element::Find(std::string_view attribute) const
{
    const auto found = std::ranges::find(attributes, attribute, &Attribute::first);
    return found != attributes.end() ? &found->second : nullptr;
}

std::string Element::Get(std::string_view attribute, std::string_view otherwise) const
{
    const std::string* value = Find(attribute);
    return value != nullptr ? *value : std::string(otherwise);
}

void Element::Set(std::string_view attribute, std::string value)
{
    if (const auto found = std::ranges::find(attributes, attribute, &Attribute::first); found != attributes.end())
        found->second = std::move(value);
    else
        attributes.emplace_back(attribute, std::move(value));
}

void Element::Remove(std::string_view attribute)
{
    std::erase_if(attributes, [&](const Attribute& other) { return other.first == attribute; });
}

const Element* Element::FindChild(std::string_view childName) const
{
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found != children.end() ? &*found : nullptr;
}

Element& Element::GetChild(std::string_view childName)
{
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found != children.end() ? *found : children.emplace_back(Element{std::string(childName)});
}

void Element::Overlay(const Element& layer)
{
    for (const auto& [key, value] : layer.attributes)
        Set(key, value);
    for (const Element& child : layer.children)
        if (child.kind == pugi::node_element)
            GetChild(child.name) = child;
}

Element Element::ChangesFrom(const Element& before) const
{
    Element changes{name};
    for (const auto& [key, value] : attributes)
        if (const std::string* old = before.Find(key); old == nullptr || *old != value)
            changes.attributes.emplace_back(key, value);
    for (const Element& child : children)
        if (const Element* old = before.FindChild(child.name);
            child.kind == pugi::node_element && (old == nullptr || *old != child))
            changes.children.push_back(child);
    return changes;
}

std::vector<Element*> Element::GetItems(std::string_view itemName)
{
    return ChildrenNamed(*this, itemName);
}

std::vector<const Element*> Element::GetItems(std::string_view itemName) const
{
    return ChildrenNamed(*this, itemName);
}

void Element::RemoveItem(std::size_t index, std::string_view itemName)
{
    if (const std::vector<Element*> items = GetItems(itemName); index < items.size())
        children.erase(children.begin() + (items[index] - children.data()));
}

float ToFloat(std::string_view text, float otherwise)
{
    static_cast<void>(ParseValue(text, otherwise));
    return otherwise;
}

bool ToBool(std::string_view text, bool otherwise)
{
    static_cast<void>(ParseValue(text, otherwise));
    return otherwise;
}

} // namespace tenon::editor

#include "DocumentEditor.h"

#include "TextEncoding.h"
#include "XmlWriter.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace tenon
{
namespace
{

bool IsStorable(std::string_view text)
{
    return FindInvalidUtf8(text) == std::string_view::npos;
}

bool IsXmlName(std::string_view name)
{
    const auto mayStart = [](char c)
    { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || static_cast<unsigned char>(c) >= 0x80; };
    const auto mayFollow = [&](char c)
    { return mayStart(c) || (c >= '0' && c <= '9') || c == '.' || c == '-' || c == ':'; };
    return !name.empty() && mayStart(name.front()) && std::ranges::all_of(name, mayFollow) && IsStorable(name);
}

std::size_t PositionOf(pugi::xml_node child)
{
    std::size_t position = 0;
    while (!(child = child.previous_sibling()).empty())
        ++position;
    return position;
}

std::size_t CountChildren(pugi::xml_node element)
{
    return static_cast<std::size_t>(std::distance(element.begin(), element.end()));
}

/// Copies an element by way of its text, set where it will be in a scene, so that what could not be loaded again is
/// refused now.
std::unique_ptr<pugi::xml_document> CheckedCopy(pugi::xml_node element, bool isList)
{
    if (element.type() != pugi::node_element)
        throw Error("a component or list must be an XML element");
    const std::string text = WriteXmlNode(element);
    const std::string scene = fmt::format("<Scene version=\"{}\"><GameObject>{}</GameObject></Scene>",
                                          SceneFormatVersion, isList ? "<Owner>" + text + "</Owner>" : text);
    Diagnostics diagnostics;
    const std::optional<Document> parsed =
        Document::Parse(std::make_shared<const std::string>(scene), {}, MissingIds::Repeatable, diagnostics);
    if (!parsed)
        throw Error(fmt::format("cannot add <{}>: {}", element.name(), diagnostics.GetAll().front().message));

    const pugi::xml_node component = parsed->GetObjects().front().element.first_child();
    auto copy = std::make_unique<pugi::xml_document>();
    copy->append_copy(isList ? component.first_child() : component);
    return copy;
}

/// An object has one component of each built-in kind, and all colliders are one kind.
bool ShareSlot(std::string_view a, std::string_view b)
{
    const auto isCollider = [](std::string_view name)
    { return name.ends_with("Collider") || name == "CharacterController"; };
    return a != "Script" && (a == b || (isCollider(a) && isCollider(b)));
}

ElementAddress ToElement(ComponentAddress component)
{
    return {component.object, component.index};
}

void RefuseIdentity(pugi::xml_node component, std::string_view name)
{
    if (name == "id" || (name == "type" && IsElement(component, "Script")))
        throw Error(fmt::format("'{}' says which component this is, and cannot be edited as a field", name));
}

void RefuseLink(std::string_view name)
{
    if (name == "id" || name == "parent")
        throw Error(name == "id" ? "an object's id cannot be changed" : "an object's parent changes by moving it");
}

} // namespace

void DocumentEditor::SetField(ComponentAddress component, std::string_view name, std::string_view value)
{
    RefuseIdentity(Locate(ToElement(component)), name);
    Transaction transaction(*this, fmt::format("Set {}", name));
    SetAttribute(ToElement(component), name, value);
    transaction.Commit();
}

void DocumentEditor::SetList(ComponentAddress component, pugi::xml_node list)
{
    const ElementAddress address = ToElement(component);
    std::unique_ptr<pugi::xml_document> copy = CheckedCopy(list, true);
    const pugi::xml_node owner = Locate(address);
    const pugi::xml_node old = owner.child(list.name());
    if (!old.empty() && WriteXmlNode(old) == WriteXmlNode(list))
        return;

    Transaction transaction(*this, fmt::format("Set {}", list.name()));
    const std::size_t position = old.empty() ? CountChildren(owner) : PositionOf(old);
    Remove(address, old);
    Insert(address, position, std::move(copy));
    transaction.Commit();
}

void DocumentEditor::ClearField(ComponentAddress component, std::string_view name)
{
    const ElementAddress address = ToElement(component);
    const pugi::xml_node owner = Locate(address);
    RefuseIdentity(owner, name);
    const std::string field(name);
    Transaction transaction(*this, "Clear " + field);
    SetAttribute(address, field, std::nullopt);
    Remove(address, owner.child(field.c_str()));
    transaction.Commit();
}

void DocumentEditor::SetObjectAttribute(ObjectId object, std::string_view name, std::string_view value)
{
    RefuseLink(name);
    FindObject(object);
    Transaction transaction(*this, fmt::format("Set {}", name));
    SetAttribute({object, {}}, name, value);
    transaction.Commit();
}

void DocumentEditor::ClearObjectAttribute(ObjectId object, std::string_view name)
{
    RefuseLink(name);
    FindObject(object);
    Transaction transaction(*this, fmt::format("Clear {}", name));
    SetAttribute({object, {}}, name, std::nullopt);
    transaction.Commit();
}

ComponentAddress DocumentEditor::AddComponent(ObjectId object, pugi::xml_node component)
{
    const pugi::xml_node owner = _document.GetObjects()[FindObject(object)].element;
    std::unique_ptr<pugi::xml_document> copy = CheckedCopy(component, false);
    pugi::xml_node added = copy->first_child();
    const auto identify = [&](std::size_t index, pugi::xml_node script)
    {
        if (script.attribute("id").empty())
            Apply(AttributeChange{{object, index}, "id", ToString(RandomId()), 1});
    };

    Transaction transaction(*this, fmt::format("Add {}", ComponentTypeName(added)));
    std::size_t count = 0;
    bool isRepeated = false;
    for (const pugi::xml_node other : owner.children())
    {
        if (other.type() != pugi::node_element)
            continue;
        if (ShareSlot(added.name(), other.name()))
            throw Error(fmt::format("cannot add a {} to {}, which has a {}; remove that one, or use a child object",
                                    added.name(), DescribeObject(owner), other.name()));
        if (StoredIdOf(added) != ObjectId::None && StoredIdOf(added) == StoredIdOf(other))
            added.attribute("id").set_value(ToString(RandomId()).c_str());
        if (IsElement(added, "Script") && IsElement(other, "Script") &&
            ComponentTypeName(added) == ComponentTypeName(other))
        {
            identify(count, other);
            isRepeated = true;
        }
        ++count;
    }
    Insert({object, {}}, CountChildren(owner), std::move(copy));
    if (isRepeated)
        identify(count, owner.last_child());
    transaction.Commit();
    return {object, count};
}

ComponentAddress DocumentEditor::AppendElement(ObjectId object, pugi::xml_node component)
{
    const pugi::xml_node owner = _document.GetObjects()[FindObject(object)].element;
    const auto isElement = [](pugi::xml_node node) { return node.type() == pugi::node_element; };
    const auto index = static_cast<std::size_t>(std::count_if(owner.begin(), owner.end(), isElement));
    Transaction transaction(*this, fmt::format("Add {}", ComponentTypeName(component)));
    Insert({object, {}}, CountChildren(owner), CheckedCopy(component, false));
    transaction.Commit();
    return {object, index};
}

void DocumentEditor::RemoveComponent(ComponentAddress component)
{
    const pugi::xml_node element = Locate(ToElement(component));
    if (element == element.parent().child("Transform"))
        throw Error(
            fmt::format("cannot remove the Transform of {}: every object has one", DescribeObject(element.parent())));
    Transaction transaction(*this, fmt::format("Remove {}", ComponentTypeName(element)));
    Remove({component.object, {}}, element);
    transaction.Commit();
}

void DocumentEditor::SetAttribute(const ElementAddress& address, std::string_view name,
                                  std::optional<std::string_view> value)
{
    if (!IsXmlName(name))
        throw Error(fmt::format("'{}' cannot be the name of a field; use letters, digits and underscores", name));
    if (value && !IsStorable(*value))
        throw Error(fmt::format("cannot set '{}': the text is not valid UTF-8, or has a NUL", name));
    AttributeChange change{address, std::string(name), std::optional<std::string>(value)};
    const pugi::xml_attribute old = Locate(address).attribute(change.name.c_str());
    if (old.empty() ? value.has_value() : value != old.value())
        Apply(std::move(change));
}

void DocumentEditor::Insert(const ElementAddress& address, std::size_t position,
                            std::unique_ptr<pugi::xml_document> nodes)
{
    std::vector<std::size_t> positions(CountChildren(nodes->root()));
    std::iota(positions.begin(), positions.end(), position);
    Apply(ChildrenChange{address, std::move(positions), std::move(nodes)});
}

void DocumentEditor::Remove(const ElementAddress& address, pugi::xml_node child)
{
    if (!child.empty())
        Apply(ChildrenChange{address, {PositionOf(child)}, nullptr});
}

} // namespace tenon

#include "LiveXml.h"

#include "SceneXml.h"
#include "WorldState.h"
#include "XmlWriter.h"
#include "files/FieldWriter.h"
#include "files/ObjectAttributes.h"

namespace tenon::host
{
namespace
{

using namespace detail;

bool NeedsId(Slot slot)
{
    int twins = 0;
    for (const Slot other : ComponentChain(NodeOf(slot)))
        twins += &TypeAt(other) == &TypeAt(slot) ? 1 : 0;
    return twins > 1 || (twins == 1 && SlotState(slot).Is(HasStoredId));
}

std::optional<std::string> NameTarget(const ValueType& reference, Object& target)
{
    const auto* component = dynamic_cast<Component*>(&target);
    if (component == nullptr)
        return ToString(target.GetId());
    GameObject& object = *component->GetGameObject();
    const std::string id = ToString(object.GetId());
    if (NeedsId(ComponentAccess::GetSlot(*component)))
        return id + '/' + ToString(component->GetId());
    return reference.firstMatch(object) == component ? id : id + '/' + component->GetTypeName();
}

pugi::xml_node AppendObject(pugi::xml_node scene, Node node, bool namesParent, bool spellsUsualValues,
                            FieldWriter& fields)
{
    const pugi::xml_node element = scene.append_child("GameObject");
    SetAttribute(element, "id", ToString(DataOf(node).id));
    WriteObjectAttributes(element, node, {}, spellsUsualValues);
    if (namesParent)
        SetAttribute(element, "parent", ToString(DataOf(node.GetParent()).id), element.attribute("name"));
    for (Slot slot = node.GetSlot(); slot != 0; slot = RecordOf(slot).next)
    {
        const pugi::xml_node component = AppendComponentElement(element, TypeAt(slot));
        if (NeedsId(slot))
            SetAttribute(component, "id", ToString(ComponentAt(slot)->GetId()));
        fields.Write(component, slot, 0);
    }
    return element;
}

} // namespace

pugi::xml_node AppendComponentElement(pugi::xml_node parent, const ComponentInfo& type)
{
    if (type.kind != ComponentType::Script)
        return parent.append_child(type.name.c_str());
    const pugi::xml_node element = parent.append_child("Script");
    SetAttribute(element, "type", type.name);
    return element;
}

std::string WriteLiveObject(const GameObject& object)
{
    const Node node = Node::Of(&object);
    pugi::xml_document xml;
    FieldWriter fields(NameTarget);
    return WriteXmlNode(AppendObject(xml.root(), node, node.Is(HasParent), true, fields));
}

std::string WriteLiveTrees(std::span<GameObject* const> roots)
{
    pugi::xml_document xml;
    const pugi::xml_node scene = xml.append_child("Scene");
    SetAttribute(scene, "version", std::to_string(SceneFormatVersion));
    FieldWriter fields(NameTarget);
    for (const GameObject* object : roots)
        for (Node root = Node::Of(object), node = root; node; node = NextDescendant(root, node, true))
            AppendObject(scene, node, node != root, false, fields);
    return WriteXml(xml);
}

} // namespace tenon::host

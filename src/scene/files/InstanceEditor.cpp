#include "InstanceEditor.h"

#include "ElementOrder.h"
#include "Ids.h"
#include "ObjectAttributes.h"
#include "prefabs/SiblingOrder.h"

#include <unordered_set>

namespace tenon::detail
{
namespace
{

constexpr std::size_t IdLength = 16;

bool SaysNothing(pugi::xml_node element, std::initializer_list<std::string_view> address)
{
    const auto isAddress = [&](pugi::xml_attribute attribute)
    { return std::ranges::count(address, attribute.name()) > 0; };
    return element.first_child().empty() &&
           std::all_of(element.attributes_begin(), element.attributes_end(), isAddress);
}

/// The ids with which a parent or a reference begins.
class MentionFinder : public pugi::xml_tree_walker
{
public:
    // NOLINTNEXTLINE(readability-identifier-naming): pugixml chooses the name
    bool for_each(pugi::xml_node& node) override
    {
        for (const pugi::xml_attribute attribute : node.attributes())
            if (const auto id = ParseId(std::string_view(attribute.value()).substr(0, IdLength));
                id && std::string_view(attribute.name()) != "id")
                ids.insert(*id);
        return true;
    }

    std::unordered_set<ObjectId> ids;
};

void Remove(pugi::xml_node object)
{
    pugi::xml_node root = object.parent();
    for (const pugi::xml_node node : WithComments(object))
        root.remove_child(node);
}

} // namespace

InstanceEditor::InstanceEditor(const Expansion& expansion)
    : _expansion(&expansion), _root(expansion.scopes[Expansion::OwnScope].document->GetXml().document_element()),
      _overrides(expansion.objects.size())
{
}

pugi::xml_node InstanceEditor::ElementOf(std::uint32_t object)
{
    return IsInner(object) ? OverrideOf(object) : _expansion->links[object].element;
}

pugi::xml_node InstanceEditor::OverrideOf(std::uint32_t object)
{
    pugi::xml_node& element = _overrides[object];
    if (element)
        return element;
    const Expansion::Object& entry = At(object);
    const DocumentObject& instance = _expansion->links[entry.instance];
    element = entry.overrides;
    if (!element)
    {
        pugi::xml_node& latest = _latest.try_emplace(entry.instance, instance.element).first->second;
        element = latest = _objectsOnTrial.emplace_back(_root.insert_child_after("GameObject", latest));
        // Not random, so that two branches that override one object agree on its id.
        const ObjectId source = entry.prefab->GetContents().links[entry.source].id;
        SetAttribute(element, "id",
                     ToString(DeriveId(static_cast<std::uint64_t>(instance.id), static_cast<std::uint64_t>(source))));
    }
    SetAttribute(element, prefab_attribute::Instance, ToString(instance.id));
    SetAttribute(element, prefab_attribute::Source, entry.prefab->SourceOf(entry.source));
    return element;
}

pugi::xml_node InstanceEditor::LayerOf(std::uint32_t object, const Expansion::Layers& component)
{
    if (component.back().scope == Expansion::OwnScope)
        return component.back().element;
    // An instance's own element says where it stands. All else goes by the object's id, in case the root changes.
    const pugi::xml_node base = component.front().element;
    pugi::xml_node layer = IsElement(base, "Transform") ? ElementOf(object).prepend_child(base.name())
                                                        : OverrideOf(object).append_child(base.name());
    for (const char* name : {"type", "id"})
        if (const pugi::xml_attribute address = base.attribute(name))
            layer.append_copy(address);

    // Twins without ids are told apart by their order, so each needs its element.
    const auto isTwin = [&](const Expansion::Layers& other)
    {
        return other.front().scope != Expansion::OwnScope &&
               ComponentTypeName(other.front().element) == ComponentTypeName(base);
    };
    if (base.attribute("id") || std::ranges::count_if(At(object).components, isTwin) == 1)
        _componentsOnTrial.push_back(layer);
    return layer;
}

pugi::xml_node InstanceEditor::AddComponent(std::uint32_t object, const char* elementName)
{
    pugi::xml_node element = OverrideOf(object).append_child(elementName);
    SetAttribute(element, prefab_attribute::Change, "add");
    return element;
}

void InstanceEditor::RemoveComponent(std::uint32_t object, const Expansion::Layers& component)
{
    const pugi::xml_node layer = LayerOf(object, component);
    if (component.front().scope == Expansion::OwnScope)
        layer.parent().remove_child(layer);
    else
        SetAttribute(layer, prefab_attribute::Change, "remove");
}

void InstanceEditor::RemoveObjects(const std::vector<bool>& isKept)
{
    const Expansion::Scope& own = _expansion->scopes[Expansion::OwnScope];
    std::vector<pugi::xml_node> gone;
    for (const DocumentObject& object : own.document->GetObjects())
        if (const pugi::xml_attribute named = object.element.attribute(prefab_attribute::Instance))
            if (const std::uint32_t instance = own.document->Resolve(named.value()).object;
                instance != NoObject && own.objects[instance] != NoObject && !isKept[own.objects[instance]])
                gone.push_back(object.element);

    for (std::uint32_t object = 0; object < isKept.size(); ++object)
    {
        if (isKept[object])
            continue;
        const std::uint32_t parent = _expansion->links[object].parent;
        if (!IsInner(object))
            gone.push_back(_expansion->links[object].element);
        else if (isKept[At(object).instance] && (At(object).overrides || !IsInner(parent) || isKept[parent]))
        {
            pugi::xml_node element = OverrideOf(object);
            element.remove_children();
            element.remove_attribute("parent");
            SetAttribute(element, prefab_attribute::Change, "remove");
        }
    }
    std::ranges::for_each(gone, &Remove);
}

void InstanceEditor::KeepOrder(const std::vector<std::vector<Sibling>>& families) const
{
    std::unordered_map<const pugi::xml_node_struct*, std::uint64_t> lines;
    for (const pugi::xml_node element : _root.children())
        lines.emplace(element.internal_object(), lines.size());
    // An instance's objects load where its element is, in their prefab's order.
    const auto placeOf = [&](const Sibling& sibling)
    {
        if (!IsInherited(sibling.object))
            return lines.at(sibling.element.internal_object()) << 32U;
        const Expansion::Object& entry = At(sibling.object);
        return lines.at(_expansion->links[entry.instance].element.internal_object()) << 32U | entry.source;
    };
    for (const std::vector<Sibling>& family : families)
    {
        // One that is still right stays, so that a save changes no more than it must.
        std::vector<std::uint64_t> places;
        std::vector<std::size_t> unplaced;
        for (std::size_t i = 0; i < family.size(); ++i)
            if (family[i].element.attribute(SiblingIndexAttribute).value() != std::to_string(i))
            {
                places.push_back(placeOf(family[i]));
                unplaced.push_back(i);
            }
        const std::vector<bool> isOut = FindOutOfOrder(places);
        for (std::size_t i = 0; i < unplaced.size(); ++i)
        {
            pugi::xml_node element = family[unplaced[i]].element;
            if (isOut[i])
                SetAttribute(element, SiblingIndexAttribute, std::to_string(unplaced[i]));
            else
                element.remove_attribute(SiblingIndexAttribute);
        }
    }
}

void InstanceEditor::Finish()
{
    for (const pugi::xml_node component : _componentsOnTrial)
        if (SaysNothing(component, {"type", "id"}))
            component.parent().remove_child(component);
    MentionFinder mentions;
    _root.traverse(mentions);
    for (const pugi::xml_node object : _objectsOnTrial)
        if (SaysNothing(object, {"id", prefab_attribute::Instance, prefab_attribute::Source}) &&
            !mentions.ids.contains(StoredIdOf(object)))
            _root.remove_child(object);
}

} // namespace tenon::detail

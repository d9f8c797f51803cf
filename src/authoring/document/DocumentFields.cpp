// DocumentScene's edits within an object.

#include "DocumentScene.h"

#include "Spelling.h"

#include <tenon/core/Error.h>

#include <algorithm>

namespace tenon::editor
{
namespace
{

ComponentAddress AddressOf(pugi::xml_node component)
{
    ComponentAddress address{StoredIdOf(component.parent()), 0};
    while ((component = component.previous_sibling()))
        address.index += component.type() == pugi::node_element ? 1 : 0;
    return address;
}

bool IsOwn(const Expansion::Layer& layer)
{
    return layer.scope == Expansion::OwnScope;
}

/// Whether an override only says which component it is.
bool SaysNothing(pugi::xml_node layer)
{
    const auto isAddress = [](pugi::xml_attribute attribute)
    { return attribute.name() == std::string_view("type") || attribute.name() == std::string_view("id"); };
    return layer.first_child().empty() && std::all_of(layer.attributes_begin(), layer.attributes_end(), isAddress);
}

} // namespace

void DocumentScene::InsertOverride(ObjectId object, ObjectId id)
{
    const Expansion::Object entry = _view.EntryOf(GetOutline().Require(object));
    const ObjectId instance = GetOutline().IdOf(entry.instance);
    pugi::xml_document xml;
    Element{"GameObject",
            {{"id", ToString(id)},
             {prefab_attribute::Instance, ToString(instance)},
             {prefab_attribute::Source, entry.prefab->SourceOf(entry.source)}}}
        .AppendTo(xml.root());
    const std::span<const DocumentObject> all = _document.GetObjects();
    std::size_t next = _document.IndexOf(instance) + 1;
    while (next < all.size() && all[next].element.attribute(prefab_attribute::Instance))
        ++next;
    _editor.InsertElements(xml.root(), next < all.size() ? all[next].id : ObjectId::None);
}

ObjectId DocumentScene::ClaimElement(ObjectId object)
{
    if (const pugi::xml_node element = _view.ElementOf(GetOutline().Require(object)))
        return StoredIdOf(element);
    // The object's own id, so that two branches that override it agree.
    const ObjectId id = _document.IndexOf(object) == NoObject ? object : RandomId();
    InsertOverride(object, id);
    return id;
}

ComponentAddress DocumentScene::ClaimLayer(const ComponentKey& component)
{
    const Expansion::Layers layers = _view.LayersOf(component);
    if (!layers.empty() && IsOwn(layers.back()))
        return AddressOf(layers.back().element);
    Element layer{layers.empty() ? "Transform" : layers.front().element.name()};
    for (const char* name : {"type", "id"})
        if (!layers.empty() && layers.front().element.attribute(name))
            layer.Set(name, layers.front().element.attribute(name).value());
    // Twins without ids are told apart by their order, so each needs its element.
    if (component.ordinal > 0 && layer.Find("id") == nullptr)
        ClaimLayer({component.object, component.type, component.ordinal - 1});
    pugi::xml_document xml;
    return _editor.AppendElement(ClaimElement(component.object), layer.AppendTo(xml.root()));
}

void DocumentScene::ClaimTargets(std::string_view type, Element& fields)
{
    const auto claim = [this](std::string& text)
    {
        if (const ObjectId target = TargetOf(text); GetOutline().IndexOf(target) != NoObject)
            text.replace(0, text.find('/'), ToString(ClaimElement(target)));
    };
    _types->VisitReferences(type, fields, claim);
}

void DocumentScene::WriteFields(ComponentAddress address, std::string_view type, const Element& fields)
{
    for (const Leaf& leaf : _types->SpellingOf(type).leaves)
        if (fields.Find(leaf.name) != nullptr || fields.FindChild(leaf.name) != nullptr)
            for (const std::string& former : leaf.formerNames)
                _editor.ClearField(address, former);
    for (const auto& [name, value] : fields.attributes)
        if (name != "type" && name != "id")
            _editor.SetField(address, name, value);
    for (const Element& list : fields.children)
    {
        pugi::xml_document xml;
        _editor.SetList(address, list.AppendTo(xml.root()));
    }
}

void DocumentScene::SetAttribute(ObjectId object, const std::string& name, const std::string& value)
{
    const std::uint32_t index = GetOutline().Require(object);
    if (_view.Describe(index).attributes.Get(name) == value)
        return;
    const bool isPlain = _view.RoleOf(index) == PrefabRole::None;
    if (name == "name")
        PinReferences();
    if (isPlain && name != "name" && value == ObjectDefaults().Get(name))
        _editor.ClearObjectAttribute(object, name);
    else
        _editor.SetObjectAttribute(ClaimElement(object), name, value);
}

void DocumentScene::SetFields(const ComponentKey& component, Element fields)
{
    if (fields.IsEmpty())
        return;
    const std::size_t layerCount = _view.LayersOf(component).size();
    const bool isPlain = _view.RoleOf(GetOutline().Require(component.object)) == PrefabRole::None;
    // An override of one Euler angle would be read over angles that the engine has respelt.
    const auto isAngle = [](const Element::Attribute& attribute) { return attribute.first.starts_with("rot"); };
    if (component.type == "Transform" && !isPlain && std::ranges::any_of(fields.attributes, isAngle))
    {
        const Element old = Describe(component.object)->components[0].element;
        for (const char* angle : {"rotX", "rotY", "rotZ"})
            fields.Set(angle, fields.Get(angle, old.Get(angle, "0")));
    }
    ClaimTargets(component.type, fields);
    const ComponentAddress address = ClaimLayer(component);
    if (isPlain && layerCount > 0 && fields.Get("enabled") == "true")
    {
        fields.Remove("enabled");
        _editor.ClearField(address, "enabled");
    }
    WriteFields(address, component.type, fields);
}

void DocumentScene::RevertFields(const ComponentKey& component, std::span<const std::string> leaves)
{
    std::vector<std::string> names(leaves.begin(), leaves.end());
    for (const Leaf& leaf : _types->SpellingOf(component.type).leaves)
        if (std::ranges::count(leaves, leaf.name) > 0)
            names.insert(names.end(), leaf.formerNames.begin(), leaf.formerNames.end());
    const bool hasTwin = Describe(component.object).value().Find(component.type, 1) != nullptr;
    const Expansion::Layers layers = _view.LayersOf(component);
    for (const Expansion::Layer& layer : layers)
    {
        if (!IsOwn(layer))
            continue;
        for (const std::string& name : names)
            _editor.ClearField(AddressOf(layer.element), name);
        if (!IsOwn(layers.front()) && component.type != "Transform" && !hasTwin && SaysNothing(layer.element))
            _editor.RemoveComponent(AddressOf(layer.element));
    }
}

void DocumentScene::AddComponent(ObjectId object, Element component)
{
    const std::string type = TypeNameOf(component);
    ClaimTargets(type, component);
    pugi::xml_document xml;
    if (_view.RoleOf(GetOutline().Require(object)) == PrefabRole::None)
    {
        _editor.AddComponent(object, component.AppendTo(xml.root()));
        return;
    }
    if (Describe(object)->Find(type) != nullptr)
        component.Set("id", ToString(RandomId()));
    component.Set(prefab_attribute::Change, "add");
    _editor.AppendElement(ClaimElement(object), component.AppendTo(xml.root()));
}

void DocumentScene::RemoveComponent(const ComponentKey& component)
{
    if (component.type == "Transform" && component.ordinal == 0)
        throw Error("cannot remove the Transform: every object has one");
    const Expansion::Layers layers = _view.LayersOf(component);
    if (IsOwn(layers.front()))
        _editor.RemoveComponent(AddressOf(layers.front().element));
    else
        _editor.SetField(ClaimLayer(component), prefab_attribute::Change, "remove");
}

bool DocumentScene::PinReferencesOf(const DocumentObject& object)
{
    bool hasPinned = false;
    const auto pin = [&](std::string& text)
    {
        if (_document.IndexOf(TargetOf(text)) == NoObject)
            text = DocumentView::PinReference(_document, text);
    };
    const std::string named = object.element.attribute(prefab_attribute::Instance).value();
    if (std::string instance = named; !named.empty() && (pin(instance), instance != named))
    {
        _editor.SetObjectAttribute(object.id, prefab_attribute::Instance, instance);
        hasPinned = true;
    }
    for (const pugi::xml_node component : object.element.children())
    {
        const std::string_view type = ComponentTypeName(component);
        if (component.type() != pugi::node_element || !_types->SpellingOf(type).mayHoldReferences)
            continue;
        Element before = Element::From(component);
        _types->Modernize(before);
        Element after = before;
        _types->VisitReferences(type, after, pin);
        if (after == before)
            continue;
        WriteFields(AddressOf(component), type, after.ChangesFrom(before));
        hasPinned = true;
    }
    return hasPinned;
}

void DocumentScene::PinReferences()
{
    if (_pinnedRevision == _types->GetRevision())
        return;
    for (const DocumentObject& object : _document.GetObjects())
        _hadNamedReferences = PinReferencesOf(object) || _hadNamedReferences;
    // Otherwise undo may bring them back.
    if (!_hadNamedReferences)
        _pinnedRevision = _types->GetRevision();
}

} // namespace tenon::editor

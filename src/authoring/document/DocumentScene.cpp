#include "DocumentScene.h"

#include "prefabs/SiblingOrder.h"

#include <algorithm>

namespace tenon::editor
{
namespace
{

bool ShapesTheScene(std::string_view attribute)
{
    return attribute == "parent" || attribute == "id" || attribute == SiblingIndexAttribute ||
           attribute == prefab_attribute::File || attribute == prefab_attribute::Instance ||
           attribute == prefab_attribute::Source || attribute == prefab_attribute::Change;
}

pugi::xml_node ChildElementAt(pugi::xml_node parent, std::size_t index)
{
    for (const pugi::xml_node child : parent.children())
        if (child.type() == pugi::node_element && index-- == 0)
            return child;
    return {};
}

/// The whole of the field that `leafName` is a part of; with no name, of every field that has a list.
Element PickField(const Spelling& spelling, const Element& complete, const std::string& leafName)
{
    std::set<std::string> fields;
    for (const Leaf& leaf : spelling.leaves)
        if (leafName.empty() ? leaf.value->kind == ValueKind::List
                             : leaf.name == leafName || std::ranges::count(leaf.formerNames, leafName) > 0)
            fields.insert(leaf.field);
    Element picked{complete.name};
    if (complete.name == "Script")
        picked.Set("type", complete.Get("type"));
    if (leafName == "enabled")
        picked.Set(leafName, complete.Get(leafName, "true"));
    for (const Leaf& leaf : spelling.leaves)
    {
        if (!fields.contains(leaf.field))
            continue;
        if (const Element* list = complete.FindChild(leaf.name))
            picked.children.push_back(*list);
        else
            picked.Set(leaf.name, complete.Get(leaf.name));
    }
    return picked;
}

} // namespace

DocumentScene::DocumentScene(Document document, const std::filesystem::path& root, const TypeCatalog& types)
    : _document(std::move(document)), _editor(_document), _view(_document, root, types), _types(&types)
{
    _editor.Observe([this](const Change& change) { Note(change); });
}

bool DocumentScene::IsPrefab() const
{
    return IsElement(_document.GetXml().document_element(), "Prefab");
}

std::optional<ObjectState> DocumentScene::Describe(ObjectId object)
{
    const std::uint32_t index = GetOutline().IndexOf(object);
    return index != NoObject ? std::optional(_view.Describe(index)) : std::nullopt;
}

void DocumentScene::NoteChangedPrefabs()
{
    _view.NoteChangedPrefabs();
    _isStructural = true;
}

void DocumentScene::Note(const Change& change)
{
    if (_observer)
        _observer(change);
    const ElementAddress& address = std::visit([](const auto& any) -> auto& { return any.address; }, change);
    const auto* attribute = std::get_if<AttributeChange>(&change);
    // A script's field may be called `source` or `parent`.
    const bool isOnComponent = attribute != nullptr && address.component;
    const bool isShape = isOnComponent ? attribute->name == "id" || attribute->name == prefab_attribute::Change
                                       : attribute != nullptr && ShapesTheScene(attribute->name);
    if (!isShape && (attribute != nullptr || address.component))
    {
        _touches.insert({address.object, address.component, attribute != nullptr ? attribute->name : ""});
        return;
    }
    _isStructural = true;
    if (isOnComponent || (attribute == nullptr && address.object != ObjectId::None))
        _view.NoteChangedComponents();
    else
        _view.NoteChangedObjects();
}

DocumentScene::Changes DocumentScene::TakeChanges()
{
    Changes changes{std::exchange(_isStructural, false), {}};
    std::set<std::pair<ComponentKey, std::string>> sent;
    for (const Touch& touch : std::exchange(_touches, {}))
    {
        std::optional<protocol::ToHost> message = changes.isStructural ? std::nullopt : MessageFor(touch);
        const auto* fields = message ? std::get_if<protocol::SetFields>(&*message) : nullptr;
        if (message && (fields == nullptr || sent.emplace(fields->component, fields->xml).second))
            changes.messages.push_back(std::move(*message));
    }
    return changes;
}

std::optional<protocol::ToHost> DocumentScene::MessageFor(const Touch& touch)
{
    const std::uint32_t object = _view.ObjectOfElement(touch.element);
    if (object == NoObject)
        return std::nullopt;
    const ObjectState state = _view.Describe(object);
    if (!touch.component)
        return protocol::SetAttribute{state.id, touch.name, state.attributes.Get(touch.name)};

    const pugi::xml_node element =
        ChildElementAt(_document.GetObjects()[_document.IndexOf(touch.element)].element, *touch.component);
    for (const ComponentState& component : state.components)
        if (std::ranges::count(_view.LayersOf(component.key), element, &Expansion::Layer::element) > 0)
            return protocol::SetFields{component.key, PickField(_types->SpellingOf(component.key.type),
                                                                _types->Complete(component.element), touch.name)
                                                          .ToXml()};
    return std::nullopt;
}

} // namespace tenon::editor

#include "DocumentView.h"

#include "Paths.h"
#include "Spelling.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::editor
{
namespace
{

bool UsesPrefabs(const Document& document)
{
    const auto isTied = [](const DocumentObject& object)
    {
        return object.element.attribute(prefab_attribute::File) || object.element.attribute(prefab_attribute::Instance);
    };
    return std::ranges::any_of(document.GetObjects(), isTied);
}

struct Reference
{
    std::uint32_t object = NoObject;
    /// Empty, or a slash and the component.
    std::string component;
};

/// An instance's element lists only the components that it changes, so the component is not looked for.
Reference Split(const Document& document, const std::string& text)
{
    const std::size_t slash = text.rfind('/');
    const std::uint32_t whole = document.Resolve(text).object;
    if (slash == std::string::npos ||
        (whole != NoObject && Trim(text) == document.GetObjects()[whole].element.attribute("name").value()))
        return {whole, {}};
    return {document.Resolve(text.substr(0, slash)).object,
            '/' + std::string(Trim(std::string_view(text).substr(slash + 1)))};
}

} // namespace

DocumentView::DocumentView(const Document& document, std::filesystem::path root, const TypeCatalog& types)
    : _document(&document), _root(std::move(root)), _types(&types)
{
}

void DocumentView::NoteChangedPrefabs()
{
    _expansion.reset();
    _prefabs.reset();
    _isStale = true;
}

void DocumentView::Refresh()
{
    if (!std::exchange(_isStale, false))
        return;
    _expansion.reset();
    _problem.clear();
    if (UsesPrefabs(*_document))
    {
        Diagnostics diagnostics;
        _expansion = Expand(*_document, _prefabs ? *_prefabs : _prefabs.emplace(_root), diagnostics);
        if (!_expansion)
        {
            _problem = Trim(diagnostics.ToText());
            _prefabs.reset();
        }
    }
    std::vector<Outline::Link> links;
    for (const DocumentObject& object : _expansion ? _expansion->links : _document->GetObjects())
        links.push_back({object.id, object.parent});
    _outline = Outline(std::move(links));
}

const Outline& DocumentView::GetOutline()
{
    Refresh();
    return _outline;
}

const std::string& DocumentView::GetProblem()
{
    Refresh();
    return _problem;
}

Expansion::Object DocumentView::EntryOf(std::uint32_t object)
{
    Refresh();
    if (_expansion)
        return _expansion->objects[object];
    const pugi::xml_node element = _document->GetObjects()[object].element;
    Expansion::Object entry{{{element, Expansion::OwnScope}}, {}};
    for (const pugi::xml_node component : element.children())
        if (component.type() == pugi::node_element)
            entry.components.push_back({{component, Expansion::OwnScope}});
    return entry;
}

PrefabRole DocumentView::RoleOf(std::uint32_t object)
{
    Refresh();
    const std::uint32_t instance = _expansion ? _expansion->objects[object].instance : NoObject;
    return instance == NoObject ? PrefabRole::None : instance == object ? PrefabRole::Instance : PrefabRole::Inner;
}

pugi::xml_node DocumentView::ElementOf(std::uint32_t object)
{
    if (RoleOf(object) == PrefabRole::Inner)
        return _expansion->objects[object].overrides;
    return _document->GetObjects()[_document->IndexOf(_outline.IdOf(object))].element;
}

std::uint32_t DocumentView::ObjectOfElement(ObjectId element)
{
    Refresh();
    const std::uint32_t index = _document->IndexOf(element);
    return _expansion && index != NoObject ? _expansion->scopes[Expansion::OwnScope].objects[index] : index;
}

std::map<ObjectId, std::vector<ObjectId>> DocumentView::ListOverrides() const
{
    std::map<ObjectId, std::vector<ObjectId>> overrides;
    for (const DocumentObject& object : _document->GetObjects())
        if (const pugi::xml_attribute named = object.element.attribute(prefab_attribute::Instance))
            if (const std::uint32_t instance = _document->Resolve(named.value()).object; instance != NoObject)
                overrides[_document->GetObjects()[instance].id].push_back(object.id);
    return overrides;
}

Expansion::Layers DocumentView::LayersOf(const ComponentKey& component)
{
    int ordinal = 0;
    for (const Expansion::Layers& layers : EntryOf(GetOutline().Require(component.object)).components)
        if (ComponentTypeName(layers.front().element) == component.type && ordinal++ == component.ordinal)
            return layers;
    if (component.type != "Transform")
        throw Error(fmt::format("the object no longer has that {}", component.type));
    return {};
}

ObjectSummary DocumentView::Summarize(std::uint32_t object)
{
    const Expansion::Object entry = EntryOf(object);
    ObjectSummary summary{"GameObject", true, {}, RoleOf(object)};
    for (const Expansion::Layer& layer : entry.layers)
    {
        if (const pugi::xml_attribute name = layer.element.attribute("name"))
            summary.name = name.value();
        summary.isActive = ToBool(layer.element.attribute("active").value(), summary.isActive);
    }
    for (const Expansion::Layers& layers : entry.components)
        if (summary.type.empty() && !IsElement(layers.front().element, "Transform"))
            summary.type = ComponentTypeName(layers.front().element);
    return summary;
}

std::string DocumentView::PinReference(const Document& document, const std::string& reference)
{
    const auto [object, component] = Split(document, reference);
    return object != NoObject ? ToString(document.GetObjects()[object].id) + component : reference;
}

Element DocumentView::ReadLayer(const Expansion::Layer& layer)
{
    Element element = Element::From(layer.element);
    element.Remove(prefab_attribute::Change);
    _types->Modernize(element);
    const auto toOutline = [&](std::string& text)
    {
        const Expansion::Scope* scope = _expansion ? &_expansion->scopes[layer.scope] : nullptr;
        auto [object, component] = Split(scope != nullptr ? *scope->document : *_document, text);
        if (scope != nullptr && object != NoObject)
            object = scope->objects[object];
        if (object != NoObject)
            text = ToString(_outline.IdOf(object)) + component;
        // In the scene, its text might come to mean something else.
        else if (layer.scope != Expansion::OwnScope)
            text.clear();
    };
    _types->VisitReferences(TypeNameOf(element), element, toOutline);
    return element;
}

ObjectState DocumentView::Describe(std::uint32_t object)
{
    const Expansion::Object entry = EntryOf(object);
    const bool isInherited = entry.instance != NoObject;
    ObjectState state{_outline.IdOf(object), ObjectDefaults()};
    if (isInherited)
    {
        state.instance = _outline.IdOf(entry.instance);
        state.prefab = WithForwardSlashes(Trim(ElementOf(entry.instance).attribute(prefab_attribute::File).value()));
    }
    for (const Expansion::Layer& layer : entry.layers)
        for (auto& [name, value] : state.attributes.attributes)
            if (const pugi::xml_attribute given = layer.element.attribute(name.c_str()))
            {
                if (isInherited && layer.scope == Expansion::OwnScope)
                    state.overridden.insert(name);
                value = given.value();
            }

    for (const Expansion::Layers& layers : entry.components)
    {
        ComponentState& component = state.components.emplace_back(ComponentKey{}, ReadLayer(layers.front()));
        component.isAdded =
            isInherited && layers.front().scope == Expansion::OwnScope && component.element.name != "Transform";
        for (const Expansion::Layer& layer : layers)
        {
            const Element part = &layer == layers.data() ? component.element : ReadLayer(layer);
            component.element.Overlay(part);
            if (!isInherited || component.isAdded || layer.scope != Expansion::OwnScope)
                continue;
            std::ranges::transform(part.attributes, std::inserter(component.overridden, component.overridden.end()),
                                   &Element::Attribute::first);
            std::ranges::transform(part.children, std::inserter(component.overridden, component.overridden.end()),
                                   &Element::name);
        }
        std::erase_if(component.overridden,
                      [](const std::string& name) { return name.empty() || name == "id" || name == "type"; });
    }
    AssignKeys(state);
    return state;
}

} // namespace tenon::editor

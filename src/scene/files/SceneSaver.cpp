#include "SceneSaver.h"

#include "FieldWriter.h"
#include "Files.h"
#include "Ids.h"
#include "ObjectAttributes.h"
#include "SceneLoader.h"
#include "XmlWriter.h"

#include <tenon/core/Error.h>

namespace tenon::detail
{
namespace
{

/// A scene's file as it stands, and the objects that it gives: what the live ones are compared with.
class Baseline
{
public:
    Baseline(const WorldState& live, const SceneOrigin& origin)
    {
        if (!origin.text)
            return;
        // Its warnings were given when it was loaded.
        Diagnostics diagnostics;
        _asLoaded = Document::Parse(origin.text, origin.fileName, MissingIds::Repeatable, diagnostics);
        std::optional<Document> withIds =
            Document::Parse(origin.text, origin.fileName, MissingIds::Random, diagnostics);
        WorldState& state = WorldState::Of(_world.emplace());
        state.layerNames = live.layerNames;
        std::optional<LoadedObjects> loaded =
            withIds ? BuildObjects(state, *withIds, state.scenes.GetActiveIndex(), diagnostics) : std::nullopt;
        live.owner.MakeCurrent();
        if (!loaded)
            throw Error(diagnostics.ToText());
        document = std::move(*withIds);
        objects = std::move(*loaded);
    }

    /// By the id that it was given on loading, which for a typed file is not the one that it is saved under.
    std::uint32_t IndexOf(ObjectId id) const { return _asLoaded ? _asLoaded->IndexOf(id) : NoObject; }

    /// Its XML is changed in place to become the new file.
    Document document = Document::CreateEmpty();
    LoadedObjects objects;

private:
    std::optional<Document> _asLoaded;
    std::optional<World> _world;
};

/// Removes or moves an object's element together with the comments directly above it.
std::vector<pugi::xml_node> WithComments(pugi::xml_node element)
{
    std::vector<pugi::xml_node> nodes{element};
    while (nodes.back().previous_sibling().type() == pugi::node_comment)
        nodes.push_back(nodes.back().previous_sibling());
    std::ranges::reverse(nodes);
    return nodes;
}

class SceneSaver
{
public:
    /// With `keepsWorldIds`, what is new to the file is written under its id in the world, and not a random one.
    SceneSaver(WorldState& world, const SceneOrigin& origin, bool keepsWorldIds)
        : _world(&world), _origin(&origin), _keepsWorldIds(keepsWorldIds), _baseline(world, origin),
          _root(_baseline.document.GetXml().document_element()),
          _fields([this](const ValueType& type, Object& target) { return NameOf(type, target); })
    {
    }

    std::string Write(const Scene& scene)
    {
        std::vector<bool> claimed(_baseline.objects.nodes.size());
        for (const GameObject* object : scene.GetGameObjects())
            MatchObject(Node::Of(object), claimed);
        for (std::size_t i = 0; i < claimed.size(); ++i)
            if (!claimed[i])
                for (const pugi::xml_node node : WithComments(_baseline.document.GetObjects()[i].element))
                    _root.remove_child(node);

        for (const SavedObject& object : _objects)
            WriteObject(object);
        for (const SavedComponent& component : _components)
            WriteComponent(component);
        PutSiblingsInOrder();
        return WriteXml(_baseline.document.GetXml());
    }

    const FieldWriter& GetFields() const { return _fields; }
    IdMap TakeFileIds() { return std::move(_fileIds); }

private:
    struct SavedObject
    {
        Node live;
        /// In the baseline; NoObject for a new one.
        std::uint32_t index;
        pugi::xml_node element;
    };

    struct SavedComponent
    {
        Slot live;
        Slot baseline;
        pugi::xml_node element;
        /// A Transform that the file left out stays out unless it has changed.
        bool isOnTrial = false;
    };

    void Identify(pugi::xml_node element, ObjectId worldId, pugi::xml_attribute anchor = {})
    {
        if (!element.attribute("id"))
            SetAttribute(element, "id", ToString(_keepsWorldIds ? worldId : RandomId()), anchor);
        if (const ObjectId fileId = StoredIdOf(element); fileId != worldId)
            _fileIds[worldId] = fileId;
    }

    void MatchObject(Node node, std::vector<bool>& claimed)
    {
        std::uint32_t index = _baseline.IndexOf(_origin->FileIdOf(DataOf(node).id));
        if (index != NoObject && claimed[index])
            index = NoObject;
        if (index != NoObject)
            claimed[index] = true;
        const pugi::xml_node element =
            index != NoObject ? _baseline.document.GetObjects()[index].element : _root.append_child("GameObject");
        Identify(element, DataOf(node).id);
        _objects.push_back({node, index, element});
        _objectElements[node.GetSlot()] = element;
        MatchComponents(_objects.back());
    }

    void MatchComponents(const SavedObject& object)
    {
        std::vector<LoadedComponent> unmatched;
        if (object.index != NoObject)
            std::ranges::copy(_baseline.objects.ComponentsOf(object.index), std::back_inserter(unmatched));
        const auto take = [&](SavedComponent& component, bool byId)
        {
            const ObjectId id = _origin->FileIdOf(_world->components.GetId(component.live));
            const auto found = std::ranges::find_if(
                unmatched, [&](const LoadedComponent& old)
                { return &TypeAt(old.slot) == &TypeAt(component.live) && (!byId || StoredIdOf(old.element) == id); });
            if (component.element || found == unmatched.end())
                return;
            component = {component.live, found->slot, found->element};
            unmatched.erase(found);
        };

        const std::size_t first = _components.size();
        for (Slot slot = object.live.GetSlot(); slot != 0; slot = RecordOf(slot).next)
            _components.push_back({slot, 0, {}});
        const std::span<SavedComponent> components = std::span(_components).subspan(first);
        for (const bool byId : {true, false})
            for (SavedComponent& component : components)
                take(component, byId);
        for (const LoadedComponent& removed : unmatched)
            removed.element.parent().remove_child(removed.element);
        for (SavedComponent& component : components)
            GiveElement(component, object, components);
    }

    void GiveElement(SavedComponent& component, const SavedObject& object, std::span<const SavedComponent> siblings)
    {
        const ComponentInfo& type = TypeAt(component.live);
        pugi::xml_node parent = object.element;
        if (!component.element && type.kind == ComponentType::Transform)
        {
            component.element = parent.prepend_child("Transform");
            component.isOnTrial = object.index != NoObject;
            component.baseline = component.isOnTrial ? _baseline.objects.nodes[object.index].GetSlot() : 0;
        }
        else if (!component.element)
        {
            component.element = parent.append_child(type.kind == ComponentType::Script ? "Script" : type.name.c_str());
            if (type.kind == ComponentType::Script)
                SetAttribute(component.element, "type", type.name);
        }

        const auto isTwin = [&](const SavedComponent& other) { return &TypeAt(other.live) == &type; };
        if (component.element.attribute("id") || SlotState(component.live).Is(HasStoredId) ||
            std::ranges::count_if(siblings, isTwin) > 1)
            Identify(component.element, _world->components.GetId(component.live), component.element.attribute("type"));
        _componentElements[component.live] = component.element;
    }

    void WriteObject(const SavedObject& object)
    {
        pugi::xml_node element = object.element;
        WriteObjectAttributes(element, object.live,
                              object.index != NoObject ? _baseline.objects.nodes[object.index] : Node{});
        if (const Node parent = object.live.GetParent())
            SetAttribute(element, "parent", IdTextOf(parent), element.attribute("name"));
        else
            element.remove_attribute("parent");
    }

    void WriteComponent(const SavedComponent& component)
    {
        pugi::xml_node element = component.element;
        const bool changed = _fields.Write(element, component.live, component.baseline);
        if (component.isOnTrial && changed)
        {
            element.remove_attributes();
            _fields.Write(element, component.live, 0);
        }
        else if (component.isOnTrial)
            element.parent().remove_child(element);
    }

    /// Each family's members swap places among themselves, so that the rest of the file does not move.
    void PutSiblingsInOrder()
    {
        std::map<std::string_view, std::deque<pugi::xml_node>> families;
        for (const SavedObject& object : _objects)
            families[object.element.attribute("parent").value()].push_back(object.element);
        std::vector<std::pair<pugi::xml_node, std::vector<pugi::xml_node>>> moves;
        for (const pugi::xml_node place : _root.children("GameObject"))
        {
            std::deque<pugi::xml_node>& family = families[place.attribute("parent").value()];
            if (family.front() != place)
                moves.emplace_back(place, WithComments(family.front()));
            family.pop_front();
        }
        for (auto& [place, nodes] : moves)
            place = _root.insert_child_after("Place", place);
        for (const auto& [place, nodes] : moves)
        {
            for (const pugi::xml_node node : nodes)
                _root.insert_move_before(node, place);
            _root.remove_child(place);
        }
    }

    std::string IdTextOf(Node node) const { return _objectElements.at(node.GetSlot()).attribute("id").value(); }

    std::optional<std::string> NameOf(const ValueType& type, Object& target) const
    {
        const auto* component = dynamic_cast<Component*>(&target);
        GameObject& object = component != nullptr ? *component->GetGameObject() : static_cast<GameObject&>(target);
        if (!_objectElements.contains(Node::Of(&object).GetSlot()))
            return std::nullopt;
        std::string text = IdTextOf(Node::Of(&object));
        if (component == nullptr || component == object.GetTransform())
            return text;
        if (const pugi::xml_attribute id = _componentElements.at(ComponentAccess::GetSlot(*component)).attribute("id"))
            return text + '/' + id.value();
        return type.firstMatch(object) == component ? text : text + '/' + component->GetTypeName();
    }

    WorldState* _world;
    const SceneOrigin* _origin;
    bool _keepsWorldIds;
    Baseline _baseline;
    pugi::xml_node _root;
    FieldWriter _fields;
    /// In hierarchy order.
    std::vector<SavedObject> _objects;
    std::vector<SavedComponent> _components;
    std::unordered_map<Slot, pugi::xml_node> _objectElements;
    std::unordered_map<Slot, pugi::xml_node> _componentElements;
    IdMap _fileIds;
};

} // namespace

bool SaveLiveScene(WorldState& world, const Scene& scene, const std::filesystem::path& file)
{
    Diagnostics diagnostics;
    try
    {
        SceneOrigin& origin = SceneSet::OriginOf(scene);
        SceneSaver saver(world, origin, false);
        const auto text = std::make_shared<const std::string>(saver.Write(scene));
        for (const std::string& warning : saver.GetFields().GetWarnings())
            diagnostics.Warn({file.string()}, warning);
        for (const std::string& error : saver.GetFields().GetErrors())
            diagnostics.Error({file.string()}, "not saved: " + error);
        // A scene can outgrow a limit of the format while it runs; such a file must not replace one that opens.
        if (Diagnostics reading; !Document::Parse(text, file.string(), MissingIds::Repeatable, reading))
            diagnostics.Error({file.string()}, "not saved, because it would not open again: " + reading.ToText());
        if (!diagnostics.HasErrors())
        {
            WriteFileAtomically(file, *text);
            origin = {text, file.string(), saver.TakeFileIds()};
        }
    }
    catch (const Error& error)
    {
        diagnostics.Error({file.string()}, fmt::format("not saved: {}", error.what()));
    }
    const bool saved = !diagnostics.HasErrors();
    diagnostics.Flush();
    return saved;
}

std::string WriteSnapshot(WorldState& world, const Scene& scene)
{
    const SceneOrigin noFile;
    return SceneSaver(world, noFile, true).Write(scene);
}

} // namespace tenon::detail

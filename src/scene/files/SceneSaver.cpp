#include "SceneSaver.h"

#include "ElementOrder.h"
#include "FieldWriter.h"
#include "Files.h"
#include "Ids.h"
#include "ObjectAttributes.h"
#include "SceneLoader.h"
#include "XmlWriter.h"

#include <tenon/core/Error.h>

#include <unordered_set>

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
        for (const Node root : FindRoots(scene))
            for (Node node = root; node; node = NextDescendant(root, node, true))
                MatchObject(node, claimed);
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

    std::uint32_t IndexInFile(Node node) const { return _baseline.IndexOf(_origin->FileIdOf(DataOf(node).id)); }

    /// The scene's own, and those that left it through DontDestroyOnLoad: they still belong in its file.
    std::vector<Node> FindRoots(const Scene& scene) const
    {
        std::vector<Node> roots = _world->scenes.GetRoots(SceneSet::IndexOf(scene));
        std::unordered_set<std::uint32_t> taken{NoObject};
        for (const GameObject* object : scene.GetGameObjects())
            taken.insert(IndexInFile(Node::Of(object)));
        for (const Node root : _world->scenes.GetRoots(SceneSet::PersistentIndex))
            if (taken.insert(IndexInFile(root)).second)
                roots.push_back(root);
        std::ranges::sort(roots, {}, [](Node root) { return DataOf(root).rootOrder; });
        return roots;
    }

    void Identify(pugi::xml_node element, ObjectId worldId, pugi::xml_attribute anchor = {})
    {
        if (!element.attribute("id"))
            SetAttribute(element, "id", ToString(_keepsWorldIds ? worldId : RandomId()), anchor);
        if (const ObjectId fileId = StoredIdOf(element); fileId != worldId)
            _fileIds[worldId] = fileId;
    }

    void MatchObject(Node node, std::vector<bool>& claimed)
    {
        std::uint32_t index = IndexInFile(node);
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

    /// How a live component is known for one of the file's, surest first.
    enum class Likeness : std::uint8_t
    {
        Id,
        /// Made at the same step of loading its object; typed twins have nothing else.
        Birth,
        Type
    };

    bool IsLike(Slot live, const LoadedComponent& old, Likeness likeness) const
    {
        const auto birthOf = [](Slot slot)
        { return (RecordOf(slot).generation | 1U) - NodeOf(slot).GetRecord().generation; };
        if (&TypeAt(old.slot) != &TypeAt(live))
            return false;
        if (likeness == Likeness::Id)
            return StoredIdOf(old.element) == _origin->FileIdOf(_world->components.GetId(live));
        return likeness == Likeness::Type || birthOf(live) == birthOf(old.slot);
    }

    void MatchComponents(const SavedObject& object)
    {
        std::vector<LoadedComponent> unmatched;
        if (object.index != NoObject)
            std::ranges::copy(_baseline.objects.ComponentsOf(object.index), std::back_inserter(unmatched));
        const auto take = [&](SavedComponent& component, Likeness likeness)
        {
            const auto found = std::ranges::find_if(unmatched, [&](const LoadedComponent& old)
                                                    { return IsLike(component.live, old, likeness); });
            if (component.element || found == unmatched.end())
                return;
            component = {component.live, found->slot, found->element};
            unmatched.erase(found);
        };

        const std::size_t first = _components.size();
        for (Slot slot = object.live.GetSlot(); slot != 0; slot = RecordOf(slot).next)
            _components.push_back({slot, 0, {}});
        const std::span<SavedComponent> components = std::span(_components).subspan(first);
        for (const Likeness likeness : {Likeness::Id, Likeness::Birth, Likeness::Type})
            for (SavedComponent& component : components)
                take(component, likeness);
        for (const LoadedComponent& removed : unmatched)
            removed.element.parent().remove_child(removed.element);
        for (SavedComponent& component : components)
            GiveElement(component, object, components);

        // The order decides what GetComponent and references find first. The Transform is first wherever it stands.
        std::vector<pugi::xml_node> inOrder;
        for (const SavedComponent& component : components.subspan(1))
            inOrder.push_back(component.element);
        PutInOrder(object.element, {inOrder});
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

    void PutSiblingsInOrder()
    {
        std::map<std::string_view, std::size_t> familyIndices;
        std::vector<std::vector<pugi::xml_node>> families;
        for (const SavedObject& object : _objects)
        {
            const auto [entry, isNew] =
                familyIndices.emplace(object.element.attribute("parent").value(), families.size());
            (isNew ? families.emplace_back() : families[entry->second]).push_back(object.element);
        }
        PutInOrder(_root, families);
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

/// Throws if saving there would lose something.
void CheckSaveIsSafe(const Scene& scene, const std::filesystem::path& file)
{
    if (SceneSet::OriginOf(scene).isUnloading)
        throw Error(fmt::format("the scene '{}' is being unloaded, and its objects are already destroyed; save before "
                                "asking to quit or to load another",
                                scene.GetName()));
    if (const std::string root = PeekRootName(file); !root.empty() && root != "Scene" && root != "Prefab")
        throw Error(fmt::format("the file holds a <{}>, not a scene; choose another name", root));
}

} // namespace

bool SaveLiveScene(WorldState& world, const Scene& scene, const std::filesystem::path& file)
{
    Diagnostics diagnostics;
    try
    {
        CheckSaveIsSafe(scene, file);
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
            // If this fails, so does the write, with a better message.
            std::error_code ignored;
            create_directories(file.parent_path(), ignored);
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

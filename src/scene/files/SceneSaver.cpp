#include "SceneSaver.h"

#include "ElementOrder.h"
#include "FieldWriter.h"
#include "Files.h"
#include "Ids.h"
#include "InstanceEditor.h"
#include "ObjectAttributes.h"
#include "SaveBaseline.h"
#include "XmlWriter.h"

#include <tenon/core/Error.h>

#include <unordered_set>

namespace tenon::detail
{
namespace
{

class SceneSaver
{
public:
    /// With `keepsWorldIds`, what is new to the file is written under its id in the world, and not a random one.
    SceneSaver(WorldState& world, const SceneOrigin& origin, bool keepsWorldIds)
        : _world(&world), _origin(&origin), _keepsWorldIds(keepsWorldIds), _baseline(world, origin),
          _root(_baseline.document.GetXml().document_element()),
          _fields([this](const ValueType& type, Object& target) { return NameOf(type, target); })
    {
        if (_baseline.objects.expansion)
            _instances.emplace(*_baseline.objects.expansion);
    }

    std::string Write(const Scene& scene)
    {
        const std::vector<bool> isKept = MatchObjects(scene);
        for (SavedObject& object : _objects)
            GiveElements(object);
        if (_instances)
            _instances->RemoveObjects(isKept);
        for (std::size_t i = 0; i < isKept.size() && !_instances; ++i)
            if (!isKept[i])
                for (const pugi::xml_node node : WithComments(_baseline.document.GetObjects()[i].element))
                    _root.remove_child(node);

        for (const SavedObject& object : _objects)
            WriteObject(object);
        for (const SavedComponent& component : _components)
            WriteComponent(component);
        PutSiblingsInOrder();
        if (_instances)
        {
            _instances->KeepOrder(FindFamilies());
            _instances->Finish();
        }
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
        /// Its element is read over a prefab's.
        bool isOverride = false;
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

    bool IsInherited(std::uint32_t index) const { return _instances && _instances->IsInherited(index); }
    bool IsInner(std::uint32_t index) const { return _instances && _instances->IsInner(index); }

    /// Returns which of the baseline's objects are still there.
    std::vector<bool> MatchObjects(const Scene& scene)
    {
        std::vector<bool> isKept(_baseline.objects.nodes.size());
        for (const Node root : FindRoots(scene))
            for (Node node = root; node; node = NextDescendant(root, node, true))
            {
                const std::uint32_t index = IndexInFile(node);
                const bool isFirst = index != NoObject && !isKept[index];
                if (isFirst)
                    isKept[index] = true;
                _objects.push_back({node, isFirst ? index : NoObject, {}});
            }
        // One that outlives its instance becomes a plain object.
        for (SavedObject& object : _objects)
            if (IsInner(object.index) && !isKept[_baseline.objects.expansion->objects[object.index].instance])
                isKept[std::exchange(object.index, NoObject)] = false;
        return isKept;
    }

    void GiveElements(SavedObject& object)
    {
        if (object.index == NoObject)
            object.element = _root.append_child("GameObject");
        else
            object.element = _instances ? _instances->ElementOf(object.index)
                                        : _baseline.document.GetObjects()[object.index].element;
        if (IsInner(object.index))
            _fileIds[DataOf(object.live).id] = DataOf(_baseline.objects.nodes[object.index]).id;
        else
            Identify(object.element, DataOf(object.live).id);
        _savedObjects[object.live.GetSlot()] = &object;
        MatchComponents(object);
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
        if (likeness == Likeness::Birth)
            return birthOf(live) == birthOf(old.slot);
        // A prefab's components load before those that were added, so only the first of its type can stand for one.
        return old.layers == nullptr || old.layers->front().scope == Expansion::OwnScope ||
               CountEarlierTwins(live) == 0;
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
        if (IsInherited(object.index))
        {
            MatchInherited(object, components, unmatched);
            return;
        }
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

    /// Trades the prefab's elements for the file's own layers over them.
    void MatchInherited(const SavedObject& object, std::span<SavedComponent> components,
                        std::span<const LoadedComponent> removed)
    {
        for (const LoadedComponent& old : _baseline.objects.ComponentsOf(object.index))
        {
            const auto kept = std::ranges::find(components, old.slot, &SavedComponent::baseline);
            if (std::ranges::count(removed, old.slot, &LoadedComponent::slot) > 0)
                _instances->RemoveComponent(object.index, *old.layers);
            else
                *kept = {kept->live, old.slot, _instances->LayerOf(object.index, *old.layers), false,
                         old.layers->front().scope != Expansion::OwnScope};
        }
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
            const char* name = type.kind == ComponentType::Script ? "Script" : type.name.c_str();
            component.element =
                IsInherited(object.index) ? _instances->AddComponent(object.index, name) : parent.append_child(name);
            if (type.kind == ComponentType::Script)
                SetAttribute(component.element, "type", type.name);
        }

        const auto isTwin = [&](const SavedComponent& other) { return &TypeAt(other.live) == &type; };
        const bool needsId = SlotState(component.live).Is(HasStoredId) || std::ranges::count_if(siblings, isTwin) > 1;
        // An override's id is its prefab's to give.
        if (component.element.attribute("id") || (needsId && !component.isOverride))
            Identify(component.element, _world->components.GetId(component.live), component.element.attribute("type"));
        _componentElements[component.live] = component.element;
    }

    bool HasItsOldParent(const SavedObject& object) const
    {
        const std::uint32_t old = _baseline.objects.expansion->links[object.index].parent;
        const Node parent = object.live.GetParent();
        return parent && old != NoObject && _savedObjects.at(parent.GetSlot())->index == old;
    }

    void WriteObject(const SavedObject& object)
    {
        pugi::xml_node element = object.element;
        WriteObjectAttributes(element, object.live,
                              object.index != NoObject ? _baseline.objects.nodes[object.index] : Node{},
                              IsInherited(object.index));
        const Node parent = object.live.GetParent();
        // Its `parent` may be absent, as the prefab's, or name something that the prefab has lost for the moment.
        if (_instances && object.index != NoObject && HasItsOldParent(object))
            return;
        if (IsInner(object.index))
            SetAttribute(element, "parent", parent ? IdTextOf(parent) : "");
        else if (parent)
            SetAttribute(element, "parent", IdTextOf(parent), element.attribute("name"));
        else
            element.remove_attribute("parent");
    }

    void WriteComponent(const SavedComponent& component)
    {
        pugi::xml_node element = component.element;
        const bool changed = _fields.Write(element, component.live, component.baseline, component.isOverride);
        if (component.isOnTrial && changed)
        {
            element.remove_attributes();
            _fields.Write(element, component.live, 0);
        }
        else if (component.isOnTrial)
            element.parent().remove_child(element);
    }

    std::vector<std::vector<InstanceEditor::Sibling>> FindFamilies() const
    {
        std::unordered_map<Slot, std::size_t> indices;
        std::vector<std::vector<InstanceEditor::Sibling>> families;
        for (const SavedObject& object : _objects)
        {
            const auto [entry, isNew] = indices.emplace(object.live.GetLinks().parent, families.size());
            (isNew ? families.emplace_back() : families[entry->second]).push_back({object.index, object.element});
        }
        return families;
    }

    void PutSiblingsInOrder()
    {
        std::vector<std::vector<pugi::xml_node>> groups;
        for (const std::vector<InstanceEditor::Sibling>& family : FindFamilies())
        {
            std::vector<pugi::xml_node>& group = groups.emplace_back();
            for (const InstanceEditor::Sibling& sibling : family)
                if (!IsInner(sibling.object))
                    group.push_back(sibling.element);
        }
        PutInOrder(_root, groups);
    }

    std::string IdTextOf(Node node) const { return _savedObjects.at(node.GetSlot())->element.attribute("id").value(); }

    std::optional<std::string> NameOf(const ValueType& type, Object& target) const
    {
        const auto* component = dynamic_cast<Component*>(&target);
        GameObject& object = component != nullptr ? *component->GetGameObject() : static_cast<GameObject&>(target);
        if (!_savedObjects.contains(Node::Of(&object).GetSlot()))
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
    SaveBaseline _baseline;
    /// If the file has prefabs.
    std::optional<InstanceEditor> _instances;
    pugi::xml_node _root;
    FieldWriter _fields;
    /// In hierarchy order.
    std::vector<SavedObject> _objects;
    std::vector<SavedComponent> _components;
    std::unordered_map<Slot, const SavedObject*> _savedObjects;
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
            origin = {text, file.string(), saver.TakeFileIds(), origin.prefabs};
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

#include "PrefabEdits.h"

#include "Snippets.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace tenon::editor
{
namespace
{

using IdMap = std::map<ObjectId, ObjectId>;
/// Where a reference should lead instead; None if it can lead nowhere there.
using Translation = FunctionRef<ObjectId(ObjectId)>;

/// A tree as it is before it is rebuilt.
struct Snapshot
{
    struct Object
    {
        ObjectState state;
        ObjectId parent;
    };

    Snapshot(DocumentScene& scene, ObjectId top)
    {
        const Outline& outline = scene.GetOutline();
        for (const std::uint32_t object : outline.TreeOf(outline.Require(top)))
        {
            objects.push_back({scene.GetView().Describe(object), outline.IdOf(outline.ParentOf(object))});
            if (const pugi::xml_node element = scene.GetView().ElementOf(object);
                element && outline.IdOf(object) != top)
                objectOfElement[StoredIdOf(element)] = outline.IdOf(object);
        }
    }

    std::vector<Object> objects;
    /// By the ids with which the document refers to them.
    IdMap objectOfElement;
};

ObjectId InnerIdOf(ObjectId instance, ObjectId source)
{
    return DeriveId(static_cast<std::uint64_t>(instance), static_cast<std::uint64_t>(source));
}

ObjectId LookUp(const IdMap& ids, ObjectId id, ObjectId otherwise)
{
    const auto found = ids.find(id);
    return found != ids.end() ? found->second : otherwise;
}

/// Without the fields that hold a reference which cannot be translated.
Element Translate(const TypeCatalog& types, const std::string& type, const Element& fields, Translation translate)
{
    Element result{fields.name};
    const auto keep = [&](Element field)
    {
        bool isWhole = true;
        const auto visit = [&](std::string& text)
        {
            const ObjectId target = translate(TargetOf(text));
            isWhole = isWhole && target != ObjectId::None;
            text.replace(0, text.find('/'), ToString(target));
        };
        types.VisitReferences(type, field, visit);
        if (isWhole)
            result.Overlay(field);
    };
    for (const Element::Attribute& attribute : fields.attributes)
        keep({fields.name, {attribute}});
    for (const Element& list : fields.children)
        keep({fields.name, {}, {list}});
    return result;
}

/// Makes an object as `wanted` says, with the fewest edits. A prefab's root keeps its name and place.
void Reconcile(DocumentScene& scene, ObjectId object, const ObjectState& wanted, Translation translate)
{
    const TypeCatalog& types = scene.GetTypes();
    const bool isPrefabsRoot = scene.IsPrefab() && scene.GetOutline().ParentOf(object) == ObjectId::None;
    for (const auto& [name, value] : wanted.attributes.attributes)
        if (!isPrefabsRoot || (name != "name" && name != "bone"))
            scene.SetAttribute(object, name, value);
    const ObjectState present = scene.Describe(object).value();
    for (const ComponentState& component : std::views::reverse(present.components))
        if (wanted.Find(component.key.type, component.key.ordinal) == nullptr)
            scene.RemoveComponent(component.key);

    for (const auto& [key, element, overridden, isAdded] : wanted.components)
    {
        const ComponentState* old = present.Find(key.type, key.ordinal);
        if (old == nullptr)
        {
            scene.AddComponent(object, Translate(types, key.type, element, translate));
            continue;
        }
        Element changes =
            Translate(types, key.type, types.Complete(element), translate).ChangesFrom(types.Complete(old->element));
        if (element.Find("enabled") == nullptr && !ToBool(old->element.Get("enabled"), true))
            changes.Set("enabled", "true");
        if (isPrefabsRoot && key.type == "Transform")
            std::erase_if(changes.attributes,
                          [](const Element::Attribute& any) { return !any.first.starts_with("scale"); });
        changes.Remove("id");
        scene.SetFields({object, key.type, key.ordinal}, std::move(changes));
    }
}

void Reconcile(DocumentScene& scene, const Snapshot& snapshot, Translation translate)
{
    for (const auto& [state, parent] : snapshot.objects)
        Reconcile(scene, translate(state.id), state, translate);
}

/// Gives the objects that the document still names by an old id an override with that id.
void KeepMentioned(DocumentScene& scene, const Snapshot& snapshot, Translation translate)
{
    std::set<ObjectId> mentioned;
    const auto note = [&](pugi::xml_node node)
    {
        for (const pugi::xml_attribute attribute : node.attributes())
            if (const ObjectId id = TargetOf(attribute.value());
                snapshot.objectOfElement.contains(id) && attribute.name() != std::string_view(prefab_attribute::Source))
                mentioned.insert(id);
        return false;
    };
    scene.GetDocument().GetXml().find_node(note);
    for (const ObjectId element : mentioned)
        if (const ObjectId object = translate(snapshot.objectOfElement.at(element));
            scene.GetOutline().IndexOf(object) != NoObject && scene.GetDocument().IndexOf(element) == NoObject)
            scene.InsertOverride(object, element);
}

/// In place of the tree, an instance with the same id, name and place, and no other override.
void ReplaceWithInstance(DocumentScene& scene, const ObjectState& old, const std::string& prefab)
{
    Element instance{"GameObject",
                     {{"id", ToString(old.id)}, {"name", old.attributes.Get("name")}, {prefab_attribute::File, prefab}},
                     {scene.GetTypes().Complete(old.components[0].element)}};
    std::erase_if(instance.children[0].attributes,
                  [](const Element::Attribute& any) { return any.first.starts_with("scale"); });
    if (const std::string bone = old.attributes.Get("bone"); !bone.empty())
        instance.Set("bone", bone);
    Element snippet = EmptySnippet();
    snippet.children = {instance};
    scene.Replace(old.id, std::move(snippet));
}

void ClearOutsideReferences(const TypeCatalog& types, Element& snippet)
{
    std::set<ObjectId> inside;
    for (const Element* object : snippet.GetItems("GameObject"))
        inside.insert(TargetOf(object->Get("id")));
    for (Element* object : snippet.GetItems("GameObject"))
        for (Element& component : object->children)
            types.VisitReferences(TypeNameOf(component), component,
                                  [&](std::string& text) { text = inside.contains(TargetOf(text)) ? text : ""; });
}

ObjectState RequireInherited(DocumentScene& scene, ObjectId object)
{
    std::optional<ObjectState> state = scene.Describe(object);
    if (!state || state->prefab.empty())
        throw Error("the object is not from a prefab");
    return std::move(*state);
}

/// An instance's prefab, open for editing.
struct OpenPrefab
{
    OpenPrefab(Workspace& workspace, ObjectId instance)
        : file(RequireInherited(workspace.GetScene(), instance).prefab),
          scene(LoadDocument(workspace.GetRoot() / file), workspace.GetRoot(), workspace.GetScene().GetTypes())
    {
        DocumentScene& user = workspace.GetScene();
        const std::uint32_t root = user.GetOutline().Require(instance);
        // By position, because a typed file's objects have only now been given their ids.
        for (const std::uint32_t object : user.GetOutline().TreeOf(root))
            if (const Expansion::Object entry = user.GetView().EntryOf(object); entry.instance == root)
                sourceOf[user.GetOutline().IdOf(object)] = scene.GetOutline().IdOf(entry.source);
    }

    std::string file;
    DocumentScene scene;
    IdMap sourceOf;
};

/// Gives the prefab the instance's objects, in its order.
void MatchObjects(OpenPrefab& prefab, DocumentScene& scene, const Snapshot& snapshot)
{
    std::vector<ObjectId> added;
    for (const auto& [state, parent] : snapshot.objects)
        if (!prefab.sourceOf.contains(state.id) && prefab.sourceOf.contains(parent))
            added.push_back(state.id);
    Element snippet = scene.Extract(added);
    ClearOutsideReferences(scene.GetTypes(), snippet);
    if (!added.empty())
        prefab.scene.Add(std::move(snippet), ObjectId::None, ObjectId::None);

    std::set<ObjectId> kept;
    for (const auto& [state, parent] : snapshot.objects)
        kept.insert(prefab.sourceOf.try_emplace(state.id, state.id).first->second);
    for (const auto& [state, parent] : snapshot.objects | std::views::drop(1))
    {
        const ObjectId source = prefab.sourceOf.at(state.id);
        const std::vector<ObjectId> family = prefab.scene.GetOutline().ChildrenOf(prefab.sourceOf.at(parent));
        const std::uint32_t row = scene.GetOutline().RowOf(scene.GetOutline().Require(state.id));
        if (row >= family.size() || family[row] != source)
            prefab.scene.Rehang({&source, 1}, prefab.sourceOf.at(parent),
                                row < family.size() ? family[row] : ObjectId::None);
    }
    std::vector<ObjectId> gone;
    for (std::uint32_t object = 0; object < prefab.scene.GetOutline().GetCount(); ++object)
        if (const ObjectId id = prefab.scene.GetOutline().IdOf(object); !kept.contains(id))
            gone.push_back(id);
    prefab.scene.Remove(gone);
}

} // namespace

void MakePrefab(Workspace& workspace, ObjectId object, const std::filesystem::path& file)
{
    DocumentScene& scene = workspace.GetScene();
    if (scene.GetView().RoleOf(scene.GetOutline().Require(object)) == PrefabRole::Inner)
        throw Error("cannot make a prefab of a part of an instance; open its prefab, or unpack it");
    scene.PinReferences();
    const Snapshot snapshot(scene, object);
    Element prefab = scene.Extract({&object, 1});
    prefab.name = "Prefab";
    ClearOutsideReferences(scene.GetTypes(), prefab);
    Element& root = *RootsOf(prefab).at(0);
    root.Remove("bone");
    for (const char* leaf : {"posX", "posY", "posZ"})
        root.GetChild("Transform").Set(leaf, "0");
    workspace.WriteFile(file, prefab.ToXml() + '\n');

    IdMap newIds;
    for (const auto& [state, parent] : snapshot.objects | std::views::drop(1))
        newIds[state.id] = InnerIdOf(object, state.id);
    const auto translate = [&](ObjectId id) { return LookUp(newIds, id, id); };
    ReplaceWithInstance(scene, snapshot.objects[0].state, file.generic_string());
    KeepMentioned(scene, snapshot, translate);
    Reconcile(scene, snapshot, translate);
}

void ApplyInstance(Workspace& workspace, ObjectId instance)
{
    DocumentScene& scene = workspace.GetScene();
    scene.PinReferences();
    const Snapshot snapshot(scene, instance);
    OpenPrefab prefab(workspace, instance);
    MatchObjects(prefab, scene, snapshot);
    Reconcile(prefab.scene, snapshot, [&](ObjectId id) { return LookUp(prefab.sourceOf, id, ObjectId::None); });
    workspace.WriteFile(prefab.file, prefab.scene.GetDocument().ToText());
    if (!scene.GetView().GetProblem().empty())
        throw Error(scene.GetView().GetProblem());

    const auto translate = [&](ObjectId id)
    { return id != instance && prefab.sourceOf.contains(id) ? InnerIdOf(instance, prefab.sourceOf.at(id)) : id; };
    ReplaceWithInstance(scene, snapshot.objects[0].state, snapshot.objects[0].state.prefab);
    KeepMentioned(scene, snapshot, translate);
    Reconcile(scene, snapshot, translate);
}

void RevertInstance(Workspace& workspace, ObjectId instance)
{
    DocumentScene& scene = workspace.GetScene();
    const ObjectState state = RequireInherited(scene, instance);
    scene.PinReferences();
    const Snapshot snapshot(scene, instance);
    ReplaceWithInstance(scene, state, state.prefab);
    KeepMentioned(scene, snapshot, [](ObjectId id) { return id; });
}

void UnpackInstance(Workspace& workspace, ObjectId instance)
{
    DocumentScene& scene = workspace.GetScene();
    RequireInherited(scene, instance);
    scene.PinReferences();
    const Snapshot snapshot(scene, instance);
    IdMap elementOf;
    for (const auto& [element, object] : snapshot.objectOfElement)
        elementOf[object] = element;
    const auto translate = [&](ObjectId id) { return LookUp(elementOf, id, id); };

    Element snippet = EmptySnippet();
    for (const auto& [state, parent] : snapshot.objects)
    {
        Element& object = snippet.children.emplace_back(AsPlainObject(state));
        object.Set("id", ToString(translate(state.id)));
        if (state.id != instance)
            object.Set("parent", ToString(translate(parent)));
        for (Element& component : object.children)
            scene.GetTypes().VisitReferences(TypeNameOf(component), component,
                                             [&](std::string& text)
                                             {
                                                 if (elementOf.contains(TargetOf(text)))
                                                     text.replace(0, text.find('/'),
                                                                  ToString(translate(TargetOf(text))));
                                             });
    }
    scene.Replace(instance, std::move(snippet));
}

void ApplyFields(Workspace& workspace, const ComponentKey& component, std::span<const std::string> leaves)
{
    DocumentScene& scene = workspace.GetScene();
    const ObjectState state = RequireInherited(scene, component.object);
    const Element& element = state.Find(component.type, component.ordinal)->element;
    Element fields{element.name};
    for (const std::string& leaf : leaves)
    {
        if (const Element* list = element.FindChild(leaf))
            fields.children.push_back(*list);
        else if (const std::string* value = element.Find(leaf))
            fields.Set(leaf, *value);
    }

    OpenPrefab prefab(workspace, state.instance);
    Element translated = Translate(scene.GetTypes(), component.type, fields,
                                   [&](ObjectId id) { return LookUp(prefab.sourceOf, id, ObjectId::None); });
    if (translated.attributes.size() + translated.children.size() != fields.attributes.size() + fields.children.size())
        throw Error("a prefab cannot refer to an object outside itself");
    // First, because the objects of a typed prefab get other ids once it is saved.
    scene.RevertFields(component, leaves);
    prefab.scene.SetFields({prefab.sourceOf.at(component.object), component.type, component.ordinal},
                           std::move(translated));
    workspace.WriteFile(prefab.file, prefab.scene.GetDocument().ToText());
}

} // namespace tenon::editor

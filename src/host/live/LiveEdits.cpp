#include "LiveEdits.h"

#include "AnimationModule.h"
#include "Composition.h"
#include "Document.h"
#include "SceneXml.h"
#include "TypeRegistry.h"
#include "files/FieldReader.h"
#include "files/ObjectAttributes.h"
#include "files/SceneLoader.h"
#include "prefabs/PrefabFiles.h"

#include <tenon/scene/Lifetime.h>

namespace tenon::host
{
namespace
{

using namespace detail;

/// Stands in for a file, so that a problem is logged with no place.
struct NoFile
{
    static SourcePlace PlaceOf(pugi::xml_node /*node*/) { return {}; }
};

void WithReport(FunctionRef<void(LoadReport&)> read)
{
    const NoFile file;
    Diagnostics diagnostics;
    LoadReport report(file, diagnostics);
    read(report);
    report.Finish();
    diagnostics.Flush();
}

std::optional<XmlFile> ParseElement(const std::string& xml)
{
    Diagnostics diagnostics;
    std::optional<XmlFile> file = XmlFile::Parse(std::make_shared<const std::string>(xml), "", diagnostics);
    diagnostics.Flush();
    return file;
}

FieldReader::Resolver ResolverOf(ObjectIndex& index)
{
    return [&index](std::string_view text, std::string& problem) { return index.Resolve(text, problem); };
}

void ReadFields(pugi::xml_node element, Slot slot, ObjectIndex& index)
{
    const auto read = [&](LoadReport& report)
    {
        FieldReader fields(index.GetWorld(), report, ResolverOf(index), index.GetWorld().checkAsset);
        fields.Read(element, TypeAt(slot), fields.LayoutOf(TypeAt(slot)), slot);
    };
    WithReport(read);
}

void PlaceSocket(Node node)
{
    if (node.Is(OnBone))
        animationModule->PlaceSocket(node);
}

/// Last, unless `before` is one of its siblings.
void PutBefore(Transform& moved, const GameObject* before)
{
    if (before == nullptr || before->GetTransform()->GetParent() != moved.GetParent())
    {
        moved.SetSiblingIndex(std::numeric_limits<int>::max());
        return;
    }
    const int place = before->GetTransform()->GetSiblingIndex();
    moved.SetSiblingIndex(moved.GetSiblingIndex() < place ? place - 1 : place);
}

} // namespace

void Apply(const protocol::SetFields& edit, ObjectIndex& index)
{
    const Component* component = index.Find(edit.component);
    const std::optional<XmlFile> file = component != nullptr ? ParseElement(edit.xml) : std::nullopt;
    if (!file)
        return;
    const Slot slot = ComponentAccess::GetSlot(*component);
    ReadFields(file->GetRoot(), slot, index);
    if (component->GetType() != ComponentType::Transform)
        index.GetWorld().lifecycle.Sync(slot, NodeOf(slot));
}

void Apply(const protocol::SetAttribute& edit, ObjectIndex& index)
{
    const GameObject* object = index.Find(edit.object);
    if (object == nullptr)
        return;
    const Node node = Node::Of(object);
    pugi::xml_document xml;
    const pugi::xml_node element = xml.append_child("GameObject");
    SetAttribute(element, edit.name.c_str(), edit.value);
    WithReport([&](LoadReport& report) { ReadObjectAttributes(element, node, report); });
    PlaceSocket(node);
    index.GetWorld().lifecycle.SyncTrees({&node, 1});
}

void Apply(const protocol::AddComponent& edit, ObjectIndex& index)
{
    GameObject* object = index.Find(edit.object);
    const std::optional<XmlFile> file = object != nullptr ? ParseElement(edit.xml) : std::nullopt;
    if (!file)
        return;
    WorldState& world = index.GetWorld();
    const bool wasSilent = std::exchange(world.lifecycle.silent, true);
    try
    {
        if (const Component* added = object->AddComponent(ComponentTypeName(file->GetRoot())))
            ReadFields(file->GetRoot(), ComponentAccess::GetSlot(*added), index);
    }
    catch (...)
    {
        Log::Error("cannot add to '{}': {}", object->GetName(), DescribeException());
    }
    world.lifecycle.silent = wasSilent;
    // Awake sees the fields, and what a component requires wakes before it.
    const std::vector<Component*> components = object->GetComponents<Component>();
    for (auto component = components.rbegin(); component != components.rend() - 1; ++component)
        world.lifecycle.Sync(ComponentAccess::GetSlot(**component), Node::Of(object));
}

void Apply(const protocol::RemoveComponent& edit, ObjectIndex& index)
{
    if (Component* component = index.Find(edit.component))
        component->GetGameObject()->RemoveComponent(component);
    index.GetWorld().destruction.Finish();
}

void Apply(const protocol::AddObjects& edit, ObjectIndex& index)
{
    WorldState& world = index.GetWorld();
    const GameObject* parent = index.Find(edit.parent);
    if (parent == nullptr && edit.parent != ObjectId::None)
        return;
    const std::uint16_t scene = parent != nullptr ? DataOf(Node::Of(parent)).scene : world.scenes.GetActiveIndex();
    const std::uint64_t firstOrder = world.objects.NextRootOrder();
    Diagnostics diagnostics;
    PrefabFiles prefabs(world.rootFolder);
    const std::optional<Document> document =
        Document::Parse(std::make_shared<const std::string>(edit.xml), "", MissingIds::Repeatable, diagnostics);
    const std::optional<LoadedObjects> loaded =
        document ? BuildObjects(world, *document, prefabs, scene, diagnostics, ResolverOf(index)) : std::nullopt;
    diagnostics.Flush();
    index.NoteNewObjects();
    if (!loaded)
    {
        for (const Node root : world.scenes.GetRoots(scene))
            if (DataOf(root).rootOrder > firstOrder)
                world.destruction.KillTree(root);
        return;
    }
    const GameObject* before = index.Find(edit.before);
    for (const Node root : loaded->roots)
    {
        if (parent != nullptr)
            world.hierarchy.Link(root, Node::Of(parent));
        if (before != nullptr)
            PutBefore(*root.GetTransform(), before);
    }
    std::ranges::for_each(loaded->nodes, PlaceSocket);
    world.lifecycle.SyncTrees(loaded->roots);
}

void Apply(const protocol::RemoveObjects& edit, ObjectIndex& index)
{
    for (GameObject* object : index.Find(edit.objects))
        Destroy(object);
    index.GetWorld().destruction.Finish();
}

void Apply(const protocol::MoveObjects& edit, ObjectIndex& index)
{
    const GameObject* parent = index.Find(edit.parent);
    if (parent == nullptr && edit.parent != ObjectId::None)
        return;
    const GameObject* before = index.Find(edit.before);
    for (const GameObject* object : index.FindTopmost(edit.objects))
        if (object->GetTransform()->SetParent(parent != nullptr ? parent->GetTransform() : nullptr))
            PutBefore(*object->GetTransform(), before);
}

protocol::Duplicated Duplicate(const protocol::DuplicateObjects& edit, ObjectIndex& index)
{
    protocol::Duplicated copies;
    for (const GameObject* original : index.FindTopmost(edit.objects))
    {
        if (!original->IsValid())
            continue;
        const GameObject* copy = Instantiate(original, original->GetTransform()->GetParent());
        copy->GetTransform()->SetSiblingIndex(original->GetTransform()->GetSiblingIndex() + 1);
        copies.objects.push_back(copy->GetId());
    }
    index.NoteNewObjects();
    return copies;
}

} // namespace tenon::host

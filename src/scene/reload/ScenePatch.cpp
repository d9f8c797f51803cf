#include "ScenePatch.h"

#include "AnimationModule.h"
#include "FieldValue.h"
#include "Files.h"
#include "SceneMatch.h"

#include <tenon/core/Error.h>

#include <unordered_set>

namespace tenon::detail
{
namespace
{

class ScenePatcher
{
public:
    ScenePatcher(WorldState& world, const Scene& scene, const ScratchScene& before, const ScratchScene& after)
        : _world(&world), _scene(&scene), _before(&before), _after(&after), _match(world, scene, before, after)
    {
    }

    void ApplyChanges()
    {
        CreateObjects();
        ForEachLiveObject([this](Node after, Node live) { ChangeComponents(after, live); });
        ForEachLiveComponent([this](Slot after, Slot live) { ChangeFields(_match.BeforeOf(after), after, live); });
        NoteFileIds();
        std::ranges::for_each(_created, PlaceSockets);

        // Hooks run from here on.
        _world->lifecycle.SyncTrees(_created);
        ForEachLiveObject([this](Node after, Node live) { ChangeObject(after, live); });
        ForEachLiveComponent([this](Slot after, Slot live) { ChangeEnabled(after, live); });
        PutSiblingsInOrder();
        for (const Node before : _before->GetObjects())
            if (const Node live = LiveOf(before); live && _match.AfterOf(before.GetSlot()) == 0)
                _world->destruction.KillTree(live);
        _world->lifecycle.SyncEverything();
    }

    /// Both versions are the same file.
    void Add(const Novelties& novelties)
    {
        const auto isNew = [&](Slot slot) { return novelties.scripts.contains(TypeAt(slot).name); };
        ForEachLiveObject(
            [&](Node after, Node live)
            {
                for (const Slot slot : ComponentChain(after))
                    if (isNew(slot) && _match.LiveOf(slot) == 0)
                        AddComponent(slot, live);
            });
        ForEachLiveComponent(
            [&](Slot after, Slot live)
            {
                const auto isWanted = [&](const Leaf& leaf, const FieldValue& /*value*/)
                { return isNew(after) || novelties.fields.contains({TypeAt(after).name, leaf.name}); };
                CopyFields(after, live, isWanted);
            });
    }

private:
    Node LiveOf(Node scratch) const { return scratch ? Node::At(_match.LiveOf(scratch.GetSlot())) : Node{}; }
    Node BeforeOf(Node after) const { return after ? Node::At(_match.BeforeOf(after.GetSlot())) : Node{}; }

    void ForEachLiveObject(FunctionRef<void(Node after, Node live)> visit) const
    {
        for (const Node after : _after->GetObjects())
            if (const Node live = LiveOf(after))
                visit(after, live);
    }

    void ForEachLiveComponent(FunctionRef<void(Slot after, Slot live)> visit) const
    {
        for (const Node object : _after->GetObjects())
            for (Slot after = object.GetSlot(); after != 0; after = RecordOf(after).next)
                if (const Slot live = _match.LiveOf(after))
                    visit(after, live);
    }

    void CreateObjects()
    {
        std::unordered_set<ObjectId> taken;
        _world->objects.ForEach([&](Node node) { taken.insert(DataOf(node).id); });
        for (const Node after : _after->GetObjects())
        {
            const Node parent = LiveOf(after.GetParent());
            if (BeforeOf(after) || (after.GetParent() && !parent))
                continue;
            const Node live =
                _world->objects.CreateCopy(after, parent ? DataOf(parent).scene : SceneSet::IndexOf(*_scene));
            if (!taken.contains(DataOf(after).id))
                DataOf(live).id = DataOf(after).id;
            DataOf(live).tag = _world->tags.NumberOf(after.GetObject()->GetTag());
            if (parent)
                _world->hierarchy.Link(live, parent);
            if (!parent || BeforeOf(after.GetParent()))
                _created.push_back(live);
            _match.SetLive(after.GetSlot(), live.GetSlot());
        }
    }

    void ChangeComponents(Node after, Node live)
    {
        if (const Node before = BeforeOf(after))
            for (const Slot slot : ComponentChain(before))
                if (_match.AfterOf(slot) == 0 && _match.LiveOf(slot) != 0)
                    _world->destruction.KillComponent(_match.LiveOf(slot));
        for (const Slot slot : ComponentChain(after))
            if (_match.BeforeOf(slot) == 0)
                AddComponent(slot, live);
    }

    void AddComponent(Slot after, Node live)
    {
        const ComponentInfo& type = TypeAt(after);
        // The game may have added one of that kind itself.
        if (live.GetObject()->GetFixedComponent(type.kind) != nullptr)
            return;
        const Slot slot = _world->components.Attach(live, type);
        SlotState(slot).Set(Enabled, SlotState(after).Is(Enabled));
        if (SlotState(after).Is(HasStoredId))
            _world->components.StoreId(slot, ComponentAt(after)->GetId());
        _match.SetLive(after, slot);
    }

    std::vector<FieldValue> Read(Slot scratch, const FieldLayout& layout, const LeafGroup& group)
    {
        const auto toLive = [this](Object* target) -> Object*
        {
            const auto* component = dynamic_cast<Component*>(target);
            const Slot live =
                _match.LiveOf(component != nullptr ? ComponentAccess::GetSlot(*component)
                                                   : Node::Of(static_cast<GameObject*>(target)).GetSlot());
            if (live == 0)
                return nullptr;
            return component != nullptr ? static_cast<Object*>(ComponentAt(live)) : Node::At(live).GetObject();
        };
        std::vector<FieldValue> values;
        const auto read = [&](void* value)
        {
            for (const Leaf& leaf : layout.LeavesOf(group))
                values.emplace_back(leaf, leaf.In(value), _layouts, toLive);
        };
        group.Visit(StorageAt(scratch), Access::Read, read);
        return values;
    }

    void CopyFields(Slot after, Slot live, FunctionRef<bool(const Leaf&, const FieldValue&)> isWanted)
    {
        const FieldLayout& layout = _layouts.OfComponent(TypeAt(after));
        for (const LeafGroup& group : layout.groups)
        {
            const std::span<const Leaf> leaves = layout.LeavesOf(group);
            const std::vector<FieldValue> values = Read(after, layout, group);
            std::vector<bool> wanted;
            for (std::size_t i = 0; i < leaves.size(); ++i)
                wanted.push_back(isWanted(leaves[i], values[i]));
            const auto write = [&](void* value)
            {
                for (std::size_t i = 0; i < leaves.size(); ++i)
                    if (wanted[i] || group.field->indivisible)
                        static_cast<void>(values[i].PutInto(*leaves[i].type, leaves[i].In(value), _layouts));
            };
            if (std::count(wanted.begin(), wanted.end(), true) > 0)
                group.Visit(StorageAt(live), Access::Write, write);
        }
    }

    void ChangeFields(Slot before, Slot after, Slot live)
    {
        // A new object's Transform has been copied to the last bit, which its Euler angles would not do.
        if (before == 0 && TypeAt(after).kind == ComponentType::Transform)
            return;
        // A new component is compared with itself as constructed, so that only what the file sets is set.
        const FieldLayout& layout = _layouts.OfComponent(TypeAt(after));
        std::vector<FieldValue> old;
        for (const LeafGroup& group : layout.groups)
            std::ranges::move(Read(before != 0 ? before : live, layout, group), std::back_inserter(old));
        CopyFields(after, live, [&](const Leaf& leaf, const FieldValue& value)
                   { return value != old[static_cast<std::size_t>(&leaf - layout.leaves.data())]; });
    }

    void NoteFileIds() const
    {
        IdMap& fileIds = SceneSet::OriginOf(*_scene).fileIds;
        ForEachLiveObject(
            [&](Node after, Node live)
            {
                if (DataOf(after).id != DataOf(live).id || fileIds.contains(DataOf(live).id))
                    fileIds[DataOf(live).id] = DataOf(after).id;
            });
    }

    void ChangeObject(Node after, Node live) const
    {
        const Node before = BeforeOf(after);
        if (!before)
            return;
        const auto change = [&](auto get, auto set)
        {
            if (const auto& value = std::invoke(get, after.GetObject()); value != std::invoke(get, before.GetObject()))
                std::invoke(set, live.GetObject(), value);
        };
        change(&GameObject::GetName, &GameObject::SetName);
        change(&GameObject::GetTag, &GameObject::SetTag);
        change(&GameObject::GetLayerIndex, &GameObject::SetLayerIndex);
        change(&GameObject::IsStatic, &GameObject::SetStatic);
        change(&GameObject::GetCheckFrustum, &GameObject::SetCheckFrustum);
        change(&GameObject::IsActiveSelf, &GameObject::SetActive);

        const Node parent = after.GetParent();
        const bool hasMoved =
            parent ? !BeforeOf(parent) || BeforeOf(parent) != before.GetParent() : before.Is(HasParent);
        if (hasMoved && (!parent || LiveOf(parent)))
            live.GetTransform()->SetParent(parent ? LiveOf(parent).GetTransform() : nullptr, false);
        // The game may have moved it elsewhere, and the bone is one of the file's parent.
        if ((hasMoved || Sockets::BoneOf(after) != Sockets::BoneOf(before)) && live.Is(HasParent) &&
            live.GetParent() == LiveOf(parent))
        {
            Sockets::SetBone(live, Sockets::BoneOf(after));
            if (live.Is(OnBone) && animationModule != nullptr)
                animationModule->PlaceSocket(live);
        }
    }

    void ChangeEnabled(Slot after, Slot live) const
    {
        const bool isEnabled = ComponentAt(after)->IsEnabled();
        if (const Slot before = _match.BeforeOf(after); before != 0 && ComponentAt(before)->IsEnabled() != isEnabled)
            ComponentAt(live)->SetEnabled(isEnabled);
    }

    /// By the parent's live slot; roots are under 0.
    std::unordered_map<Slot, std::vector<Node>> FamiliesOf(const ScratchScene& version) const
    {
        std::unordered_map<Slot, std::vector<Node>> families;
        for (const Node node : version.GetObjects())
            if (const Node live = LiveOf(node); live && live.GetParent() == LiveOf(node.GetParent()))
                families[live.GetLinks().parent].push_back(live);
        return families;
    }

    void PutSiblingsInOrder() const
    {
        auto old = FamiliesOf(*_before);
        for (const auto& [parent, children] : FamiliesOf(*_after))
            for (const Node child : children != old[parent] ? std::span<const Node>(children) : std::span<const Node>())
            {
                if (parent != 0)
                    child.GetTransform()->SetSiblingIndex(INT32_MAX);
                else
                    DataOf(child).rootOrder = _world->objects.NextRootOrder();
            }
    }

    WorldState* _world;
    const Scene* _scene;
    const ScratchScene* _before;
    const ScratchScene* _after;
    SceneMatch _match;
    LayoutCache _layouts;
    /// The tops of the new trees.
    std::vector<Node> _created;
};

/// As it was loaded. The scripts may have changed since, so a field that can no longer be read is passed over.
ScratchScene LoadOrigin(WorldState& world, const SceneOrigin& origin)
{
    Diagnostics ignored;
    ignored.countsErrors = false;
    return {world, origin.text, origin.fileName, origin.prefabs, ignored};
}

/// Null if it cannot be read, as while an editor replaces it.
std::shared_ptr<const std::string> TryToRead(const std::filesystem::path& file)
{
    try
    {
        return std::make_shared<const std::string>(ReadFile(file));
    }
    catch (const Error&)
    {
        return nullptr;
    }
}

bool HasChangedPrefab(const WorldState& world, const SceneOrigin& origin)
{
    const auto hasChanged = [&](const auto& prefab)
    {
        const auto text = TryToRead(world.rootFolder / prefab.first);
        return text && (!prefab.second || *text != *prefab.second);
    };
    return std::ranges::any_of(origin.prefabs, hasChanged);
}

bool PatchScene(WorldState& world, const Scene& scene)
{
    SceneOrigin& origin = SceneSet::OriginOf(scene);
    const auto text = origin.text ? TryToRead(origin.fileName) : nullptr;
    if (!text || (*text == *origin.text && !HasChangedPrefab(world, origin)))
        return false;
    Diagnostics diagnostics;
    const ScratchScene after(world, text, origin.fileName, {}, diagnostics);
    diagnostics.Flush();
    if (!after.IsLoaded())
        return false;
    const ScratchScene before = LoadOrigin(world, origin);
    if (!before.IsLoaded())
        throw Error("its last version no longer loads; restart the game");
    if (animationModule != nullptr)
        animationModule->ForgetProblems(world);
    origin.text = text;
    origin.prefabs = after.GetPrefabTexts();
    ScenePatcher(world, scene, before, after).ApplyChanges();
    return true;
}

bool Mentions(const SceneOrigin& origin, std::string_view name)
{
    const auto isIn = [&](const std::shared_ptr<const std::string>& text)
    { return text && text->find(name) != std::string::npos; };
    return isIn(origin.text) || std::ranges::any_of(origin.prefabs, isIn, &PrefabTexts::value_type::second);
}

/// Scripts' constructors and properties run in `work`.
void ForEachScene(WorldState& world, FunctionRef<void(const Scene&)> work)
{
    for (const Scene* scene : world.scenes.GetLoaded())
    {
        try
        {
            work(*scene);
        }
        catch (...)
        {
            Log::Error("cannot reload '{}': {}", SceneSet::OriginOf(*scene).fileName, DescribeException());
        }
    }
}

} // namespace

std::vector<std::string> PatchScenes(WorldState& world)
{
    world.owner.MakeCurrent();
    world.prefabs = nullptr;
    std::vector<std::string> patched;
    ForEachScene(world,
                 [&](const Scene& scene)
                 {
                     if (PatchScene(world, scene))
                         patched.push_back(SceneSet::OriginOf(scene).fileName);
                 });
    world.destruction.Finish();
    return patched;
}

void AddFromSceneFiles(WorldState& world, const Novelties& novelties)
{
    const auto add = [&](const Scene& scene)
    {
        const SceneOrigin& origin = SceneSet::OriginOf(scene);
        if (std::ranges::none_of(novelties.scripts, [&](const std::string& name) { return Mentions(origin, name); }) &&
            std::ranges::none_of(novelties.fields, [&](const auto& field) { return Mentions(origin, field.second); }))
            return;
        const ScratchScene file = LoadOrigin(world, origin);
        ScenePatcher(world, scene, file, file).Add(novelties);
    };
    ForEachScene(world, add);
}

} // namespace tenon::detail

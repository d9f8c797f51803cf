#include "AnimationModule.h"
#include "FieldCopier.h"
#include "Pose.h"
#include "PrefabTemplates.h"

#include <tenon/core/Error.h>
#include <tenon/scene/Lifetime.h>

namespace tenon
{
namespace detail
{
namespace
{

/// Copies a tree, asleep, and then its reflected fields.
class Cloner
{
public:
    explicit Cloner(WorldState& world) : _world(&world) {}

    Node Clone(Node original, std::uint16_t scene)
    {
        const Node root = CopyObject(original, scene);
        try
        {
            CopyTree(original, root, scene);
            std::ranges::sort(_copies);
            const auto copyOf = [this](Slot slot) { return CopyOf(slot); };
            for (const auto& [from, to] : _copies)
                if (EntryOf(from).pool != nullptr)
                    FieldCopier(copyOf).CopyAll(TypeAt(from), StorageAt(from), StorageAt(to));
        }
        catch (...)
        {
            _world->destruction.KillTree(root);
            throw;
        }
        return root;
    }

    /// The slot itself if it is outside the tree.
    Slot CopyOf(Slot original) const
    {
        const auto found = std::ranges::lower_bound(_copies, original, {}, &std::pair<Slot, Slot>::first);
        return found != _copies.end() && found->first == original ? found->second : original;
    }

private:
    Node CopyObject(Node from, std::uint16_t scene)
    {
        const Node to = _world->objects.CreateCopy(from, scene);
        DataOf(to).tag = DataOf(from).tag;
        return to;
    }

    void CopyTree(Node original, Node root, std::uint16_t scene)
    {
        CopyComponents(original, root);
        Node previous = original;
        Node previousCopy = root;
        for (Node node = NextDescendant(original, original, true); node; node = NextDescendant(original, node, true))
        {
            for (; previous != node.GetParent(); previous = previous.GetParent())
                previousCopy = previousCopy.GetParent();
            const Node copy = CopyObject(node, scene);
            _world->hierarchy.Link(copy, previousCopy);
            CopyComponents(node, copy);
            previous = node;
            previousCopy = copy;
        }
    }

    void CopyComponents(Node from, Node to)
    {
        _copies.emplace_back(from.GetSlot(), to.GetSlot());
        for (const Slot slot : ComponentChain(from))
        {
            const Slot copy = _world->components.Attach(to, TypeAt(slot));
            SlotState(copy).Set(Enabled, SlotState(slot).Is(Enabled));
            _copies.emplace_back(slot, copy);
        }
    }

    WorldState* _world;
    /// Original and copy.
    std::vector<std::pair<Slot, Slot>> _copies;
};

/// Empty for none. Throws if it cannot be used.
Node ParentIn(const WorldState& world, const Placement& placement, std::string_view name)
{
    const Node parent = placement.parent != nullptr ? Node::Of(placement.parent) : Node{};
    if (parent && (!placement.parent->IsValid() || &parent.GetWorld() != &world))
        throw Error(fmt::format("cannot instantiate '{}' under '{}', which was destroyed or is in another world", name,
                                placement.parent->GetName()));
    return parent;
}

std::uint16_t SceneUnder(const WorldState& world, Node parent)
{
    return parent ? DataOf(parent).scene : world.scenes.GetActiveIndex();
}

void PlaceAndWake(Node copy, Node parent, const Placement& placement)
{
    if (parent)
        copy.GetWorld().hierarchy.Link(copy, parent);
    if (!copy.GetWorld().sockets.IsEmpty())
        PlaceSockets(copy);
    if (placement.hasPose)
    {
        copy.GetTransform()->SetPosition(placement.position);
        copy.GetTransform()->SetRotation(placement.rotation);
    }
    copy.GetWorld().lifecycle.SyncTrees({&copy, 1});
}

} // namespace

Component* InstantiateComponent(const Component* original, const Placement& placement)
{
    if (original == nullptr || !original->IsValid())
        throw Error(original == nullptr
                        ? "cannot instantiate null"
                        : fmt::format("cannot instantiate '{}': it was destroyed", original->GetName()));
    const Node source = Node::Of(original->GetTransform());
    WorldState& world = source.GetWorld();
    const Node parent = ParentIn(world, placement, DataOf(source).name);
    if (world.parallel.Queue([=] { InstantiateComponent(original, placement); }))
        return nullptr;

    Cloner cloner(world);
    const Node copy = cloner.Clone(source, SceneUnder(world, parent));
    if (parent != source.GetParent())
        LeaveBone(copy, !parent);
    if (!parent && source.Is(HasParent))
        ChangeParentSpace(copy, source.GetParent(), {});
    PlaceAndWake(copy, parent, placement);
    return ComponentAt(cloner.CopyOf(ComponentAccess::GetSlot(*original)));
}

namespace
{

GameObject* InstantiateObject(const GameObject* original, const Placement& placement)
{
    const Component* copy = InstantiateComponent(original != nullptr ? original->GetTransform() : nullptr, placement);
    return copy != nullptr ? copy->GetGameObject() : nullptr;
}

GameObject* InstantiatePrefab(const AssetRef<Prefab>& prefab, const Placement& placement)
{
    if (prefab.IsEmpty())
        throw Error("cannot instantiate a prefab: the reference is empty");
    WorldState& world = WorldState::Current();
    const Node parent = ParentIn(world, placement, prefab.GetPath());
    if (world.parallel.Queue([=] { InstantiatePrefab(prefab, placement); }))
        return nullptr;
    if (!world.prefabs)
        world.prefabs = std::make_shared<PrefabTemplates>(world);
    const Node copy = world.prefabs->Copy(HandleOf(prefab), SceneUnder(world, parent));
    if (!copy)
        return nullptr;
    PlaceAndWake(copy, parent, placement);
    return copy.GetObject();
}

} // namespace
} // namespace detail

GameObject* Instantiate(const AssetRef<Prefab>& prefab, Transform* parent)
{
    return detail::InstantiatePrefab(prefab, parent);
}

GameObject* Instantiate(const AssetRef<Prefab>& prefab, const Vec3& position, const Quat& rotation, Transform* parent)
{
    return detail::InstantiatePrefab(prefab, {position, rotation, parent});
}

GameObject* Instantiate(const GameObject* original, Transform* parent)
{
    return detail::InstantiateObject(original, parent);
}

GameObject* Instantiate(const GameObject* original, const Vec3& position, const Quat& rotation, Transform* parent)
{
    return detail::InstantiateObject(original, {position, rotation, parent});
}

} // namespace tenon

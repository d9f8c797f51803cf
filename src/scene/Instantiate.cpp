#include "Pose.h"
#include "WorldState.h"

#include <tenon/core/Error.h>
#include <tenon/scene/Lifetime.h>

#include <cstring>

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
            for (const auto& [from, to] : _copies)
                if (EntryOf(from).pool != nullptr)
                    CopyFields(TypeAt(from), StorageAt(from), StorageAt(to));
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
        const Node to = _world->objects.Create(DataOf(from).name, scene);
        ObjectData& data = DataOf(to);
        data.tag = DataOf(from).tag;
        data.activeSelf = DataOf(from).activeSelf;
        to.GetDrawFlags() = from.GetDrawFlags();
        // Not through reflection, whose Euler angles would round the rotation.
        to.page->positions[to.lane] = from.page->positions[from.lane];
        to.page->rotations[to.lane] = from.page->rotations[from.lane];
        to.page->scales[to.lane] = from.page->scales[from.lane];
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

    void CopyFields(const TypeDescription& type, void* from, void* to) const
    {
        for (const FieldInfo& field : type.fields)
            field.Visit(from, Access::Read, [&](void* source)
                        { field.Visit(to, Access::Write, [&](void* copy) { CopyValue(*field.type, source, copy); }); });
    }

    void CopyValue(const ValueType& type, void* from, void* to) const
    {
        switch (type.kind)
        {
        case ValueKind::String: *static_cast<std::string*>(to) = *static_cast<std::string*>(from); break;
        case ValueKind::Asset: *static_cast<AssetHandle*>(to) = *static_cast<AssetHandle*>(from); break;
        case ValueKind::Reference: type.setTarget(to, Remap(type.getTarget(from))); break;
        case ValueKind::Event:
        case ValueKind::Struct: CopyFields(type.members(), from, to); break;
        case ValueKind::List:
            type.resize(to, type.count(from));
            for (std::size_t i = 0; i < type.count(from); ++i)
                type.visitItem(from, i, Access::Read,
                               [&](void* source)
                               {
                                   type.visitItem(to, i, Access::Write,
                                                  [&](void* copy) { CopyValue(type.item(), source, copy); });
                               });
            break;
        default: std::memcpy(to, from, type.size);
        }
    }

    Object* Remap(Object* target) const
    {
        if (const auto* object = dynamic_cast<GameObject*>(target))
            return Node::At(CopyOf(Node::Of(object).GetSlot())).GetObject();
        const auto* component = static_cast<Component*>(target);
        return component != nullptr ? ComponentAt(CopyOf(ComponentAccess::GetSlot(*component))) : nullptr;
    }

    WorldState* _world;
    /// Original and copy.
    std::vector<std::pair<Slot, Slot>> _copies;
};

} // namespace

Component* InstantiateComponent(const Component* original, const Placement& placement)
{
    if (original == nullptr || !original->IsValid())
        throw Error(original == nullptr
                        ? "cannot instantiate null"
                        : fmt::format("cannot instantiate '{}': it was destroyed", original->GetName()));
    const Node source = Node::Of(original->GetTransform());
    const Node parent = placement.parent != nullptr ? Node::Of(placement.parent) : Node{};
    WorldState& world = source.GetWorld();
    if (parent && (!placement.parent->IsValid() || &parent.GetWorld() != &world))
        throw Error(fmt::format("cannot instantiate '{}' under '{}', which was destroyed or is in another world",
                                original->GetName(), placement.parent->GetName()));
    if (world.parallel.Queue([=] { InstantiateComponent(original, placement); }))
        return nullptr;

    Cloner cloner(world);
    const Node copy = cloner.Clone(source, parent ? DataOf(parent).scene : world.scenes.GetActiveIndex());
    if (parent)
        world.hierarchy.Link(copy, parent);
    else if (source.Is(HasParent))
        ChangeParentSpace(copy, source.GetParent(), {});
    if (placement.hasPose)
    {
        copy.GetTransform()->SetPosition(placement.position);
        copy.GetTransform()->SetRotation(placement.rotation);
    }
    world.lifecycle.SyncTrees({&copy, 1});
    return ComponentAt(cloner.CopyOf(ComponentAccess::GetSlot(*original)));
}

namespace
{

GameObject* InstantiateObject(const GameObject* original, const Placement& placement)
{
    const Component* copy = InstantiateComponent(original != nullptr ? original->GetTransform() : nullptr, placement);
    return copy != nullptr ? copy->GetGameObject() : nullptr;
}

} // namespace
} // namespace detail

GameObject* Instantiate(const GameObject* original, Transform* parent)
{
    return detail::InstantiateObject(original, parent);
}

GameObject* Instantiate(const GameObject* original, const Vec3& position, const Quat& rotation, Transform* parent)
{
    return detail::InstantiateObject(original, {position, rotation, parent});
}

} // namespace tenon

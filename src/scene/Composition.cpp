#include "Composition.h"

#include <tenon/core/Error.h>

namespace tenon
{
namespace detail
{
namespace
{

/// By a component other than `except`.
bool IsMet(Node node, const Requirement& requirement, Slot except = 0)
{
    for (Slot slot = node.GetSlot(); slot != 0; slot = RecordOf(slot).next)
        if (slot != except && requirement.isMetBy(*ComponentAt(slot)))
            return true;
    return false;
}

bool HasRoomFor(Node node, const ComponentInfo& type)
{
    return node.GetObject()->GetFixedComponent(type.kind) == nullptr;
}

/// The component that could not do without this one, or 0.
Slot FindDependent(Node node, Slot needed)
{
    for (const Slot slot : ComponentChain(node))
        for (const Requirement& requirement : TypeAt(slot).requirements)
            if (slot != needed && requirement.isMetBy(*ComponentAt(needed)) && !IsMet(node, requirement, needed))
                return slot;
    return 0;
}

/// The slot and those after it.
std::vector<Slot> ChainFrom(Slot slot)
{
    std::vector<Slot> slots;
    for (; slot != 0; slot = RecordOf(slot).next)
        slots.push_back(slot);
    return slots;
}

/// Either all are added and woken, the required ones first, or none is.
bool CompleteWithRequirements(Node node, Slot added)
{
    WorldState& world = node.GetWorld();
    const auto takeBack = [&]
    {
        for (const Slot slot : ChainFrom(added))
            world.destruction.KillComponent(slot);
    };
    try
    {
        if (const Requirement* unmet = AttachRequirements(node, added))
        {
            Log::Error("cannot add to '{}': {}", DataOf(node).name, DescribeUnmet(TypeAt(added), *unmet));
            takeBack();
            return false;
        }
    }
    catch (...)
    {
        takeBack();
        throw;
    }
    const std::vector<Slot> slots = ChainFrom(added);
    for (auto slot = slots.rbegin(); slot != slots.rend(); ++slot)
        world.lifecycle.Sync(*slot, node);
    return true;
}

} // namespace

const Requirement* AttachRequirements(Node node, Slot slot)
{
    for (const Requirement& requirement : TypeAt(slot).requirements)
    {
        if (IsMet(node, requirement))
            continue;
        if (requirement.supply == nullptr || !HasRoomFor(node, requirement.supply()))
            return &requirement;
        const Slot supplied = node.GetWorld().components.Attach(node, requirement.supply());
        if (const Requirement* unmet = AttachRequirements(node, supplied))
            return unmet;
    }
    return nullptr;
}

std::string DescribeUnmet(const ComponentInfo& type, const Requirement& requirement)
{
    return fmt::format("{} requires a {}, which cannot be added for it; add one first", type.name,
                       NameOfType(*requirement.cppType));
}

Component* AddComponent(GameObject& object, const ComponentInfo& type)
{
    const Node node = Node::Of(&object);
    WorldState& world = node.GetWorld();
    if (world.parallel.Queue([&] { AddComponent(object, type); }))
        return nullptr;
    if (!object.IsValid() || !HasRoomFor(node, type)) [[unlikely]]
    {
        Log::Error("cannot add a {} to '{}': {}", type.name, object.GetName(),
                   object.IsValid() ? "it already has a " + object.GetFixedComponent(type.kind)->GetTypeName() +
                                          ", and has one slot for each built-in kind"
                                    : "it was destroyed");
        return nullptr;
    }

    const Slot slot = world.components.Attach(node, type);
    if (type.requirements.empty())
        world.lifecycle.Sync(slot, node);
    else if (!CompleteWithRequirements(node, slot))
        return nullptr;
    return ComponentAt(slot);
}

const ComponentInfo& GetBuiltinType(const std::type_info& cppType)
{
    if (const ComponentInfo* type = FindComponentType(cppType))
        return *type;
    throw Error(
        fmt::format("{} is not a built-in component; a script derives from MonoBehaviour", NameOfType(cppType)));
}

} // namespace detail

Component* GameObject::AddComponent(std::string_view typeName)
{
    return ComponentFactory::GetInstance().CreateComponent(typeName, *this);
}

bool GameObject::RemoveComponent(Component* component)
{
    if (component == nullptr || !component->IsValid())
        return false;
    detail::WorldState& world = GetNode().GetWorld();
    if (world.parallel.Queue([this, component] { RemoveComponent(component); }))
        return true;

    const auto refuse = [&](std::string_view reason)
    {
        Log::Error("cannot remove the {} from '{}': {}", component->GetTypeName(), GetName(), reason);
        return false;
    };
    const detail::Slot slot = detail::ComponentAccess::GetSlot(*component);
    if (component->GetGameObject() != this)
        return refuse(fmt::format("it is on '{}'", component->GetName()));
    if (component == GetTransform())
        return refuse("every object has one; destroy the object instead");
    if (const detail::Slot dependent = detail::FindDependent(GetNode(), slot))
        return refuse(fmt::format("{} requires it; remove that first", detail::TypeAt(dependent).name));
    world.destruction.KillComponent(slot);
    return true;
}

} // namespace tenon

#include "WorldState.h"

#include <tenon/core/Error.h>
#include <tenon/scene/MonoBehaviour.h>

namespace tenon
{

namespace
{

detail::Slot SlotOf(const Component& component)
{
    const detail::Slot slot = detail::ComponentAccess::GetSlot(component);
    if (slot == 0)
        throw Error("a component cannot ask about itself in its constructor; do that in Awake");
    return slot;
}

} // namespace

ComponentType Component::GetType() const
{
    return detail::TypeAt(SlotOf(*this)).kind;
}

const std::string& Component::GetTypeName() const
{
    return detail::TypeAt(SlotOf(*this)).name;
}

bool Component::IsEnabled() const
{
    return detail::SlotState(SlotOf(*this)).Is(detail::Enabled);
}

bool Component::IsActiveAndEnabled() const
{
    return IsValid() && IsEnabled() && GetGameObject()->IsActiveInHierarchy();
}

void Component::SetEnabled(bool enabled)
{
    const bool isTransform = GetType() == ComponentType::Transform;
    detail::WorldState& world = detail::WorldState::Of(*this);
    if (world.parallel.Queue([this, enabled] { SetEnabled(enabled); }))
        return;
    if (!isTransform)
    {
        detail::SlotState(_tenonSlot).Set(detail::Enabled, enabled);
        world.lifecycle.Sync(_tenonSlot, detail::Node::Of(_tenonTransform));
    }
    else if (!enabled)
        Log::Error("cannot disable the Transform of '{}'; deactivate the object instead", GetName());
}

ObjectId Component::ReadObjectId() const
{
    return detail::WorldState::Of(*this).components.GetId(SlotOf(*this));
}

const std::string& Component::ReadObjectName() const
{
    return GetGameObject()->GetName();
}

void MonoBehaviour::FinalUpdate() {}

void detail::CheckDeadRef(const std::type_info& target, Slot slot, std::uint32_t generation)
{
    if (slot != 0 && RecordOf(slot).generation == (generation & ~1U) &&
        NodeOf(slot).GetWorld().destruction.IsInFarewell())
        return;
    throw Error(fmt::format("this Ref<{}> {}; test it with `if (ref)` before use", NameOfType(target),
                            slot != 0 ? "refers to something that was destroyed" : "is not set"));
}

} // namespace tenon

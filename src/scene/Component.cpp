#include "WorldState.h"

#include <tenon/core/Error.h>
#include <tenon/scene/MonoBehaviour.h>

namespace tenon
{

ComponentType Component::GetType() const
{
    return detail::TypeAt(_tenonSlot).kind;
}

const std::string& Component::GetTypeName() const
{
    return detail::TypeAt(_tenonSlot).name;
}

bool Component::IsEnabled() const
{
    return detail::SlotState(_tenonSlot).Is(detail::Enabled);
}

bool Component::IsActiveAndEnabled() const
{
    return IsValid() && IsEnabled() && GetGameObject()->IsActiveInHierarchy();
}

void Component::SetEnabled(bool enabled)
{
    if (_tenonSlot == 0)
        throw Error("a component has no object yet in its constructor; call SetEnabled in Awake");
    detail::WorldState& world = detail::WorldState::Of(*this);
    if (world.parallel.Queue([this, enabled] { SetEnabled(enabled); }))
        return;
    if (GetType() != ComponentType::Transform)
    {
        detail::SlotState(_tenonSlot).Set(detail::Enabled, enabled);
        world.lifecycle.Sync(_tenonSlot, detail::Node::Of(_tenonTransform));
    }
    else if (!enabled)
        Log::Error("cannot disable the Transform of '{}'; deactivate the object instead", GetName());
}

ObjectId Component::ReadObjectId() const
{
    return detail::WorldState::Of(*this).components.GetId(_tenonSlot);
}

const std::string& Component::ReadObjectName() const
{
    return GetGameObject()->GetName();
}

void MonoBehaviour::FinalUpdate() {}

void detail::ThrowDeadRef(const std::type_info& target, bool wasSet)
{
    throw Error(fmt::format("this Ref<{}> {}; test it with `if (ref)` before use", NameOfType(target),
                            wasSet ? "refers to something that was destroyed" : "is not set"));
}

} // namespace tenon

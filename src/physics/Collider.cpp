#include <tenon/physics/Collider.h>

#include "PhysicsWorld.h"
#include "ValueLimits.h"

namespace tenon
{

using detail::PhysicsWorld;

Collider::Collider() = default;

Collider::~Collider()
{
    // OnDisable is skipped when hooks are nested too deep.
    if (_state)
        PhysicsWorld::Of(*this).Remove(std::move(_state), false);
}

void Collider::Reflect(TypeBuilder<Collider>& type)
{
    type.RunInEditMode();
    AnnouncedField<&Collider::_isTrigger>(type, "isTrigger").Tooltip("Stops nothing, and reports what overlaps it");
    detail::FrictionLimits.Bound(AnnouncedField<&Collider::_friction>(type, "friction"));
    AnnouncedField<&Collider::_frictionCombine>(type, "frictionCombine");
    detail::ShareLimits.Bound(AnnouncedField<&Collider::_bounciness>(type, "bounciness"));
    AnnouncedField<&Collider::_bounceCombine>(type, "bounceCombine");
}

void Collider::SetFriction(float friction)
{
    if (detail::FrictionLimits.Accept(*this, "friction", friction))
        Change(_friction, friction);
}

void Collider::SetBounciness(float bounciness)
{
    if (detail::ShareLimits.Accept(*this, "bounciness", bounciness))
        Change(_bounciness, bounciness);
}

Rigidbody* Collider::GetAttachedRigidbody() const
{
    const detail::BodyState* body = detail::FindBodyOf(*this);
    return body != nullptr ? body->rigidbody : nullptr;
}

Bounds Collider::GetBounds() const
{
    if (!_state)
        return {};
    PhysicsWorld::Of(*this).SyncUnlessParallel();
    if (!_state->shape.geometry)
        return {};
    const detail::Box box = detail::BoundsOf(*_state->shape.geometry, _state->GetPose());
    return {detail::ToVec3(box.low), detail::ToVec3(box.high)};
}

void Collider::OnEnable()
{
    if (!_state)
        _state = PhysicsWorld::Of(*this).Add(*this);
}

void Collider::OnDisable()
{
    if (_state)
        PhysicsWorld::Of(*this).Remove(std::move(_state), true);
}

void Collider::AnnounceChange()
{
    if (_state && !detail::WorldState::Of(*this).parallel.Queue([this] { AnnounceChange(); }))
        PhysicsWorld::Of(*this).Outdate(*_state);
}

} // namespace tenon

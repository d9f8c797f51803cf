#include <tenon/physics/CharacterController.h>

#include "Builtins.h"
#include "PhysicsAccess.h"
#include "PhysicsWorld.h"
#include "ValueLimits.h"
#include "contacts/PhysicsHooks.h"
#include "queries/CharacterMove.h"

namespace tenon
{
namespace
{

using detail::CharacterMove;
using detail::PhysicsAccess;
using detail::ToBullet;
using detail::ToVec3;

[[maybe_unused]] const auto& CharacterControllerRegistration = detail::RegisterBuiltin<CharacterController>();

/// How far a point fixed to the ground has gone since it was at `before`, less what is only rounding.
Vec3 DriftOf(const Collider& ground, const Vec3& place, const Vec3& before)
{
    const Vec3 drift = ground.GetTransform()->TransformCoord(place) - before;
    const float rounding = 5e-7f * (1 + before.Length() + ground.GetTransform()->GetPosition().Length());
    return detail::OffsetLimits.Hold(drift) && drift.Length() > rounding ? drift : Vec3::Zero;
}

void ReportHits(const CharacterController& character, const std::vector<CharacterMove::Obstacle>& obstacles)
{
    // A move made from this hook does not call it again, which would have no end.
    thread_local bool isReporting = false;
    constexpr detail::Hook Hook = detail::Hook::OnControllerColliderHit;
    const auto node = detail::Node::Of(character.GetTransform());
    if (isReporting || !detail::HasHooks(node, BitOf(Hook)))
        return;
    std::vector<ControllerColliderHit> hits;
    hits.reserve(obstacles.size());
    for (const CharacterMove::Obstacle& obstacle : obstacles)
        hits.push_back(
            {obstacle.collider->collider, ToVec3(obstacle.point), ToVec3(obstacle.normal), ToVec3(obstacle.direction)});
    isReporting = true;
    for (const ControllerColliderHit& hit : hits)
        if (hit.collider->IsValid())
            CallHook(node, Hook, [&](MonoBehaviour& script) { script.OnControllerColliderHit(hit); });
    isReporting = false;
}

} // namespace

void CharacterController::Reflect(TypeBuilder<CharacterController>& type)
{
    detail::LengthLimits.Bound(AnnouncedField<&CharacterController::_radius>(type, "radius"));
    detail::LengthLimits.Bound(AnnouncedField<&CharacterController::_height>(type, "height"))
        .Tooltip("From tip to tip");
    detail::OffsetLimits.Bound(AnnouncedField<&CharacterController::_center>(type, "center"));
    detail::SlopeLimits.Bound(AnnouncedField<&CharacterController::_slopeLimit>(type, "slopeLimit"))
        .Tooltip("The steepest that it climbs, in degrees");
    detail::LengthLimits.Bound(AnnouncedField<&CharacterController::_stepOffset>(type, "stepOffset"))
        .Tooltip("The highest step that it climbs");
    detail::SkinLimits.Bound(AnnouncedField<&CharacterController::_skinWidth>(type, "skinWidth"))
        .Tooltip("The gap that it keeps from everything");
}

CollisionFlags CharacterController::Move(const Vec3& motion)
{
    detail::WorldState& world = detail::WorldState::Of(*this);
    if (world.parallel.Queue([this, motion] { Move(motion); }))
        return _flags;
    const detail::ColliderState* capsule = PhysicsAccess::StateOf(this);
    if (capsule == nullptr)
        detail::ReportField(*this, "enabled", "is off, or its object is inactive, so it cannot move");
    if (capsule == nullptr || !detail::OffsetLimits.Accept(*this, "Move's motion", motion))
        return {};
    detail::Dynamics& dynamics = detail::PhysicsWorld::Of(world).Sync();
    if (!capsule->actor)
        return {};

    if (const detail::BodyState* body = PhysicsAccess::BodyAt(detail::Node::Of(GetTransform()));
        body != nullptr && !body->isKinematic)
        detail::ReportField(
            *body->rigidbody, "isKinematic",
            "is off, so the body drags its CharacterController through the ground; turn it on, or remove the body");

    Transform& transform = *GetTransform();
    const Vec3 position = transform.GetPosition();
    CharacterMove move(dynamics, *this, *capsule);
    const btVector3 start = move.GetOutcome().position;
    // One that was put elsewhere meanwhile, by a script or by its parent, is not carried as well.
    if (_ground && position == _lastPosition)
        move.Ride(ToBullet(DriftOf(*_ground, _placeOnGround, position)), PhysicsAccess::StateOf(_ground.Get()));
    move.Escape();
    const btVector3 setOff = move.GetOutcome().position;
    move.Walk(ToBullet(motion), _ground ? std::optional<double>(_groundDepth) : std::nullopt);

    const CharacterMove::Outcome& outcome = move.GetOutcome();
    if (outcome.position != start)
        transform.SetPosition(ToVec3(ToBullet(position) + outcome.position - start));
    _lastPosition = transform.GetPosition();
    _velocity = world.clock.deltaTime > 0 ? ToVec3((outcome.position - setOff) / world.clock.deltaTime) : Vec3::Zero;
    _flags = outcome.flags;
    _ground = outcome.ground ? outcome.ground->collider->collider : nullptr;
    if (outcome.ground)
    {
        _placeOnGround = _ground->GetTransform()->InverseTransformCoord(_lastPosition);
        _groundDepth = static_cast<float>(outcome.position.y() - outcome.ground->point.y());
        _fallVelocity = Vec3::Zero;
    }
    ReportHits(*this, outcome.obstacles);
    return outcome.flags;
}

bool CharacterController::SimpleMove(const Vec3& velocity)
{
    detail::WorldState& world = detail::WorldState::Of(*this);
    if (world.parallel.Queue([this, velocity] { SimpleMove(velocity); }))
        return IsGrounded();
    if (!detail::OffsetLimits.Accept(*this, "SimpleMove's velocity", velocity))
        return false;
    _fallVelocity += detail::PhysicsWorld::Of(world).GetGravity() * world.clock.deltaTime;
    return Move((Vec3{velocity.x, 0, velocity.z} + _fallVelocity) * world.clock.deltaTime).below;
}

void CharacterController::SetRadius(float radius)
{
    if (detail::LengthLimits.Accept(*this, "radius", radius))
        Change(_radius, radius);
}

void CharacterController::SetHeight(float height)
{
    if (detail::LengthLimits.Accept(*this, "height", height))
        Change(_height, height);
}

void CharacterController::SetCenter(const Vec3& center)
{
    if (detail::OffsetLimits.Accept(*this, "center", center))
        Change(_center, center);
}

void CharacterController::SetSlopeLimit(float degrees)
{
    if (detail::SlopeLimits.Accept(*this, "slopeLimit", degrees))
        Change(_slopeLimit, degrees);
}

void CharacterController::SetStepOffset(float metres)
{
    if (detail::LengthLimits.Accept(*this, "stepOffset", metres))
        Change(_stepOffset, metres);
}

void CharacterController::SetSkinWidth(float metres)
{
    if (detail::SkinLimits.Accept(*this, "skinWidth", metres))
        Change(_skinWidth, metres);
}

} // namespace tenon

#pragma once

#include "ColliderState.h"
#include "Dynamics.h"

#include <tenon/physics/Rigidbody.h>

namespace tenon::detail
{

/// An enabled Rigidbody, as the simulation has it. Poses are those of its object, not of its centre of mass.
struct BodyState
{
    explicit BodyState(Rigidbody& owner);

    btTransform GetPose() const;
    /// Whether its Transform is shown between two steps.
    bool IsGliding() const { return interpolates && isMoving && !hasProblem; }
    btTransform GetShownPose() const { return IsGliding() ? ToBullet(shownPosition, shownRotation) : GetPose(); }

    /// Takes the actor out of the world, and keeps its motion in another.
    void Withdraw(Dynamics& dynamics);
    /// Gives a withdrawn actor its colliders, and puts it into the world if it is dynamic.
    void Build(Dynamics& dynamics, const btVector3& gravity);
    /// The fields that need no new actor.
    void ApplyFields(const btVector3& gravity);

    void Halt();
    /// Makes the same change to its pose and to what it glides from.
    void Teleport(Dynamics& dynamics, FunctionRef<void(btTransform&)> change);
    /// Brings along the colliders that have actors of their own.
    void CarryColliders(Dynamics& dynamics);
    /// For a kinematic body: gives it the velocity that reaches its target, and then puts it there.
    void SetOff(Dynamics& dynamics, double seconds);
    void Arrive(Dynamics& dynamics);

    /// Writes to the Transform.
    void Show(const btTransform& pose);
    /// Teleports it by whatever a script has written to the Transform since.
    void FollowTransform(Dynamics& dynamics);

    /// Never null. A kinematic body's is in no world, and only holds its pose and velocity.
    std::unique_ptr<Actor> actor = std::make_unique<Actor>();
    Rigidbody* const rigidbody;
    const Node node;
    bool isKinematic = false;
    bool isContinuous = false;
    bool interpolates = false;
    bool isOutdated = false;
    bool hasProblem = false;
    /// Whether the last step moved it.
    bool isMoving = false;
    /// Whether the object is at the centre of mass and along its axes, as most are.
    bool isCentered = true;
    Vec3 shownPosition;
    Quat shownRotation;
    /// Those with geometry, in the order of their serials.
    std::vector<ColliderState*> colliders;
    /// Before the last step.
    btTransform previousPose = btTransform::getIdentity();
    /// The centre of mass and the principal axes, in the object's space.
    btTransform massFrame = btTransform::getIdentity();
    btVector3 inertiaPerKilogram{1, 1, 1};
    std::optional<btTransform> target;
    /// Where a dynamic body was before MovePosition or MoveRotation in this step, and so glides from.
    std::optional<btTransform> movedFrom;
    /// The actor's shape, unless that is a single collider's.
    std::unique_ptr<btCollisionShape> ownShape;
    /// Its place in the world's list.
    std::size_t index = 0;

private:
    void ShapeActor();
};

} // namespace tenon::detail

#include "BodyState.h"

#include "MovedObjects.h"
#include "Tuning.h"
#include "ValueLimits.h"

#include <algorithm>

namespace tenon::detail
{
namespace
{

btVector3 FreedomOf(const Axes& frozen)
{
    return {frozen.x ? 0.0 : 1.0, frozen.y ? 0.0 : 1.0, frozen.z ? 0.0 : 1.0};
}

void SetVelocityBetween(Actor& actor, const btTransform& from, const btTransform& to, double seconds)
{
    btVector3 linear;
    btVector3 angular;
    btTransformUtil::calculateVelocity(from, to, seconds, linear, angular);
    actor.setLinearVelocity(linear);
    actor.setAngularVelocity(angular);
    actor.velocityBeforeStep = linear;
}

} // namespace

BodyState::BodyState(Rigidbody& owner)
    : rigidbody(&owner), node(Node::Of(owner.GetTransform())), isKinematic(owner.IsKinematic())
{
    actor->role = Actor::Role::Dynamic;
    actor->isMobile = true;
    actor->body = this;
    Tune(*actor);
}

btTransform BodyState::GetPose() const
{
    return isCentered ? actor->getWorldTransform() : actor->getWorldTransform() * massFrame.inverse();
}

void BodyState::Withdraw(Dynamics& dynamics)
{
    if (!actor->IsInWorld())
        return;
    auto heir = std::make_unique<Actor>(*actor);
    heir->setBroadphaseHandle(nullptr);
    heir->setWorldArrayIndex(-1);
    heir->parts.clear();
    dynamics.Retire(std::exchange(actor, std::move(heir)));
}

void BodyState::Build(Dynamics& dynamics, const btVector3& gravity)
{
    std::ranges::sort(colliders, {}, &ColliderState::serial);
    actor->layers = actor->collidesWith = 0;
    actor->parts.clear();
    for (ColliderState* collider : colliders)
        if (collider->IsMerged())
        {
            actor->parts.push_back(collider);
            actor->layers |= 1U << collider->placement.layer;
            actor->collidesWith |= collider->collidesWith;
        }
    const btTransform pose = GetPose();
    ShapeActor();
    isCentered = massFrame == btTransform::getIdentity();
    actor->setCenterOfMassTransform(pose * massFrame);
    ApplyFields(gravity);
    if (!isKinematic && !hasProblem)
        dynamics.Add(*actor);
}

void BodyState::ShapeActor()
{
    const std::vector<ColliderState*>& parts = actor->parts;
    ownShape.reset();
    if (parts.empty())
    {
        massFrame.setIdentity();
        inertiaPerKilogram = Uniform(1);
        ownShape = std::make_unique<btSphereShape>(0.0);
    }
    else if (parts.size() == 1)
    {
        massFrame = parts[0]->GetLocalPose();
        parts[0]->shape.geometry->calculateLocalInertia(1, inertiaPerKilogram);
    }
    else
    {
        auto compound = std::make_unique<btCompoundShape>();
        std::vector<double> volumes;
        double total = 0;
        for (const ColliderState* part : parts)
        {
            compound->addChildShape(part->GetLocalPose(), part->shape.geometry.get());
            total += volumes.emplace_back(part->shape.volume);
        }
        compound->calculatePrincipalAxisTransform(volumes.data(), massFrame, inertiaPerKilogram);
        inertiaPerKilogram /= total;
        for (int i = 0; i < compound->getNumChildShapes(); ++i)
            compound->updateChildTransform(i, massFrame.inverseTimes(compound->getChildTransform(i)), false);
        compound->recalculateLocalAabb();
        ownShape = std::move(compound);
    }
    actor->setCollisionShape(ownShape ? ownShape.get() : parts[0]->shape.geometry.get());
}

void BodyState::ApplyFields(const btVector3& gravity)
{
    const double mass = MassLimits.Nearest(rigidbody->GetMass());
    actor->setMassProps(mass, inertiaPerKilogram * mass);
    actor->updateInertiaTensor();
    actor->setGravity(rigidbody->GetUseGravity() ? gravity : Uniform(0));
    actor->setLinearFactor(FreedomOf(rigidbody->GetFreezePosition()));
    actor->setAngularFactor(FreedomOf(rigidbody->GetFreezeRotation()));
    if (!isKinematic)
    {
        actor->setLinearVelocity(actor->getLinearVelocity() * actor->getLinearFactor());
        actor->setAngularVelocity(actor->getAngularVelocity() * actor->getAngularFactor());
    }
    actor->drag = DragLimits.Nearest(rigidbody->GetDrag());
    actor->angularDrag = DragLimits.Nearest(rigidbody->GetAngularDrag());
    actor->activate();
    isContinuous = rigidbody->IsContinuous();
    if (!interpolates)
        previousPose = GetPose();
    interpolates = rigidbody->GetInterpolate();
}

void BodyState::Halt()
{
    actor->clearForces();
    actor->setLinearVelocity(Uniform(0));
    actor->setAngularVelocity(Uniform(0));
}

void BodyState::Teleport(Dynamics& dynamics, FunctionRef<void(btTransform&)> change)
{
    btTransform pose = GetPose();
    change(pose);
    change(previousPose);
    if (movedFrom)
        change(*movedFrom);
    dynamics.Place(*actor, pose * massFrame);
    CarryColliders(dynamics);
}

void BodyState::CarryColliders(Dynamics& dynamics)
{
    for (const ColliderState* collider : colliders)
        if (collider->actor)
            dynamics.Place(*collider->actor, collider->GetPose());
}

// It stays where it was during the step, so that what it pushes gets its speed, and no overlap to escape from as well.
void BodyState::SetOff(Dynamics& dynamics, double seconds)
{
    previousPose = GetPose();
    if (!target && !isMoving)
        return;
    const btTransform goal = target.value_or(previousPose);
    SetVelocityBetween(*actor, previousPose, goal, seconds);
    for (const ColliderState* collider : colliders)
        if (collider->actor && collider->actor->IsInWorld())
        {
            const btTransform local = collider->GetLocalPose();
            SetVelocityBetween(*collider->actor, previousPose * local, goal * local, seconds);
            dynamics.WakeAround(*collider->actor);
        }
}

void BodyState::Arrive(Dynamics& dynamics)
{
    isMoving = target.has_value();
    if (!isMoving)
        return;
    actor->setCenterOfMassTransform(*std::exchange(target, std::nullopt));
    CarryColliders(dynamics);
}

void BodyState::Show(const btTransform& pose)
{
    Transform& transform = *node.GetTransform();
    transform.SetPosition(ToVec3(pose.getOrigin()));
    transform.SetRotation(ToQuat(pose.getRotation()));
    shownPosition = transform.GetPosition();
    shownRotation = transform.GetRotation();
    MovedObjects::Acknowledge(node);
}

void BodyState::FollowTransform(Dynamics& dynamics)
{
    const Vec3 position = node.GetTransform()->GetPosition();
    const Quat rotation = node.GetTransform()->GetRotation();
    const bool isMoved = std::exchange(shownPosition, position) != position;
    const bool isTurned = std::exchange(shownRotation, rotation) != rotation;
    if (!isMoved && !isTurned)
        return;
    // Each apart, so that turning an interpolated body does not pull it back to where it is drawn.
    const auto follow = [&](btTransform& pose)
    {
        if (isMoved)
            pose.setOrigin(ToBullet(position));
        if (isTurned)
            pose.setRotation(ToBullet(rotation));
    };
    Teleport(dynamics, follow);
}

} // namespace tenon::detail

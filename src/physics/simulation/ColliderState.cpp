#include "ColliderState.h"

#include "BodyState.h"
#include "PhysicsAccess.h"
#include "ValueLimits.h"

#include <tenon/physics/CharacterController.h>
#include <tenon/physics/TerrainCollider.h>

namespace tenon::detail
{
namespace
{

/// These neither turn with their objects nor join a body.
bool IsUpright(const Collider& collider)
{
    return typeid(collider) == typeid(CharacterController) || typeid(collider) == typeid(TerrainCollider);
}

/// From local values alone, so that it is exactly the same wherever the body is.
Vec3 OffsetFrom(const Transform& body, const Transform& part)
{
    Vec3 offset;
    for (const Transform* link = &part; link != &body; link = link->GetParent())
    {
        offset = link->GetLocalPosition() + link->GetLocalRotation() * (link->GetLocalScale() * offset);
        if (const Node node = Node::Of(link); node.Is(OnBone))
            offset = Sockets::Of(node).matrix.TransformPoint(offset);
    }
    return offset * body.GetLossyScale();
}

} // namespace

BodyState* FindBodyOf(const Collider& collider)
{
    if (IsUpright(collider))
        return nullptr;
    for (Node node = Node::Of(collider.GetTransform()); node; node = node.GetParent())
        if (BodyState* body = PhysicsAccess::BodyAt(node))
            return body;
    return nullptr;
}

std::string FindTransformProblem(const Transform& transform, bool needsScale)
{
    const char* const where = transform.GetParent() != nullptr ? " in the world" : "";
    if (const Vec3 position = transform.GetPosition(); !PositionLimits.Hold(position))
        return fmt::format("Transform.pos is {}{}", position, where);
    if (!IsRotation(transform.GetRotation()))
        return "Transform.rot is not a number";
    if (const Vec3 scale = transform.GetLossyScale(); needsScale && !ScaleLimits.Hold(Vec3::Abs(scale)))
        return fmt::format("Transform.scale is {}{}", scale, where);
    return {};
}

ColliderPlacement ColliderPlacement::Of(const Collider& collider)
{
    const Transform& transform = *collider.GetTransform();
    ColliderPlacement placement{FindBodyOf(collider), btTransform::getIdentity(), transform.GetLossyScale(),
                                collider.GetGameObject()->GetLayerIndex()};
    if (placement.body == nullptr)
        placement.pose = ToBullet(transform.GetPosition(), transform.GetRotation());
    else if (const Transform& body = *placement.body->rigidbody->GetTransform(); &body != &transform)
        placement.pose = ToBullet(OffsetFrom(body, transform), body.GetRotation().Inverse() * transform.GetRotation());
    return placement;
}

bool ColliderPlacement::HasScaleOf(const ColliderPlacement& other) const
{
    const Vec3 change = Vec3::Abs(scale - other.scale);
    const Vec3 allowed = Vec3::Abs(scale) * 1e-4f;
    return change.x <= allowed.x && change.y <= allowed.y && change.z <= allowed.z;
}

bool ColliderPlacement::HasPoseOf(const ColliderPlacement& other) const
{
    if (body == nullptr)
        return pose == other.pose;
    const auto isNear = [](const btVector3& a, const btVector3& b)
    { return a.distance2(b) <= 1e-10 * std::max(1.0, a.length2()); };
    return isNear(pose.getOrigin(), other.pose.getOrigin()) && isNear(pose.getBasis()[0], other.pose.getBasis()[0]) &&
           isNear(pose.getBasis()[1], other.pose.getBasis()[1]);
}

ColliderState::ColliderState(Collider& owner, std::uint64_t number, std::uint64_t step)
    : isUpright(IsUpright(owner)), collider(&owner), serial(number), firstStep(step)
{
}

btTransform ColliderState::GetLocalPose() const
{
    const btTransform& pose = placement.pose;
    if (!isUpright)
        return btTransform(pose.getBasis(), pose(shape.offset));
    return btTransform(btMatrix3x3::getIdentity(),
                       shape.geometry->isConvex() ? pose(shape.offset) : pose.getOrigin() + shape.offset);
}

btTransform ColliderState::GetPose() const
{
    return placement.body != nullptr ? placement.body->GetPose() * GetLocalPose() : GetLocalPose();
}

bool ColliderState::Blocks(const ColliderState& mover) const
{
    return !isTrigger && this != &mover && CollidesWith(mover) && collider->IsValid() &&
           (placement.body == nullptr || placement.body != mover.placement.body);
}

bool ColliderState::IsMerged() const
{
    return placement.body != nullptr && !placement.body->isKinematic && !isTrigger;
}

void ColliderState::MakeActor()
{
    actor = std::make_unique<Actor>();
    if (isTrigger)
        actor->role = Actor::Role::Trigger;
    else if (placement.body != nullptr)
        actor->role = Actor::Role::Kinematic;
    actor->isMobile = hasMoved || placement.body != nullptr || (isUpright && shape.geometry->isConvex());
    actor->layers = 1U << placement.layer;
    actor->collidesWith = collidesWith;
    actor->body = placement.body;
    actor->parts = {this};
    actor->setCollisionShape(shape.geometry.get());
    actor->setCenterOfMassTransform(GetPose());
}

} // namespace tenon::detail

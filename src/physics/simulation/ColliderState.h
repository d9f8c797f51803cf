#pragma once

#include "Actor.h"
#include "shapes/Shape.h"

#include <tenon/physics/Collider.h>

namespace tenon::detail
{

struct SurfaceValue
{
    float value = 0;
    PhysicsCombine combine = PhysicsCombine::Average;
};

/// What a collider takes from its object.
struct ColliderPlacement
{
    BodyState* body = nullptr;
    /// In its body's space, or with none in the world.
    btTransform pose = btTransform::getIdentity();
    Vec3 scale = Vec3::One;
    int layer = 0;

    static ColliderPlacement Of(const Collider& collider);

    /// These two allow for the rounding that comes with moving an ancestor.
    bool HasScaleOf(const ColliderPlacement& other) const;
    bool HasPoseOf(const ColliderPlacement& other) const;
};

/// Why an object cannot be simulated, such as "Transform.scale is (0, 1, 1)"; empty if it can.
std::string FindTransformProblem(const Transform& transform, bool needsScale);

/// Null if it is static.
BodyState* FindBodyOf(const Collider& collider);

/// An enabled collider, as the simulation has it.
struct ColliderState
{
    ColliderState(Collider& owner, std::uint64_t number, std::uint64_t step);

    /// The pose of its geometry: in its body's space, and in the world.
    btTransform GetLocalPose() const;
    btTransform GetPose() const;

    bool CollidesWith(const ColliderState& other) const { return (collidesWith >> other.placement.layer & 1U) != 0; }
    /// Whether a sweep on behalf of `mover` stops at it.
    bool Blocks(const ColliderState& mover) const;
    /// Whether it is in its body's actor, and has none of its own.
    bool IsMerged() const;
    void MakeActor();

    SurfaceValue friction;
    SurfaceValue bounciness;
    std::uint32_t collidesWith = 0;
    bool isTrigger = false;
    /// It awaits being built again.
    bool isOutdated = false;
    bool hasMoved = false;
    bool hasProblem = false;
    const bool isUpright;
    Collider* const collider;
    /// Counts up in the order of enabling. It orders events and results, where addresses would vary.
    const std::uint64_t serial;
    /// How many steps had been taken when it was enabled.
    const std::uint64_t firstStep;
    ColliderPlacement placement;
    ColliderShape shape;
    std::unique_ptr<Actor> actor;
};

} // namespace tenon::detail

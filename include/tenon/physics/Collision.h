#pragma once

#include <tenon/physics/Collider.h>

#include <span>

namespace tenon
{

struct ContactPoint
{
    Vec3 point;
    /// Away from the other collider.
    Vec3 normal;
    /// Negative where they overlap.
    float separation = 0;
};

/// Two colliders that touch, as one of them sees it. Good until the hook returns.
struct Collision
{
    /// The other one, its object, and its body if it has one.
    Collider* collider = nullptr;
    GameObject* gameObject = nullptr;
    Rigidbody* rigidbody = nullptr;
    Collider* thisCollider = nullptr;

    /// The other's velocity less this one's, before the step.
    Vec3 relativeVelocity;
    /// What the step gave this side along the normals, in newton seconds.
    Vec3 impulse;
    /// At least one, but none in OnCollisionExit.
    std::span<const ContactPoint> contacts;
};

} // namespace tenon

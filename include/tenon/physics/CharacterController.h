#pragma once

#include <tenon/physics/Collider.h>
#include <tenon/scene/Ref.h>

namespace tenon
{

/// Where a move was stopped.
struct CollisionFlags
{
    bool sides = false;
    bool above = false;
    bool below = false;

    bool operator==(const CollisionFlags&) const = default;
};

struct ControllerColliderHit
{
    Collider* collider = nullptr;
    Vec3 point;
    /// Away from the collider.
    Vec3 normal;
    /// Of unit length.
    Vec3 moveDirection;
};

/// An upright capsule that a script moves: it slides along walls, climbs slopes and steps, and rides on what it stands
/// on. No force acts on it, and it is never part of a Rigidbody.
class CharacterController final : public Collider
{
public:
    static void Reflect(TypeBuilder<CharacterController>& type);

    /// By metres in the world, with no gravity. It is first carried as far as its ground has moved.
    CollisionFlags Move(const Vec3& motion);
    /// Moves for one DeltaTime at a speed along the ground, and falls by gravity. Returns IsGrounded.
    bool SimpleMove(const Vec3& velocity);

    /// These three tell of the last move. Ground is what is no steeper than the slope limit.
    bool IsGrounded() const { return _ground; }
    CollisionFlags GetCollisionFlags() const { return _flags; }
    /// Without what its ground carried it.
    Vec3 GetVelocity() const { return _velocity; }

    float GetRadius() const { return _radius; }
    void SetRadius(float radius);
    /// From tip to tip.
    float GetHeight() const { return _height; }
    void SetHeight(float height);
    Vec3 GetCenter() const { return _center; }
    void SetCenter(const Vec3& center);
    float GetSlopeLimit() const { return _slopeLimit; }
    void SetSlopeLimit(float degrees);
    /// The highest step that it walks up, or down without leaving the ground.
    float GetStepOffset() const { return _stepOffset; }
    void SetStepOffset(float metres);
    /// The gap that it keeps from everything, the ground too.
    float GetSkinWidth() const { return _skinWidth; }
    void SetSkinWidth(float metres);

private:
    float _radius = 0.5f;
    float _height = 2;
    Vec3 _center;
    float _slopeLimit = 45;
    float _stepOffset = 0.3f;
    float _skinWidth = 0.08f;

    CollisionFlags _flags;
    Vec3 _velocity;
    Vec3 _fallVelocity;
    Ref<Collider> _ground;
    /// Where the last move ended: in the world, and in the ground's space.
    Vec3 _lastPosition;
    Vec3 _placeOnGround;
    /// From its middle down to where it touched the ground.
    float _groundDepth = 0;
};

} // namespace tenon

#pragma once

#include <tenon/physics/detail/PhysicsComponent.h>

namespace tenon
{

enum class ForceMode : std::uint8_t
{
    /// These two act during the next fixed step; the second is the same for any mass.
    Force,
    Acceleration,
    /// These two act at once; the second is the same for any mass.
    Impulse,
    VelocityChange
};

/// A choice among the world's axes.
struct Axes
{
    static void Reflect(TypeBuilder<Axes>& type);
    static const Axes All;

    bool x = false;
    bool y = false;
    bool z = false;

    bool operator==(const Axes&) const = default;
};

inline constexpr Axes Axes::All{true, true, true};

/// Lets physics move its object, with the colliders on it and below it. Setting the Transform teleports it.
/// Vectors are in the world. A value that is out of range or not finite is refused, with an error in the log.
class Rigidbody final : public detail::PhysicsComponent
{
public:
    static constexpr ComponentType Kind = ComponentType::Rigidbody;
    static void Reflect(TypeBuilder<Rigidbody>& type);

    Rigidbody();
    ~Rigidbody() override;

    float GetMass() const { return _mass; }
    void SetMass(float kilograms);
    /// Each step takes away this share of the velocity for each second that it lasts.
    float GetDrag() const { return _drag; }
    void SetDrag(float drag);
    float GetAngularDrag() const { return _angularDrag; }
    void SetAngularDrag(float drag);
    bool GetUseGravity() const { return _useGravity; }
    void SetUseGravity(bool uses) { Change(_useGravity, uses); }
    /// Only scripts move a kinematic body: it ignores forces and velocities, and pushes others out of its way.
    bool IsKinematic() const { return _isKinematic; }
    void SetKinematic(bool isKinematic) { Change(_isKinematic, isKinematic); }
    Axes GetFreezePosition() const { return _freezePosition; }
    void SetFreezePosition(Axes axes) { Change(_freezePosition, axes); }
    Axes GetFreezeRotation() const { return _freezeRotation; }
    void SetFreezeRotation(Axes axes) { Change(_freezeRotation, axes); }
    /// Keeps a fast body from passing through thin things, at the cost of a sweep in each step.
    bool IsContinuous() const { return _continuous; }
    void SetContinuous(bool continuous) { Change(_continuous, continuous); }
    /// Outside fixed steps the Transform glides between the last two, so it is smooth but up to one step late.
    bool GetInterpolate() const { return _interpolate; }
    void SetInterpolate(bool interpolate) { Change(_interpolate, interpolate); }

    Vec3 GetVelocity() const;
    void SetVelocity(const Vec3& velocity);
    /// In radians a second, as in Unity.
    Vec3 GetAngularVelocity() const;
    void SetAngularVelocity(const Vec3& velocity);
    Vec3 GetPointVelocity(const Vec3& point) const;

    /// As the simulation has them, which interpolation does not change.
    Vec3 GetPosition() const;
    Quat GetRotation() const;
    /// Its colliders share the mass by their volumes.
    Vec3 GetWorldCenterOfMass() const;
    /// A kinematic body travels there in the next step, and takes along what rests on it. Any other is teleported.
    void MovePosition(const Vec3& position);
    void MoveRotation(const Quat& rotation);

    void AddForce(const Vec3& force, ForceMode mode = ForceMode::Force);
    void AddTorque(const Vec3& torque, ForceMode mode = ForceMode::Force);
    void AddForceAtPosition(const Vec3& force, const Vec3& point, ForceMode mode = ForceMode::Force);

    /// A body that has been nearly still for two seconds sleeps, until something disturbs it.
    bool IsSleeping() const;
    void Sleep();
    void WakeUp();

    void OnEnable() override;
    void OnDisable() override;

private:
    friend struct detail::PhysicsAccess;

    void AnnounceChange() override;

    float _mass = 1;
    float _drag = 0;
    float _angularDrag = 0.05f;
    bool _useGravity = true;
    bool _isKinematic = false;
    bool _continuous = false;
    bool _interpolate = false;
    Axes _freezePosition;
    Axes _freezeRotation;
    /// Kept here only while it is out of the simulation.
    Vec3 _velocity;
    Vec3 _angularVelocity;
    std::unique_ptr<detail::BodyState> _state;
};

} // namespace tenon

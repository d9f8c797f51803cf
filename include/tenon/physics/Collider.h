#pragma once

#include <tenon/core/Bounds.h>
#include <tenon/physics/detail/PhysicsComponent.h>

namespace tenon
{

class Rigidbody;

/// How two colliders' values make one. If they ask for different ways, the later in this list is used.
enum class PhysicsCombine : std::uint8_t
{
    Average,
    Minimum,
    Multiply,
    Maximum
};

/// The shape that an object collides with. An object has one; compound shapes use children. It follows the world
/// scale, and is part of the nearest Rigidbody on its object or above it. With none it is static.
/// A setter refuses a value that is out of range or not finite, with an error in the log.
class Collider : public detail::PhysicsComponent
{
public:
    static constexpr ComponentType Kind = ComponentType::Collider;
    static void Reflect(TypeBuilder<Collider>& type);

    /// A trigger stops nothing, and reports what overlaps it.
    bool IsTrigger() const { return _isTrigger; }
    void SetTrigger(bool isTrigger) { Change(_isTrigger, isTrigger); }

    float GetFriction() const { return _friction; }
    void SetFriction(float friction);
    PhysicsCombine GetFrictionCombine() const { return _frictionCombine; }
    void SetFrictionCombine(PhysicsCombine combine) { Change(_frictionCombine, combine); }
    /// From 0 to 1: the share of its speed that is given back. Nothing slower than 2 m/s bounces.
    float GetBounciness() const { return _bounciness; }
    void SetBounciness(float bounciness);
    PhysicsCombine GetBounceCombine() const { return _bounceCombine; }
    void SetBounceCombine(PhysicsCombine combine) { Change(_bounceCombine, combine); }

    /// The nearest enabled one, on its object or above it; else null.
    Rigidbody* GetAttachedRigidbody() const;
    /// A box in the world that holds it. Empty while it is switched off.
    Bounds GetBounds() const;

    void OnEnable() final;
    void OnDisable() final;

protected:
    Collider();
    ~Collider() override;

    void AnnounceChange() final;

private:
    friend struct detail::PhysicsAccess;

    bool _isTrigger = false;
    PhysicsCombine _frictionCombine = PhysicsCombine::Average;
    PhysicsCombine _bounceCombine = PhysicsCombine::Average;
    float _friction = 0.6f;
    float _bounciness = 0;
    std::unique_ptr<detail::ColliderState> _state;
};

} // namespace tenon

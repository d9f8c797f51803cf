#pragma once

#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <cstdint>
#include <vector>

namespace tenon::detail
{

struct BodyState;
struct ColliderState;

/// One entry in the broad phase: a dynamic body with its solid colliders, or any other collider alone.
struct Actor : btRigidBody
{
    enum class Role : std::uint8_t
    {
        Static,
        Kinematic,
        Dynamic,
        Trigger
    };

    Actor() : btRigidBody(0, nullptr, nullptr) {}

    static Actor& Of(const btBroadphaseProxy& proxy) { return *static_cast<Actor*>(proxy.m_clientObject); }
    static const Actor& Of(const btCollisionObject* object) { return *static_cast<const Actor*>(object); }

    bool IsInWorld() const { return getBroadphaseHandle() != nullptr; }

    Role role = Role::Static;
    /// It has a body, or its Transform has been moved.
    bool isMobile = false;
    bool isRetired = false;
    /// Bits of layers, over all its parts.
    std::uint32_t layers = 0;
    std::uint32_t collidesWith = 0;
    const BodyState* body = nullptr;
    /// In the order of its compound shape, if it has one.
    std::vector<ColliderState*> parts;

    float drag = 0;
    float angularDrag = 0;
    btVector3 velocityBeforeStep{0, 0, 0};
};

} // namespace tenon::detail

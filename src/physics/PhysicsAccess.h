#pragma once

#include <tenon/physics/Collider.h>
#include <tenon/physics/Rigidbody.h>

namespace tenon::detail
{

/// A component has its state from OnEnable to OnDisable; these give null at other times.
struct PhysicsAccess
{
    static ColliderState* StateOf(const Collider* collider)
    {
        return collider != nullptr ? collider->_state.get() : nullptr;
    }

    static BodyState* StateOf(const Rigidbody* body) { return body != nullptr ? body->_state.get() : nullptr; }

    static ColliderState* ColliderAt(Node node) { return StateOf(node.GetObject()->GetCollider()); }

    static BodyState* BodyAt(Node node)
    {
        return StateOf(static_cast<Rigidbody*>(node.GetObject()->GetFixedComponent(Rigidbody::Kind)));
    }
};

} // namespace tenon::detail

#pragma once

#include <tenon/scene/GameObject.h>

namespace tenon
{

/// The base of scripts. Override the hooks that Component lists, and add REGISTER_SCRIPT after the class.
class MonoBehaviour : public Component
{
public:
    // These follow each fixed step, for the object's own collider and for those of its Rigidbody. As in Unity, a
    // disabled script gets them too.

    virtual void OnCollisionEnter(const Collision& /*collision*/) {}
    /// Not while both sides sleep.
    virtual void OnCollisionStay(const Collision& /*collision*/) {}
    /// Also when either collider is destroyed or switched off; the other can still be read.
    virtual void OnCollisionExit(const Collision& /*collision*/) {}
    virtual void OnTriggerEnter(Collider* /*other*/) {}
    virtual void OnTriggerStay(Collider* /*other*/) {}
    virtual void OnTriggerExit(Collider* /*other*/) {}
    /// At the end of CharacterController::Move, for each collider that it ran into.
    virtual void OnControllerColliderHit(const ControllerColliderHit& /*hit*/) {}

protected:
    MonoBehaviour() = default;

private:
    /// For built-ins only; a script uses LateUpdate.
    void FinalUpdate() final;
};

} // namespace tenon

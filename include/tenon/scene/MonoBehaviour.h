#pragma once

#include <tenon/scene/Coroutine.h>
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

    /// After a hot reload, in place of Awake and Start. Fields and state have carried on; other members are as the
    /// constructor leaves them, and coroutines and listeners are gone.
    virtual void OnReload() {}

    /// Runs it up to its first co_await. It ends if this script is destroyed or its object deactivated, but not if the
    /// script is only disabled. From a parallel script it starts after the phase, and the id is empty.
    CoroutineId StartCoroutine(Coroutine body);
    /// For a lambda, which is kept alive with what it captured.
    CoroutineId StartCoroutine(std::function<Coroutine()> body);
    /// Or a delayed call.
    void StopCoroutine(CoroutineId id);
    void StopAllCoroutines();

    /// Calls a function, or a reflected method, after `delay` seconds of game time, unless this script is destroyed.
    CoroutineId Invoke(std::function<void()> call, float delay);
    CoroutineId Invoke(std::string_view method, float delay);
    /// And again after every `interval`, but at most once in a frame.
    CoroutineId InvokeRepeating(std::function<void()> call, float delay, float interval);
    CoroutineId InvokeRepeating(std::string_view method, float delay, float interval);
    /// With no name, these mean all of this script's delayed calls.
    void CancelInvoke(std::string_view method = {});
    bool IsInvoking(std::string_view method = {}) const;

protected:
    MonoBehaviour() = default;

private:
    /// For built-ins only; a script uses LateUpdate.
    void FinalUpdate() final;
};

} // namespace tenon

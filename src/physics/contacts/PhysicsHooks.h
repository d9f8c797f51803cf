#pragma once

#include "WorldState.h"

#include <tenon/scene/MonoBehaviour.h>

namespace tenon::detail
{

inline constexpr unsigned CollisionHooks =
    BitOf(Hook::OnCollisionEnter) | BitOf(Hook::OnCollisionStay) | BitOf(Hook::OnCollisionExit);
inline constexpr unsigned TriggerHooks =
    BitOf(Hook::OnTriggerEnter) | BitOf(Hook::OnTriggerStay) | BitOf(Hook::OnTriggerExit);

/// Whether one of the object's scripts overrides one of the hooks.
bool HasHooks(Node node, unsigned hooks);

/// Has `call` call the hook of each awake script on the object that overrides it, and logs what it throws.
void CallHook(Node node, Hook hook, FunctionRef<void(MonoBehaviour&)> call);

} // namespace tenon::detail

#include "ScriptScope.h"

#include "storage/ComponentPool.h"

namespace tenon::detail
{

thread_local constinit const ScriptScope* ScriptScope::innermost = nullptr;

const ScriptScope* ScriptScope::FindInnermostScript()
{
    const ScriptScope* scope = innermost;
    while (scope != nullptr && scope->_type->kind != ComponentType::Script)
        scope = scope->_outer;
    return scope;
}

std::string_view NameOf(Hook hook)
{
    static constexpr auto Names = std::to_array<std::string_view>(
        {"FixedUpdate", "Update", "LateUpdate", "FinalUpdate", "Awake", "OnEnable", "Start", "OnDisable", "OnDestroy",
         "OnCollisionEnter", "OnCollisionStay", "OnCollisionExit", "OnTriggerEnter", "OnTriggerStay", "OnTriggerExit",
         "OnControllerColliderHit", "OnReload"});
    return Names[static_cast<std::size_t>(hook)];
}

void CallMethod(Slot slot, const MethodInfo& method)
{
    const ScriptScope scope(TypeAt(slot), ComponentAt(slot)->GetTransform(), method.name);
    method.call(StorageAt(slot));
}

} // namespace tenon::detail

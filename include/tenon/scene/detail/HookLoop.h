#pragma once

#include <tenon/scene/Component.h>

#include <bit>

namespace tenon
{
class Collider;
class MonoBehaviour;
struct Collision;
struct ControllerColliderHit;
} // namespace tenon

namespace tenon::detail
{

/// One chunk's share of a phase.
struct HookRun
{
    void* storage = nullptr;
    const LaneMask* running = nullptr;
    /// Whose hook is running. A crash report reads it.
    Component* volatile current = nullptr;
};

/// Logs the exception in flight, with the script, the object and the hook.
void ReportHookException(const Component& component, Hook hook);

template <Hook>
struct HookTraits;

// A private override makes &T::Name ill-formed, so neither constant holds and the call goes through the vtable.
#define TENON_DEFINE_HOOK(Name)                                                                                        \
    template <>                                                                                                        \
    struct HookTraits<Hook::Name>                                                                                      \
    {                                                                                                                  \
        template <class T>                                                                                             \
        static constexpr bool IsInherited = requires {                                                                 \
            { &T::Name } -> std::same_as<void (Component::*)()>;                                                       \
        };                                                                                                             \
        template <class T>                                                                                             \
        static constexpr bool IsPublic = requires {                                                                    \
            { &T::Name } -> std::convertible_to<void (T::*)()>;                                                        \
        };                                                                                                             \
        template <class T>                                                                                             \
        static void Call(T& component)                                                                                 \
        {                                                                                                              \
            if constexpr (IsPublic<T>)                                                                                 \
                component.T::Name();                                                                                   \
            else                                                                                                       \
                static_cast<Component&>(component).Name();                                                             \
        }                                                                                                              \
    }

TENON_DEFINE_HOOK(FixedUpdate);
TENON_DEFINE_HOOK(Update);
TENON_DEFINE_HOOK(LateUpdate);
TENON_DEFINE_HOOK(FinalUpdate);
TENON_DEFINE_HOOK(Awake);
TENON_DEFINE_HOOK(OnEnable);
TENON_DEFINE_HOOK(Start);
TENON_DEFINE_HOOK(OnDisable);
TENON_DEFINE_HOOK(OnDestroy);

#undef TENON_DEFINE_HOOK

#define TENON_DEFINE_PHYSICS_HOOK(Name, Argument)                                                                      \
    template <>                                                                                                        \
    struct HookTraits<Hook::Name>                                                                                      \
    {                                                                                                                  \
        template <class T>                                                                                             \
        static constexpr bool IsInherited = requires {                                                                 \
            { &T::Name } -> std::same_as<void (MonoBehaviour::*)(Argument)>;                                           \
        };                                                                                                             \
    }

TENON_DEFINE_PHYSICS_HOOK(OnCollisionEnter, const Collision&);
TENON_DEFINE_PHYSICS_HOOK(OnCollisionStay, const Collision&);
TENON_DEFINE_PHYSICS_HOOK(OnCollisionExit, const Collision&);
TENON_DEFINE_PHYSICS_HOOK(OnTriggerEnter, Collider*);
TENON_DEFINE_PHYSICS_HOOK(OnTriggerStay, Collider*);
TENON_DEFINE_PHYSICS_HOOK(OnTriggerExit, Collider*);
TENON_DEFINE_PHYSICS_HOOK(OnControllerColliderHit, const ControllerColliderHit&);

#undef TENON_DEFINE_PHYSICS_HOOK

/// Compiled beside the script, so that its hook is inlined into the loop.
template <class T, Hook Phase>
void RunHookLoop(HookRun& run)
{
    constexpr std::size_t PrefetchDistance = 2048;
    T* components = static_cast<T*>(run.storage);
    for (const std::uint64_t& running : *run.running)
    {
        std::uint64_t seen = running;
        for (std::uint64_t pending = seen; pending != 0; pending &= pending - 1)
        {
            T& component = components[std::countr_zero(pending)];
            // The processor's own prefetching stops at the end of every memory page.
            __builtin_prefetch(reinterpret_cast<const char*>(&component) + PrefetchDistance);
            run.current = &component;
            // No instruction, but it keeps the hook's own from being scheduled ahead of that store.
            asm volatile("" : :);
            try
            {
                HookTraits<Phase>::Call(component);
            }
            catch (...)
            {
                ReportHookException(component, Phase);
            }
            // The hook may have switched others on or off.
            if (running != seen) [[unlikely]]
            {
                seen = running;
                const std::uint64_t thisLane = pending & -pending;
                pending = thisLane | (seen & -thisLane);
            }
        }
        components += 64;
    }
}

} // namespace tenon::detail

#pragma once

#include <tenon/scene/Ref.h>

namespace tenon
{

/// Copies an object with its descendants, their components and those components' reflected fields. References
/// inside the tree point to the copies. On return Awake and OnEnable have run, if the copy is active, and Start has
/// not. With a parent the copy keeps the original's local pose; without, its world pose. Throws if `original` is null.
GameObject* Instantiate(const GameObject* original, Transform* parent = nullptr);

/// As above, with the copy already at this world pose when it wakes.
GameObject* Instantiate(const GameObject* original, const Vec3& position, const Quat& rotation = {},
                        Transform* parent = nullptr);

/// A file that holds one tree of objects. Only an AssetRef ever names it.
class Prefab;

/// As above, from a prefab, which is read on first use. If it is missing or bad, that is logged once, and the result is
/// null. Throws if the reference is empty.
GameObject* Instantiate(const AssetRef<Prefab>& prefab, Transform* parent = nullptr);
GameObject* Instantiate(const AssetRef<Prefab>& prefab, const Vec3& position, const Quat& rotation = {},
                        Transform* parent = nullptr);

namespace detail
{

struct Placement
{
    Transform* parent = nullptr;
    bool hasPose = false;
    Vec3 position;
    Quat rotation;

    Placement(Transform* under = nullptr) : parent(under) {}

    Placement(const Vec3& at, const Quat& turned = {}, Transform* under = nullptr)
        : parent(under), hasPose(true), position(at), rotation(turned)
    {
    }
};

/// Copies the component's whole object, and returns the component's copy.
Component* InstantiateComponent(const Component* original, const Placement& placement);

} // namespace detail

/// Given a component, copies its whole object and returns that component's copy.
template <std::derived_from<Component> T, class... Where>
T* Instantiate(const T* original, const Where&... where)
{
    return static_cast<T*>(detail::InstantiateComponent(original, detail::Placement(where...)));
}

template <std::derived_from<Component> T, class... Where>
T* Instantiate(const Ref<T>& original, const Where&... where)
{
    return Instantiate(&*original, where...);
}

/// From now on, or after `delay` seconds of game time, Refs to the object and its descendants are false and they get
/// no more updates. OnDisable and OnDestroy follow late in the frame. Null, or a second call, does nothing.
void Destroy(GameObject* object, float delay = 0);

/// As GameObject::RemoveComponent, optionally delayed.
void Destroy(Component* component, float delay = 0);

template <class T>
void Destroy(const Ref<T>& target, float delay = 0)
{
    Destroy(target.Get(), delay);
}

/// From a parallel script, runs `work` on the main thread once the parallel scripts have finished, in an order that
/// does not depend on the threads. From anywhere else, runs it at once.
void Defer(const std::function<void()>& work);

} // namespace tenon

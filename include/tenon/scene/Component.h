#pragma once

#include <tenon/scene/Object.h>
#include <tenon/scene/detail/Storage.h>

namespace tenon
{

namespace detail
{
struct ComponentAccess;

/// That of the object whose component is being constructed.
extern Transform* transformOfNewComponent;
} // namespace detail

/// One part of a GameObject. Set it up in Awake: its constructor runs before fields, siblings and parents are loaded.
/// Pointers to components and objects are good until the end of the frame; keep a Ref for longer.
class Component : public Object
{
public:
    ComponentType GetType() const;
    /// The registered name, such as "Camera" or "Patrol".
    const std::string& GetTypeName() const;

    Transform* GetTransform() const { return _tenonTransform; }
    GameObject* GetGameObject() const { return detail::Node::Of(_tenonTransform).GetObject(); }

    /// False from the moment that it, or its object, is destroyed.
    bool IsValid() const { return _tenonSlot != 0 && (detail::RecordOf(_tenonSlot).generation & 1U) != 0; }

    bool IsEnabled() const;
    /// Calls OnEnable or OnDisable if the object is active. A Transform is always enabled.
    void SetEnabled(bool enabled);
    bool IsActiveAndEnabled() const;

    /// As on GameObject.
    template <class T>
    T* GetComponent() const;
    template <class T>
    std::vector<T*> GetComponents() const;
    template <class T>
    T* GetComponentInChildren(bool includeInactive = false) const;
    template <class T>
    std::vector<T*> GetComponentsInChildren(bool includeInactive = false) const;
    template <class T>
    T* GetComponentInParent(bool includeInactive = false) const;
    template <class T>
    std::vector<T*> GetComponentsInParent(bool includeInactive = false) const;

    // The hooks. Overrides may be private. A hook that is not overridden costs nothing.

    /// Once, when the object is first active, even if this is disabled. Fields and references are in place.
    virtual void Awake() {}
    virtual void OnEnable() {}
    /// Once, before the first FixedUpdate or Update, and after every Awake of the same scene.
    virtual void Start() {}
    /// For each fixed step: none, one or several in a frame.
    virtual void FixedUpdate() {}
    virtual void Update() {}
    /// After every Update of the frame.
    virtual void LateUpdate() {}
    /// For built-ins: after LateUpdate and destruction, with every world matrix settled.
    virtual void FinalUpdate() {}
    virtual void OnDisable() {}
    /// Once, if Awake ran. Refs to what is being destroyed are false, but can still be followed here.
    virtual void OnDestroy() {}

protected:
    Component() = default;
    ~Component() override = default;

    /// For the built-ins' setters: in a debug build, throws if a parallel script on another object is the caller.
    template <class Field, class Value>
    void ChangeField(Field& field, Value&& value)
    {
        detail::CheckWrite(detail::Node::Of(_tenonTransform));
        field = std::forward<Value>(value);
    }

private:
    friend struct detail::ComponentAccess;

    ObjectId ReadObjectId() const final;
    const std::string& ReadObjectName() const final;

    // Every byte here is paid for in every script's loop. A script's first field fills the padding after the slot.
    Transform* _tenonTransform = detail::transformOfNewComponent;
    detail::Slot _tenonSlot = 0;
};

namespace detail
{

struct ComponentAccess
{
    static Slot GetSlot(const Component& component) { return component._tenonSlot; }

    static void Attach(Component& component, Transform* transform, Slot slot)
    {
        component._tenonTransform = transform;
        component._tenonSlot = slot;
    }
};

} // namespace detail
} // namespace tenon

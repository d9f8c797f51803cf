#pragma once

#include <tenon/scene/GameObject.h>

namespace tenon
{

namespace detail
{
/// Throws, unless OnDisable and OnDestroy are being called and the target's memory is still there.
[[gnu::cold]] void CheckDeadRef(const std::type_info& target, Slot slot, std::uint32_t generation);
} // namespace detail

/// Keeps hold of a GameObject or component across frames, without owning it. It turns false when its target is
/// destroyed, and never comes to mean another object.
template <class T>
class Ref
{
public:
    Ref() = default;

    Ref(T* target)
    {
        if (target == nullptr)
            return;
        if constexpr (IsObject)
            _slot = detail::Node::Of(target).GetSlot();
        else
            _slot = detail::ComponentAccess::GetSlot(*target);
        if (_slot != 0)
            _generation = detail::RecordOf(_slot).generation | 1U;
    }

    template <class Derived>
        requires(!std::is_same_v<Derived, T> && std::is_convertible_v<Derived*, T*>)
    Ref(const Ref<Derived>& other) : _slot(other._slot), _generation(other._generation)
    {
    }

    operator bool() const { return _slot != 0 && detail::RecordOf(_slot).generation == _generation; }

    /// Null if it was never set, or its target is gone.
    T* Get() const { return *this ? Resolve() : nullptr; }

    /// These throw an Error that names T if it is false. OnDisable and OnDestroy may still follow one to whatever is
    /// being destroyed in the same frame.
    T* operator->() const
    {
        if (!*this) [[unlikely]]
            detail::CheckDeadRef(typeid(T), _slot, _generation);
        if constexpr (!IsObject)
            detail::CheckRead(detail::Node::Of(Resolve()->GetTransform()));
        return Resolve();
    }

    T& operator*() const { return *operator->(); }

    /// Null if it was never set; throws if its target is gone.
    operator T*() const { return _slot != 0 ? operator->() : nullptr; }

    /// By identity, also once the target is destroyed, so that its OnDestroy can take it out of a list.
    template <class Other>
    bool operator==(const Ref<Other>& other) const
    {
        static_assert(IsObject == Ref<Other>::IsObject, "a GameObject is never a component");
        return _slot == other._slot && _generation == other._generation;
    }

    template <class Other>
    bool operator==(Other* other) const
    {
        if (other == nullptr)
            return !*this;
        return _slot != 0 && (detail::RecordOf(_slot).generation | 1U) == _generation && Resolve() == other;
    }

    bool operator==(std::nullptr_t) const { return !*this; }

private:
    template <class Other>
    friend class Ref;

    static constexpr bool IsObject = std::is_same_v<std::remove_const_t<T>, GameObject>;

    T* Resolve() const
    {
        if constexpr (IsObject)
            return detail::Node::At(_slot).GetObject();
        else
            return static_cast<T*>(detail::ComponentAt(_slot));
    }

    detail::Slot _slot = 0;
    std::uint32_t _generation = 0;
};

template <class T>
struct detail::ValueTraits<Ref<T>>
{
    static Object* FirstMatch(GameObject& object)
    {
        if constexpr (std::is_same_v<T, GameObject>)
            return &object;
        else
            return object.GetComponent<T>();
    }

    static bool SetTarget(void* value, Object* target)
    {
        auto* object = dynamic_cast<GameObject*>(target);
        T* match = dynamic_cast<T*>(object != nullptr ? FirstMatch(*object) : target);
        *static_cast<Ref<T>*>(value) = match;
        return match != nullptr || target == nullptr;
    }

    static const ValueType& Get()
    {
        static const ValueType type = []
        {
            ValueType reference = BasicType(ValueKind::Reference, "Ref", sizeof(Ref<T>));
            reference.cppType = &typeid(T);
            reference.getTarget = [](const void* value) -> Object* { return static_cast<const Ref<T>*>(value)->Get(); };
            reference.setTarget = &SetTarget;
            reference.firstMatch = &FirstMatch;
            return reference;
        }();
        return type;
    }
};

} // namespace tenon

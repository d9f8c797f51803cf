#pragma once

#include <tenon/scene/GameObject.h>

namespace tenon::detail
{

struct BodyState;
struct ColliderState;
struct PhysicsAccess;

/// The base of Collider and Rigidbody. The simulation never polls their fields, so every change is announced.
class PhysicsComponent : public Component
{
protected:
    /// As TypeBuilder::Field.
    template <auto Member, class T>
    static FieldBuilder AnnouncedField(TypeBuilder<T>& type, std::string name)
    {
        using Value = std::remove_cvref_t<decltype(std::declval<T>().*Member)>;
        return type
            .template Property<&PhysicsComponent::Load<T, Value, Member>, &PhysicsComponent::Store<T, Value, Member>>(
                std::move(name));
    }

    template <class Value>
    void Change(Value& field, const Value& value)
    {
        if (field == value)
            return;
        ChangeField(field, value);
        AnnounceChange();
    }

    virtual void AnnounceChange() = 0;

private:
    template <class T, class Value, auto Member>
    Value Load() const
    {
        return static_cast<const T*>(this)->*Member;
    }

    template <class T, class Value, auto Member>
    void Store(Value value)
    {
        static_cast<T*>(this)->*Member = std::move(value);
        AnnounceChange();
    }
};

} // namespace tenon::detail

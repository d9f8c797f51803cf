#pragma once

#include "FieldLayout.h"

#include <tenon/reflect/AssetRef.h>
#include <tenon/scene/Ref.h>

#include <variant>

namespace tenon::detail
{

/// The value of one leaf, taken out of its component, so that it can be put into a field of another type or name.
/// It holds none of a script's code.
class FieldValue
{
public:
    /// Gives what a reference should lead to in place of its target, which is never null. It may give null.
    using Remap = FunctionRef<Object*(Object* target)>;

    /// `leaf` and `layouts` must outlive this.
    FieldValue(const Leaf& leaf, void* value, LayoutCache& layouts, Remap remap);

    /// The one that `leaf` should take: by its name, or else by a former one. Null if there is none.
    static const FieldValue* FindFor(const Leaf& leaf, std::span<const FieldValue> values);

    const std::string& GetName() const { return _leaf->name; }
    bool operator==(const FieldValue& other) const { return _content == other._content; }

    /// Returns why the field cannot hold it, as in "'1.5' is not a whole number"; else nothing. Of a list, all that
    /// fits is put in even so.
    [[nodiscard]] std::string PutInto(const ValueType& type, void* value, LayoutCache& layouts) const;

private:
    struct Scalar
    {
        /// Of a bool, number or enum.
        std::uint64_t bits = 0;
        /// Of a string, and an enum's name.
        std::string text;

        bool operator==(const Scalar&) const = default;
    };

    struct Target
    {
        Ref<GameObject> object;
        /// Empty if the reference is to the object.
        Ref<Component> component;

        bool operator==(const Target& other) const { return object == other.object && component == other.component; }
    };

    /// The leaves of each item.
    using Items = std::vector<std::vector<FieldValue>>;

    std::string ToTextFor(const ValueType& type) const;
    static std::string PutTarget(const Target& target, const ValueType& type, void* value);
    static std::string PutItems(const Items& items, const ValueType& type, void* list, LayoutCache& layouts);

    const Leaf* _leaf;
    std::variant<Scalar, AssetHandle, Target, Items> _content;
};

} // namespace tenon::detail

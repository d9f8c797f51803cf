#pragma once

#include <tenon/core/Color.h>
#include <tenon/core/Quat.h>
#include <tenon/reflect/AssetRef.h>
#include <tenon/reflect/TypeBuilder.h>

namespace tenon::detail
{

constexpr ValueType BasicType(ValueKind kind, std::string_view name, std::size_t size)
{
    ValueType type;
    type.kind = kind;
    type.name = name;
    type.size = size;
    return type;
}

template <auto... Values>
const char* SpellValues()
{
    return __PRETTY_FUNCTION__;
}

/// Names are found for the values from -16 to 255; any other value is written as a number.
template <class Enum>
const std::vector<Enumerator>& EnumeratorsOf()
{
    using Number = std::underlying_type_t<Enum>;
    constexpr int First = std::is_signed_v<Number> ? -16 : 0;
    constexpr int Last = std::is_signed_v<Number> && sizeof(Number) == 1 ? 127 : 255;
    static const std::vector<Enumerator> enumerators = []<int... Steps>(std::integer_sequence<int, Steps...>)
    {
        return ParseEnumerators(SpellValues<static_cast<Enum>(First + Steps)...>(), First);
    }(std::make_integer_sequence<int, Last - First + 1>{});
    return enumerators;
}

template <class Struct>
const TypeDescription& MembersOf()
{
    static const TypeDescription description = []
    {
        TypeDescription members;
        ReflectInto<Struct>(members);
        return members;
    }();
    return description;
}

template <class Struct>
constexpr ValueType StructType(ValueKind kind)
{
    ValueType type = BasicType(kind, "struct", sizeof(Struct));
    type.cppType = &typeid(Struct);
    type.members = &MembersOf<Struct>;
    return type;
}

template <class Value>
constexpr ValueType DescribeValue()
{
    const std::size_t size = sizeof(Value);
    if constexpr (std::is_same_v<Value, bool>)
        return BasicType(ValueKind::Bool, "bool", size);
    else if constexpr (std::is_same_v<Value, float>)
        return BasicType(ValueKind::Float, "float", size);
    else if constexpr (std::is_same_v<Value, double>)
        return BasicType(ValueKind::Double, "double", size);
    else if constexpr (std::is_same_v<Value, std::string>)
        return BasicType(ValueKind::String, "string", size);
    else if constexpr (std::is_same_v<Value, Vec2>)
        return BasicType(ValueKind::Vector, "Vec2", size);
    else if constexpr (std::is_same_v<Value, Vec3>)
        return BasicType(ValueKind::Vector, "Vec3", size);
    else if constexpr (std::is_same_v<Value, Vec4>)
        return BasicType(ValueKind::Vector, "Vec4", size);
    else if constexpr (std::is_same_v<Value, Quat>)
        return BasicType(ValueKind::Vector, "Quat", size);
    else if constexpr (std::is_same_v<Value, Color>)
        return BasicType(ValueKind::Color, "Color", size);
    else if constexpr (std::is_integral_v<Value>)
    {
        ValueType type = BasicType(ValueKind::Integer, "int", size);
        type.isSigned = std::is_signed_v<Value>;
        return type;
    }
    else if constexpr (std::is_enum_v<Value>)
    {
        ValueType type = BasicType(ValueKind::Enum, "enum", size);
        type.isSigned = std::is_signed_v<std::underlying_type_t<Value>>;
        type.cppType = &typeid(Value);
        type.enumerators = &EnumeratorsOf<Value>;
        return type;
    }
    else
    {
        static_assert(!std::is_pointer_v<Value>, "a pointer cannot be a field: keep a Ref<T> in its place");
        static_assert(std::is_pointer_v<Value> || Reflects<Value>,
                      "this type cannot be a field: give it a public `static void Reflect(TypeBuilder<T>&)`");
        return StructType<Value>(ValueKind::Struct);
    }
}

template <class Value>
struct ValueTraits
{
    static const ValueType& Get()
    {
        static const ValueType type = DescribeValue<Value>();
        return type;
    }
};

template <class T>
struct ValueTraits<AssetRef<T>>
{
    static_assert(std::is_standard_layout_v<AssetRef<T>> && sizeof(AssetRef<T>) == sizeof(AssetHandle));

    static const ValueType& Get()
    {
        static const ValueType type = []
        {
            ValueType asset = BasicType(ValueKind::Asset, NameOf(AssetKindOf<T>), sizeof(AssetHandle));
            asset.assetKind = AssetKindOf<T>;
            return asset;
        }();
        return type;
    }
};

template <class Item>
struct ValueTraits<std::vector<Item>>
{
    using List = std::vector<Item>;

    static void VisitItem(void* value, std::size_t index, [[maybe_unused]] Access access, ValueVisitor visitor)
    {
        List& list = *static_cast<List*>(value);
        if constexpr (std::is_same_v<Item, bool>)
        {
            bool unpacked = list[index];
            visitor(&unpacked);
            if (access == Access::Write)
                list[index] = unpacked;
        }
        else
            visitor(&list[index]);
    }

    static const ValueType& Get()
    {
        static const ValueType type = []
        {
            ValueType list = BasicType(ValueKind::List, "vector", sizeof(List));
            list.item = &ValueTraits<Item>::Get;
            list.count = [](const void* value) { return static_cast<const List*>(value)->size(); };
            list.resize = [](void* value, std::size_t count) { static_cast<List*>(value)->resize(count); };
            list.visitItem = &VisitItem;
            return list;
        }();
        return type;
    }
};

} // namespace tenon::detail

#pragma once

#include <tenon/core/FunctionRef.h>
#include <tenon/reflect/ComponentType.h>

#include <array>
#include <functional>
#include <optional>
#include <source_location>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

namespace tenon
{

class Component;
class GameObject;
class Object;

/// What TypeBuilder and REGISTER_SCRIPT produce for the engine. Nothing in `detail` is for games to use.
namespace detail
{

enum class AssetKind : std::uint8_t;
struct ComponentInfo;
struct HookRun;
struct TypeDescription;

enum class ValueKind : std::uint8_t
{
    Bool,
    Integer,
    Float,
    Double,
    String,
    Enum,
    Vector,
    Color,
    Reference,
    Asset,
    Event,
    Struct,
    List
};

enum class Access : std::uint8_t
{
    Read,
    Write
};

using ValueVisitor = FunctionRef<void(void* value)>;

struct Enumerator
{
    std::string name;
    std::int64_t value = 0;
};

/// How to handle a value of some C++ type, given its address. Only the members for its kind are set.
struct ValueType
{
    ValueKind kind = ValueKind::Bool;
    /// For Asset, the kind of asset.
    std::string_view name;
    std::size_t size = 0;
    /// Integer and Enum.
    bool isSigned = false;
    /// Enum, Struct and Event: the type. Reference: its target's.
    const std::type_info* cppType = nullptr;
    /// Enum.
    const std::vector<Enumerator>& (*enumerators)() = nullptr;
    /// Struct and Event.
    const TypeDescription& (*members)() = nullptr;

    /// List.
    const ValueType& (*item)() = nullptr;
    std::size_t (*count)(const void* list) = nullptr;
    void (*resize)(void* list, std::size_t count) = nullptr;
    void (*visitItem)(void* list, std::size_t index, Access, ValueVisitor) = nullptr;

    /// Reference. `setTarget` takes null, a fitting object, or a GameObject on which it finds the first fitting
    /// component; for anything else it clears the reference and returns false.
    Object* (*getTarget)(const void* reference) = nullptr;
    bool (*setTarget)(void* reference, Object* target) = nullptr;
    Object* (*firstMatch)(GameObject& object) = nullptr;

    /// Asset. The value is an AssetHandle.
    AssetKind assetKind{};
};

struct FieldRange
{
    double low = 0;
    double high = 0;
};

struct FieldInfo
{
    std::string name;
    const ValueType* type = nullptr;
    /// From the start of the whole object: to the member, or for a property to the class that declares it.
    std::ptrdiff_t offset = 0;
    void (*property)(void* declarer, Access, ValueVisitor) = nullptr;
    std::optional<FieldRange> range;
    std::string tooltip;
    std::vector<std::string> formerNames;
    /// Its parts mean nothing alone, as with Euler angles: a change to one saves them all.
    bool indivisible = false;
    std::source_location declaration;

    void Visit(void* owner, Access access, ValueVisitor visitor) const
    {
        void* address = static_cast<std::byte*>(owner) + offset;
        if (property != nullptr)
            property(address, access, visitor);
        else
            visitor(address);
    }
};

struct MethodInfo
{
    std::string name;
    std::function<void(void* owner)> call;
};

struct Requirement
{
    const std::type_info* cppType = nullptr;
    bool (*isMetBy)(Component& candidate) = nullptr;
    /// What to add when it is not met; null for a base class that cannot be made.
    const ComponentInfo& (*supply)() = nullptr;
};

struct TypeDescription
{
    std::vector<FieldInfo> fields;
    /// Only hot reload reads these.
    std::vector<FieldInfo> state;
    std::vector<MethodInfo> methods;
    std::vector<Requirement> requirements;
    int executionOrder = 0;
    bool runsInEditMode = false;
    bool parallel = false;
    /// The classes whose Reflect has been applied, so that none is applied twice.
    std::vector<const std::type_info*> reflectedClasses;

    /// From the back, so that a derived script's method hides its base's. Null if there is none.
    const MethodInfo* FindMethod(std::string_view name) const
    {
        for (auto method = methods.rbegin(); method != methods.rend(); ++method)
            if (method->name == name)
                return &*method;
        return nullptr;
    }
};

/// The hooks of a frame's phases come first, and index ComponentInfo::loops.
enum class Hook : std::uint8_t
{
    FixedUpdate,
    Update,
    LateUpdate,
    FinalUpdate,
    Awake,
    OnEnable,
    Start,
    OnDisable,
    OnDestroy,
    OnCollisionEnter,
    OnCollisionStay,
    OnCollisionExit,
    OnTriggerEnter,
    OnTriggerStay,
    OnTriggerExit,
    OnControllerColliderHit,
    OnReload
};

inline constexpr std::size_t PhaseHookCount = 4;
inline constexpr std::size_t MaxComponentTypes = 4096;

constexpr unsigned BitOf(Hook hook)
{
    return 1U << static_cast<unsigned>(hook);
}

struct ComponentInfo : TypeDescription
{
    std::string name;
    std::string displayName;
    ComponentType kind = ComponentType::Script;
    const std::type_info* cppType = nullptr;
    std::source_location registration;
    /// Given by the factory, one for each name.
    std::uint16_t index = 0;

    std::size_t size = 0;
    std::size_t alignment = 0;
    /// From the start of the whole object to its Component part.
    std::ptrdiff_t componentOffset = 0;
    void (*construct)(void* storage) = nullptr;
    void (*destruct)(void* storage) = nullptr;
    Component* (*addTo)(GameObject& object, const ComponentInfo& type) = nullptr;

    /// BitOf each hook that is not provably the base's.
    unsigned hooks = 0;
    std::array<void (*)(HookRun&), PhaseHookCount> loops{};

    bool Has(Hook hook) const { return (hooks & BitOf(hook)) != 0; }
};

/// As written in C++, less "tenon::" and anonymous namespaces.
std::string NameOfType(const std::type_info& type);

/// Reads the names out of a compiler's spelling of a template argument list that counts up from `first`.
std::vector<Enumerator> ParseEnumerators(std::string_view signature, std::int64_t first);

} // namespace detail
} // namespace tenon

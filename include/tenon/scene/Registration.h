#pragma once

#include <tenon/reflect/ComponentFactory.h>
#include <tenon/reflect/ValueTraits.h>
#include <tenon/scene/detail/HookLoop.h>
#include <tenon/scene/detail/Lookup.h>

#include <new>

/// Lets scene files and AddComponent("Type") name a script. Write it after the class, in its header or in a .cpp.
#define REGISTER_SCRIPT(Type, displayName)                                                                             \
    [[maybe_unused]] static const ::tenon::detail::ComponentInfo& TENON_JOIN(tenonRegistered, __COUNTER__) =           \
        ::tenon::detail::Register<Type>(#Type, displayName, ::std::source_location::current())

#define TENON_JOIN(a, b) TENON_JOIN_EXPANDED(a, b)
#define TENON_JOIN_EXPANDED(a, b) a##b

namespace tenon::detail
{

Component* AddComponent(GameObject& object, const ComponentInfo& type);
const ComponentInfo& GetBuiltinType(const std::type_info& cppType);

template <class T, Hook Which>
void DescribeHook(ComponentInfo& type)
{
    if constexpr (!HookTraits<Which>::template IsInherited<T>)
    {
        type.hooks |= BitOf(Which);
        if constexpr (static_cast<std::size_t>(Which) < PhaseHookCount)
            type.loops[static_cast<std::size_t>(Which)] = &RunHookLoop<T, Which>;
    }
}

template <class T>
ComponentInfo DescribeComponent()
{
    static_assert(std::is_convertible_v<T*, Component*>, "a script derives publicly from MonoBehaviour");
    static_assert(std::is_default_constructible_v<T>,
                  "a script needs a public constructor without arguments, and no pure virtual method");
    ComponentInfo type;
    type.cppType = &typeid(T);
    type.size = sizeof(T);
    type.alignment = alignof(T);
    type.componentOffset = OffsetOfBase<T, Component>();
    type.construct = [](void* storage) { ::new (storage) T(); };
    type.destruct = [](void* storage) { static_cast<T*>(storage)->T::~T(); };
    type.addTo = &AddComponent;
    if constexpr (!std::is_base_of_v<MonoBehaviour, T>)
    {
        type.kind = T::Kind;
        DescribeHook<T, Hook::FinalUpdate>(type);
    }
    else
    {
        DescribeHook<T, Hook::OnCollisionEnter>(type);
        DescribeHook<T, Hook::OnCollisionStay>(type);
        DescribeHook<T, Hook::OnCollisionExit>(type);
        DescribeHook<T, Hook::OnTriggerEnter>(type);
        DescribeHook<T, Hook::OnTriggerStay>(type);
        DescribeHook<T, Hook::OnTriggerExit>(type);
        DescribeHook<T, Hook::OnControllerColliderHit>(type);
    }
    DescribeHook<T, Hook::Awake>(type);
    DescribeHook<T, Hook::OnEnable>(type);
    DescribeHook<T, Hook::Start>(type);
    DescribeHook<T, Hook::FixedUpdate>(type);
    DescribeHook<T, Hook::Update>(type);
    DescribeHook<T, Hook::LateUpdate>(type);
    DescribeHook<T, Hook::OnDisable>(type);
    DescribeHook<T, Hook::OnDestroy>(type);
    ReflectInto<T>(type);
    return type;
}

template <class T>
inline constinit const ComponentInfo* registeredType = nullptr;

template <class T>
const ComponentInfo& Register(std::string_view name, std::string_view displayName, std::source_location place)
{
    if (registeredType<T> == nullptr)
    {
        ComponentInfo type = DescribeComponent<T>();
        type.name = name.starts_with("::") ? name.substr(2) : name;
        type.displayName = displayName;
        type.registration = place;
        registeredType<T> = &AddComponentType(std::move(type));
        typeIndexOf<T> = registeredType<T>->index;
    }
    return *registeredType<T>;
}

template <class T>
const ComponentInfo& TypeOf();

template <class T>
inline bool isOffered = OfferScript(typeid(T), &TypeOf<T>);

/// A script that was never registered is, on first use, under its C++ name.
template <class T>
const ComponentInfo& TypeOf()
{
    if constexpr (std::is_base_of_v<MonoBehaviour, T>)
    {
        static_cast<void>(&isOffered<T>);
        if (registeredType<T> != nullptr) [[likely]]
            return *registeredType<T>;
        const std::string name = NameOfType(typeid(T));
        return Register<T>(name, name, std::source_location::current());
    }
    else
    {
        static_assert(std::is_base_of_v<Component, T> && requires { T::Kind; }, "a script derives from MonoBehaviour");
        static const ComponentInfo& builtin = GetBuiltinType(typeid(T));
        return builtin;
    }
}

template <class Required>
struct RequirementTraits
{
    static Requirement Describe()
    {
        Requirement requirement;
        requirement.cppType = &typeid(Required);
        requirement.isMetBy = [](Component& other) { return IsA<Required>(ComponentAccess::GetSlot(other)); };
        if constexpr (std::is_default_constructible_v<Required> && std::is_base_of_v<Component, Required>)
            requirement.supply = &TypeOf<Required>;
        return requirement;
    }
};

} // namespace tenon::detail

#pragma once

#include <tenon/reflect/Description.h>

#include <bit>
#include <memory>
#include <type_traits>

namespace tenon
{

template <class T>
class TypeBuilder;

namespace detail
{

/// Specialised in ValueTraits.h, and beside each further type that can be a field.
template <class Value>
struct ValueTraits;

template <class Required>
struct RequirementTraits;

template <class Derived, class Base>
std::ptrdiff_t OffsetOfBase()
{
    static_assert(requires(Base* base) { static_cast<Derived*>(base); }, "a reflected class cannot be a virtual base");
    // Only arithmetic on a made-up address: no object is needed, or touched.
    constexpr std::intptr_t Address = 1 << 16;
    return reinterpret_cast<std::intptr_t>(static_cast<Base*>(reinterpret_cast<Derived*>(Address))) - Address;
}

/// Applies the Reflect of each of T's public bases, oldest first, and then T's own.
template <class Whole, class T = Whole>
void ReflectInto(TypeDescription& description);

/// False if it was noted before.
bool NoteReflected(TypeDescription& description, const std::type_info& type);

} // namespace detail

/// Adds attributes to the field that was just declared.
class FieldBuilder
{
public:
    FieldBuilder(detail::TypeDescription& description, detail::FieldInfo field);

    /// The sensible values. One outside them in a file is kept, with a warning.
    FieldBuilder& Range(double low, double high);
    FieldBuilder& Tooltip(std::string text);
    /// Files that still use this name go on loading.
    FieldBuilder& FormerName(std::string name);
    /// For a vector whose parts mean nothing alone: a change to one part saves them all.
    FieldBuilder& Indivisible();

private:
    detail::TypeDescription* _description;
    std::size_t _index;
};

/// Handed to `static void Reflect(TypeBuilder<T>&)`: the one description behind files, cloning and dumps.
/// What T's base classes reflect is included already.
template <class T>
class TypeBuilder
{
public:
    TypeBuilder(detail::TypeDescription& description, std::ptrdiff_t offset)
        : _description(&description), _offset(offset)
    {
    }

    /// The name is a C++ identifier other than `type`, `id` and `enabled`.
    template <class Value, class Owner>
    FieldBuilder Field(std::string name, Value Owner::* member,
                       std::source_location place = std::source_location::current())
    {
        return {*_description, DeclareMember(std::move(name), member, place)};
    }

    /// A member of a script that carries on through a hot reload as a field does, but is not saved, cloned or shown.
    template <class Value, class Owner>
    TypeBuilder& State(std::string name, Value Owner::* member,
                       std::source_location place = std::source_location::current())
    {
        static_assert(std::is_base_of_v<Component, T>, "only a script has state; a struct has fields");
        _description->state.push_back(DeclareMember(std::move(name), member, place));
        return *this;
    }

    /// The fields of a struct member, as if they were this type's own: files spell them with no prefix.
    template <class Struct, class Owner>
    TypeBuilder& Embed(Struct Owner::* member)
    {
        TypeBuilder<Struct> inner(*_description,
                                  _offset + detail::OffsetOfBase<T, Owner>() + std::bit_cast<std::ptrdiff_t>(member));
        Struct::Reflect(inner);
        return *this;
    }

    /// A field of a component that is read and written through two methods.
    template <auto Getter, auto Setter>
    FieldBuilder Property(std::string name, std::source_location place = std::source_location::current())
    {
        static_assert(std::is_base_of_v<Component, T>, "only a component has properties; a struct has fields");
        using Value = std::remove_cvref_t<std::invoke_result_t<decltype(Getter), T&>>;
        detail::FieldInfo field = Declare<Value>(std::move(name), place);
        field.offset = _offset;
        field.property = [](void* declarer, detail::Access access, detail::ValueVisitor visitor)
        {
            T& self = *static_cast<T*>(declarer);
            Value value = (self.*Getter)();
            visitor(&value);
            if (access == detail::Access::Write)
                (self.*Setter)(std::move(value));
        };
        return {*_description, std::move(field)};
    }

    /// Lets an Event call a method, which takes no arguments, by name.
    template <std::invocable<T&> Callable>
    TypeBuilder& Method(std::string name, Callable method)
    {
        const auto call = [method, offset = _offset](void* owner)
        { std::invoke(method, *reinterpret_cast<T*>(static_cast<std::byte*>(owner) + offset)); };
        _description->methods.push_back({std::move(name), call});
        return *this;
    }

    /// Lower runs earlier in each phase. The default is 0; equals run in order of type name.
    TypeBuilder& ExecutionOrder(int order)
    {
        _description->executionOrder = order;
        return *this;
    }

    /// Adding this component adds `Required` too, which then cannot be removed before it.
    template <class Required>
    TypeBuilder& Require()
    {
        _description->requirements.push_back(detail::RequirementTraits<Required>::Describe());
        return *this;
    }

    TypeBuilder& RunInEditMode(bool runs = true)
    {
        _description->runsInEditMode = runs;
        return *this;
    }

    /// Promises that FixedUpdate, Update and LateUpdate change nothing but their own object, so that they may run
    /// on several threads.
    TypeBuilder& Parallel(bool parallel = true)
    {
        _description->parallel = parallel;
        return *this;
    }

    /// Lets Reflect call `Base::Reflect(type)`. That is harmless with GCC, and needed with compilers that cannot
    /// list a class's bases.
    template <class Base>
        requires(std::is_base_of_v<Base, T> && !std::is_same_v<Base, T>)
    operator TypeBuilder<Base>&()
    {
        const bool isNew = detail::NoteReflected(*_description, typeid(Base));
        auto builder = std::make_shared<TypeBuilder<Base>>(isNew ? *_description : _discarded,
                                                           _offset + detail::OffsetOfBase<T, Base>());
        _baseBuilder = builder;
        return *builder;
    }

private:
    template <class Value>
    static detail::FieldInfo Declare(std::string name, const std::source_location& place)
    {
        detail::FieldInfo field;
        field.name = std::move(name);
        field.type = &detail::ValueTraits<Value>::Get();
        field.declaration = place;
        return field;
    }

    template <class Value, class Owner>
    detail::FieldInfo DeclareMember(std::string name, Value Owner::* member, const std::source_location& place) const
    {
        static_assert(!std::is_const_v<Value> && !std::is_function_v<Value>, "a field is a data member, and not const");
        detail::FieldInfo field = Declare<Value>(std::move(name), place);
        // In the Itanium ABI, which GCC and Clang follow on every processor, a member pointer is an offset.
        field.offset = _offset + detail::OffsetOfBase<T, Owner>() + std::bit_cast<std::ptrdiff_t>(member);
        return field;
    }

    detail::TypeDescription* _description;
    std::ptrdiff_t _offset;
    detail::TypeDescription _discarded;
    std::shared_ptr<void> _baseBuilder;
};

namespace detail
{

template <class T>
concept Reflects = requires(TypeBuilder<T>& builder) { T::Reflect(builder); };

template <class... Types>
struct TypeList
{
};

template <class T>
struct DirectBases
{
#if defined(__GNUC__) && !defined(__clang__)
    using List = TypeList<__direct_bases(T)...>;
#else
    using List = TypeList<>;
#endif
};

struct NamesReflect
{
    void Reflect();
};

template <class T>
struct ReflectNameProbe : T, NamesReflect
{
};

/// Whatever its access or signature: beside NamesReflect's, the name is ambiguous.
template <class T>
concept HasMemberNamedReflect = !std::is_final_v<T> && !requires { &ReflectNameProbe<T>::Reflect; };

/// Whether T's bases alone could explain a Reflect that cannot be called: two have one, or a private base does.
template <class T, class... Bases>
constexpr bool BasesObscureReflect(TypeList<Bases...> /*bases*/)
{
    return (0 + ... + (HasMemberNamedReflect<Bases> ? (std::is_convertible_v<T*, Bases*> ? 1 : 2) : 0)) > 1;
}

template <class Whole, class... Bases>
void ReflectBases([[maybe_unused]] TypeDescription& description, TypeList<Bases...> /*bases*/)
{
    (ReflectInto<Whole, Bases>(description), ...);
}

template <class Whole, class T>
void ReflectInto(TypeDescription& description)
{
    if constexpr (std::is_convertible_v<Whole*, T*>)
    {
        ReflectBases<Whole>(description, typename DirectBases<T>::List{});
        if constexpr (Reflects<T>)
        {
            TypeBuilder<T> builder(description, OffsetOfBase<Whole, T>());
            if (NoteReflected(description, typeid(T)))
                T::Reflect(builder);
        }
        else
            static_assert(!HasMemberNamedReflect<T> || BasesObscureReflect<T>(typename DirectBases<T>::List{}),
                          "Reflect must be public and static: `static void Reflect(TypeBuilder<ThisClass>& type)`");
    }
}

} // namespace detail
} // namespace tenon

#pragma once

#include <tenon/reflect/Description.h>

#include <memory>

namespace tenon
{

namespace detail
{

class TypeRegistry;

/// Defined in <tenon/scene/Registration.h>.
template <class T>
const ComponentInfo& Register(std::string_view name, std::string_view displayName, std::source_location place);

} // namespace detail

struct RegisteredScript
{
    /// What scene files and AddComponent know it by.
    std::string typeName;
    std::string displayName;
};

/// Knows every component type, built-in or script, by name.
class ComponentFactory
{
public:
    static ComponentFactory& GetInstance();

    /// What REGISTER_SCRIPT does. Registering a type again does nothing.
    template <class T>
    void RegisterScript(std::string_view typeName, std::string_view displayName,
                        std::source_location place = std::source_location::current())
    {
        detail::Register<T>(typeName, displayName, place);
    }

    /// In order of type name.
    std::vector<RegisteredScript> GetRegisteredScripts() const;

    /// As `object.AddComponent<T>()`. An unknown name is logged, and gives null.
    Component* CreateComponent(std::string_view typeName, GameObject& object) const;

private:
    explicit ComponentFactory(const detail::TypeRegistry& registry) : _registry(&registry) {}

    const detail::TypeRegistry* _registry;
};

namespace detail
{

const ComponentInfo& AddComponentType(ComponentInfo type);
const ComponentInfo* FindComponentType(const std::type_info& cppType);
/// Tells a hot reload of a script that is registered only when it is first used.
bool OfferScript(const std::type_info& cppType, const ComponentInfo& (*registerIt)());

} // namespace detail
} // namespace tenon

#include <tenon/reflect/ComponentFactory.h>

#include "TypeRegistry.h"

namespace tenon
{

ComponentFactory& ComponentFactory::GetInstance()
{
    static ComponentFactory factory(detail::TypeRegistry::GetInstance());
    return factory;
}

std::vector<RegisteredScript> ComponentFactory::GetRegisteredScripts() const
{
    std::vector<RegisteredScript> scripts;
    for (const detail::ComponentInfo* type : _registry->GetAll())
        if (type->kind == ComponentType::Script)
            scripts.push_back({type->name, type->displayName});
    return scripts;
}

Component* ComponentFactory::CreateComponent(std::string_view typeName, GameObject& object) const
{
    if (const detail::ComponentInfo* type = _registry->Find(typeName))
        return type->addTo(object, *type);
    Log::Error("cannot add '{}': no component has that name{}; a script needs REGISTER_SCRIPT", typeName,
               _registry->Suggest(typeName));
    return nullptr;
}

const detail::ComponentInfo& detail::AddComponentType(ComponentInfo type)
{
    return TypeRegistry::GetInstance().Add(std::move(type));
}

bool detail::OfferScript(const std::type_info& cppType, const ComponentInfo& (*registerIt)())
{
    TypeRegistry::GetInstance().Offer(cppType, registerIt);
    return true;
}

const detail::ComponentInfo* detail::FindComponentType(const std::type_info& cppType)
{
    return TypeRegistry::GetInstance().Find(cppType);
}

} // namespace tenon

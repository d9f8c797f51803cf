#include "ScriptLibraries.h"

#include "Process.h"
#include "SchemaBuilder.h"
#include "reload/ScriptSwap.h"

#include <tenon/core/Error.h>

namespace tenon::host
{
namespace
{

using detail::ComponentInfo;
using detail::TypeRegistry;

/// A script that requires an excluded one goes too, because it would be given one.
std::vector<const ComponentInfo*> Exclude(TypeRegistry::Names& names, std::vector<std::string> unwanted)
{
    std::vector<const ComponentInfo*> excluded;
    while (!unwanted.empty())
    {
        const auto found = names.types.find(unwanted.back());
        unwanted.pop_back();
        if (found == names.types.end() || found->second->kind != ComponentType::Script)
            continue;
        const ComponentInfo& type = *excluded.emplace_back(found->second);
        names.offers.erase(type.name);
        names.types.erase(found);
        for (const auto& [name, other] : names.types)
            for (const detail::Requirement& requirement : other->requirements)
                if (*requirement.cppType == *type.cppType)
                    unwanted.push_back(name);
    }
    return excluded;
}

} // namespace

void ScriptLibraries::Load(const protocol::LoadScripts& request, World& world, FunctionRef<void()> onLoaded)
{
    TypeRegistry& registry = TypeRegistry::GetInstance();
    std::vector<const ComponentInfo*> excluded;
    const auto registerScripts = [&]
    {
        // A library registers its types only the first time that it is loaded.
        if (!_loaded.contains(request.library))
        {
            if (!request.library.empty())
                LoadSharedLibrary(request.library);
            _loaded[request.library] = registry.ForgetScripts();
            onLoaded();
        }
        TypeRegistry::Names names = _loaded[request.library];
        excluded = Exclude(names, request.excluded);
        registry.Restore(std::move(names));
    };
    try
    {
        SwapScripts(world, registerScripts);
        _excluded = std::move(excluded);
    }
    catch (const Error& error)
    {
        Log::Error("the old scripts run on: {}", error.what());
    }
}

protocol::Schema ScriptLibraries::Describe(const Game& game) const
{
    return BuildSchema(game, _excluded);
}

} // namespace tenon::host

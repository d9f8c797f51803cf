#include "ScriptSwap.h"

#include "Process.h"
#include "Spelling.h"

#include <tenon/core/Error.h>

namespace tenon
{

detail::DroppedByReload SwapScripts(World& world, const std::filesystem::path& library)
{
    const auto load = [&]
    {
        if (!library.empty())
            LoadSharedLibrary(library);
    };
    return SwapScripts(world, load);
}

detail::DroppedByReload SwapScripts(World& world, FunctionRef<void()> registerScripts)
{
    detail::WorldState& state = detail::WorldState::Of(world);
    // Their last hooks belong to the old code.
    state.destruction.Finish();

    detail::TypeRegistry& registry = detail::TypeRegistry::GetInstance();
    const detail::TypeRegistry::Names before = registry.ForgetScripts();
    try
    {
        registerScripts();
        if (const Diagnostics problems = std::exchange(registry.GetProblems(), {}); problems.HasErrors())
            throw Error(fmt::format("the new scripts describe themselves wrongly:\n{}", Trim(problems.ToText())));
        return RebuildScripts(state, before);
    }
    catch (const Error&)
    {
        registry.Restore(before);
        throw;
    }
}

} // namespace tenon

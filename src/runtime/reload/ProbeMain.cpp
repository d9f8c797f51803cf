// tenon-probe LIBRARY [SECONDS]: loads a script library and lists its scripts. Status 0 means that a game may load it.

#include "Crash.h"
#include "Process.h"
#include "TypeRegistry.h"

#include <tenon/core/Error.h>
#include <tenon/reflect/ComponentFactory.h>

#include <cstdio>

namespace
{

constexpr std::chrono::seconds Patience{10};
constexpr std::size_t MaxMemory = std::size_t{2} << 30U;

/// Without the library's static destructors, which are not on trial.
[[noreturn]] void End(int status, std::string_view text)
{
    fmt::print("{}", text);
    static_cast<void>(std::fflush(stdout));
    std::_Exit(status);
}

} // namespace

int main(int count, char** words)
{
    using namespace tenon;
    if (count != 2 && count != 3)
        End(2, "usage: tenon-probe LIBRARY [SECONDS]\n");
    CatchCrashes();
    LimitMemory(MaxMemory);
    const Watchdog watchdog(count == 3 ? std::chrono::seconds(std::atoi(words[2])) : Patience);
    try
    {
        LoadSharedLibrary(words[1]);
    }
    catch (const Error& error)
    {
        End(1, fmt::format("error: {}\n", error.what()));
    }
    if (const Diagnostics& problems = detail::TypeRegistry::GetInstance().GetProblems(); problems.HasErrors())
        End(1, problems.ToText());
    std::string names;
    for (const RegisteredScript& script : ComponentFactory::GetInstance().GetRegisteredScripts())
        names += script.typeName + '\n';
    End(0, names);
}

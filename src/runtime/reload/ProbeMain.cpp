// tenon-probe LIBRARY: loads a script library and lists its scripts. Status 0 means that a game may load it.

#include "Crash.h"
#include "Process.h"
#include "TypeRegistry.h"

#include <tenon/core/Error.h>
#include <tenon/reflect/ComponentFactory.h>

#include <cstdio>
#include <thread>

namespace
{

constexpr std::chrono::seconds Patience{10};

/// Without the library's static destructors, which are not on trial.
[[noreturn]] void End(int status, std::string_view text)
{
    fmt::print("{}", text);
    static_cast<void>(std::fflush(stdout));
    std::_Exit(status);
}

void GiveUpLater()
{
    std::this_thread::sleep_for(Patience);
    End(1, fmt::format("error: a static initialiser or Reflect did not return in {} seconds\n", Patience.count()));
}

} // namespace

int main(int count, char** words)
{
    using namespace tenon;
    if (count != 2)
        End(2, "usage: tenon-probe LIBRARY\n");
    CatchCrashes();
    std::thread(GiveUpLater).detach();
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

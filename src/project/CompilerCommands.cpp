#include "CompilerCommands.h"

#include "System.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

std::string FindCompiler(const fs::path& compiler)
{
    if (const std::optional<fs::path> found = FindProgram(compiler))
        return found->string();
    const bool isClang = compiler.filename().string().starts_with("clang");
    throw Error(fmt::format("cannot build the scripts: the C++ compiler '{}' is missing; on Debian or Ubuntu, get it "
                            "with `sudo apt install {}`",
                            compiler.string(), isClang ? "clang" : "g++"));
}

Command MakeDriverCommand(const ScriptToolchain& toolchain)
{
    return Join({FindCompiler(toolchain.compiler)}, toolchain.flags);
}

} // namespace

Command MakeCompileCommand(const ScriptBuildOptions& options, const ScriptToolchain& toolchain)
{
    Command command = Join(MakeDriverCommand(toolchain),
                           {"-std=c++20", "-fPIC", "-fvisibility=hidden", "-ffp-contract=off", "-Wall"});
    // A hook's last call would otherwise replace its frame, and a crash there would name no line of the script.
    const Command optimised{"-O2", "-g1", "-DNDEBUG", "-fno-optimize-sibling-calls"};
    command = Join(command, options.debug ? Command{"-O0", "-g"} : optimised);
    for (const fs::path& folder : toolchain.includeFolders)
        command.push_back("-I" + folder.string());
    return command;
}

Command MakeLinkCommand(const ScriptToolchain& toolchain)
{
    Command command = MakeDriverCommand(toolchain);
    if (FindProgram("ld.mold"))
        command.emplace_back("-fuse-ld=mold");
    return command;
}

} // namespace tenon

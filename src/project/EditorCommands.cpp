#include "EditorCommands.h"

#include "Files.h"
#include "System.h"

#include <tenon/core/Error.h>

#include <nlohmann/json.hpp>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

/// In every command, so it also tells Tenon's file from another tool's.
constexpr const char* ForcedHeader = "-includetenon/Tenon.h";

} // namespace

void WriteEditorCommands(const fs::path& root, std::span<const ScriptSource> scripts, const OwnLibraries& libraries,
                         const ScriptToolchain& toolchain)
{
    // Only what changes the meaning of the source, since the editor's compiler may know none of the rest.
    Command compile{toolchain.compiler.string(), "-std=c++20", "-Wall"};
    for (const fs::path& folder : toolchain.includeFolders)
        compile.push_back("-I" + folder.string());
    compile = Join(compile, {"-I" + (root / "scripts").string(), "-includetenon/core/OldClangd.h", ForcedHeader});
    compile = Join(Join(compile, libraries.flags), libraries.includes);

    std::string text;
    const auto add = [&](const fs::path& folder, std::span<const ScriptSource> sources)
    {
        for (const ScriptSource& source : sources)
        {
            const std::string file = (folder / source.path).string();
            const nlohmann::ordered_json entry{
                {"file", file},
                {"directory", root.string()},
                {"arguments", Join(compile, {"-x", source.isHeader ? "c++-header" : "c++", "-c", file})}};
            text +=
                (text.empty() ? "\n" : ",\n") + entry.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        }
    };
    try
    {
        add(root / "scripts", scripts);
        add(root / "tests", FindScriptSources(root / "tests"));
        text = '[' + text + "\n]\n";

        const fs::path file = root / EditorCommandsFileName;
        const std::string old = ReadFileStamp(file) ? ReadFile(file) : "";
        if (old != text && !is_symlink(file) &&
            (old.find('{') == std::string::npos || old.find(ForcedHeader) != std::string::npos))
            WriteFileAtomically(file, text);
    }
    catch (const std::runtime_error&) // NOLINT(bugprone-empty-catch): the build does not need it
    {
    }
}

} // namespace tenon

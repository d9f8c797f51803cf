#include "GitSetup.h"

#include "Files.h"
#include "GitCommand.h"
#include "Player.h"
#include "Spelling.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

namespace tenon::cli
{
namespace
{

namespace fs = std::filesystem;

std::string Replace(std::string_view text, char letter, std::string_view replacement)
{
    std::string result;
    for (const char each : text)
        result += each == letter ? replacement : std::string_view(&each, 1);
    return result;
}

/// For git's shell, with the whole path: a graphical client seldom has the user's PATH.
std::string SpellProgram(const fs::path& program)
{
    const fs::path self = absolute(FindProgram(program).value_or(program)).lexically_normal();
    return fmt::format("'{}'", Replace(self.string(), '\'', "'\\''"));
}

/// If a driver cannot be started, git leaves our version unmarked, and theirs is easily lost.
std::string SpellMergeDriver(const std::string& tenon)
{
    return fmt::format("if test -x {0}; then {0} merge --git=%P %O %A %B; "
                       "else echo 'Tenon has moved; run tenon git-setup again' >&2; git merge-file %A %O %B; fi",
                       Replace(tenon, '%', "%%"));
}

void Configure(const fs::path& folder, const std::string& key, const std::string& value)
{
    if (const ProgramResult result = RunProgram(GitCommand({"-C", folder, "config", "--local", key, value}));
        !result.succeeded)
        throw Error(fmt::format("git cannot be set up in '{}': {}", folder.string(), Trim(result.output)));
}

/// Returns whether any was missing.
bool AddAttributes(const fs::path& file)
{
    const std::string old = exists(file) ? ReadFile(file) : "";
    const std::string lines = '\n' + Replace(old, '\r', "") + '\n';
    std::string added;
    for (const char* pattern : {"*.xml", "*.prefab", "*.material", "*.texture"})
        if (const std::string line = fmt::format("{} merge=tenon diff=tenon\n", pattern);
            lines.find('\n' + line) == std::string::npos)
            added += line;
    if (!added.empty())
        WriteFileAtomically(file, old + (old.empty() || old.ends_with('\n') ? "" : "\n") + added);
    return !added.empty();
}

} // namespace

void SetUpGit(const fs::path& folder, const fs::path& program)
{
    if (!is_directory(folder))
        throw Error(fmt::format("'{}' is not a folder", folder.string()));
    if (!RunProgram(GitCommand({"-C", folder, "rev-parse", "--show-toplevel"})).succeeded)
        throw Error(fmt::format("'{}' is not in a git repository; run `git init` there first", folder.string()));

    const std::string tenon = SpellProgram(program);
    Configure(folder, "merge.tenon.name", "Tenon's merge by object, component and field");
    Configure(folder, "merge.tenon.driver", SpellMergeDriver(tenon));
    Configure(folder, "diff.tenon.command", tenon + " diff --git --");

    const fs::path attributes = (Project::FindRoot(folder).value_or(folder) / ".gitattributes").lexically_normal();
    const bool isNew = AddAttributes(attributes);
    WriteOutput("-", "Git now merges and compares scenes, prefabs and materials by object and field.\n");
    if (isNew)
        WriteOutput("-", fmt::format("Commit '{}', and run `tenon git-setup` once in every other clone.\n",
                                     attributes.string()));
}

} // namespace tenon::cli

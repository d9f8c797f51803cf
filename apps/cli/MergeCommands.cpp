#include "MergeCommands.h"

#include "BuiltInFacts.h"
#include "Files.h"
#include "GitCommand.h"
#include "Player.h"
#include "merge/Conflicts.h"
#include "merge/Diff.h"
#include "merge/Merge.h"
#include "merge/Resolve.h"

#include <tenon/core/Error.h>

#include <fmt/format.h>

#include <algorithm>

namespace tenon::cli
{
namespace
{

namespace fs = std::filesystem;
using merge::Revision;
using merge::Side;

/// Logs the errors, and returns nothing if there was one. Warnings are for `check` to give.
std::optional<Revision> ReadRevision(const fs::path& file, const std::string& name)
{
    Diagnostics reading;
    std::optional<Revision> revision =
        Revision::Parse(std::make_shared<const std::string>(ReadFile(file)), name, reading);
    Diagnostics errors;
    for (const Diagnostic& problem : reading.GetAll())
        if (problem.level == LogLevel::Error)
            errors.Error(problem.place, problem.message);
    errors.Flush();
    return revision;
}

/// Whether it is a kind of file that can be compared by fields, or an empty one.
bool IsOurs(const fs::path& file, const merge::FileFacts& facts)
{
    if (!is_regular_file(file) || file_size(file) == 0)
        return true;
    const std::string root = PeekRootName(file);
    const auto known = facts.elements.find(root);
    return root == "Scene" || root == "Prefab" || (known != facts.elements.end() && known->second.fileVersion > 0);
}

std::string JoinLines(const std::vector<std::string>& lines, std::string_view indent = "")
{
    std::string text;
    for (const std::string& line : lines)
        text.append(indent).append(line) += '\n';
    return text;
}

std::string DiffByLines(const std::string& older, const std::string& newer)
{
    const std::string patch =
        RunProgram(GitCommand({"diff", "--no-index", "--no-ext-diff", "--no-color", "--", older, newer})).output;
    // The header names git's temporary files.
    const std::size_t firstHunk = patch.find("\n@@");
    return firstHunk == std::string::npos ? patch : patch.substr(firstHunk + 1);
}

[[noreturn]] void MergeByLines(const merge::Three<fs::path>& files)
{
    BecomeProgram(GitCommand(
        {"merge-file", "-L", "ours", "-L", "base", "-L", "theirs", "--", files.ours, files.base, files.theirs}));
}

/// Nothing after an error, which is logged.
std::optional<merge::Merged> MergeByFields(const merge::Three<fs::path>& files, const fs::path& pathInGit,
                                           const merge::FileFacts& facts)
{
    const merge::Three<const char*> roles{"base", "ours", "theirs"};
    const auto read = [&](Side side)
    {
        return ReadRevision(files[side], pathInGit.empty() ? files[side].string()
                                                           : fmt::format("{} ({})", pathInGit.string(), roles[side]));
    };
    const std::optional<Revision> base = read(Side::Base);
    const std::optional<Revision> ours = read(Side::Ours);
    const std::optional<Revision> theirs = read(Side::Theirs);
    if (!base || !ours || !theirs)
        return std::nullopt;
    try
    {
        return merge::Merge(*base, *ours, *theirs, facts);
    }
    catch (const Error& error)
    {
        Log::Error(error.what());
        return std::nullopt;
    }
}

void ReportResolved(const std::string& name, const std::vector<std::string>& conflicts, Side winner)
{
    for (const std::string& conflict : conflicts)
        Log::Info("{}: took {} in {}", name, winner == Side::Ours ? "ours" : "theirs", conflict);
}

} // namespace

void Diff(const fs::path& older, const fs::path& newer)
{
    const std::optional<Revision> before = ReadRevision(older, older.string());
    const std::optional<Revision> after = ReadRevision(newer, newer.string());
    if (!before || !after)
        throw AlreadyReported();
    WriteOutput("-", JoinLines(merge::Diff(*before, *after, GatherFacts(newer))));
}

void DiffForGit(const std::vector<std::string>& arguments)
{
    const std::string& path = arguments.at(0);
    if (arguments.size() == 1)
    {
        WriteOutput("-", fmt::format("{} is not merged yet; `tenon check` lists its conflicts\n", path));
        return;
    }
    const std::string& older = arguments.at(1);
    const std::string& newer = arguments.at(4);
    const std::string& newPath = arguments.size() > 7 ? arguments[7] : path;
    WriteOutput("-", fmt::format("--- a/{}\n+++ b/{}\n", path, newPath));

    // Git gives up on all other files if its driver fails, so whatever cannot be read is shown by lines.
    try
    {
        const merge::FileFacts facts = GatherFacts(newPath);
        const bool isOurs = IsOurs(older, facts) && IsOurs(newer, facts);
        const std::optional<Revision> before = isOurs ? ReadRevision(older, "a/" + path) : std::nullopt;
        const std::optional<Revision> after = isOurs ? ReadRevision(newer, "b/" + newPath) : std::nullopt;
        if (before && after)
        {
            const std::vector<std::string> lines = merge::Diff(*before, *after, facts);
            WriteOutput("-", lines.empty() ? "    No object or field differs.\n" : JoinLines(lines, "    "));
            return;
        }
    }
    catch (const Error& error)
    {
        Log::Warn(error.what());
    }
    WriteOutput("-", DiffByLines(older, newer));
}

void Merge(const merge::Three<fs::path>& files, const MergeOptions& options)
{
    const fs::path& output = options.output.empty() ? files.ours : options.output;
    const bool isForGit = !options.pathInGit.empty();
    const std::string name = (isForGit ? options.pathInGit : output).string();
    const merge::FileFacts facts = GatherFacts(isForGit ? options.pathInGit : files.ours);
    if (isForGit && !std::ranges::all_of(merge::AllSides, [&](Side side) { return IsOurs(files[side], facts); }))
        MergeByLines(files);

    std::optional<merge::Merged> merged = MergeByFields(files, options.pathInGit, facts);
    if (!merged && isForGit)
    {
        Log::Warn("{} is merged by lines, as it cannot be by fields", name);
        MergeByLines(files);
    }
    if (!merged)
        throw AlreadyReported();
    if (options.winner && !merged->conflicts.empty())
        merged->text = merge::Resolve(std::move(merged->text), name, options.winner);
    WriteOutput(output, merged->text);

    Diagnostics report;
    for (const std::string& note : merged->notes)
        report.Warn({name}, note);
    if (options.winner)
        ReportResolved(name, std::exchange(merged->conflicts, {}), *options.winner);
    for (const std::string& conflict : merged->conflicts)
        report.Error({name}, "merge conflict: " + conflict);
    report.Flush();
    if (merged->conflicts.empty())
        return;
    Log::Info("The file opens, and holds both sides. Choose in the editor, or take one side for all with "
              "`tenon merge --ours {}` or `--theirs`.",
              name);
    throw AlreadyReported();
}

void ResolveConflicts(const fs::path& file, const fs::path& output, Side winner)
{
    const std::optional<Revision> revision = ReadRevision(file, file.string());
    if (!revision)
        throw AlreadyReported();
    std::vector<std::string> conflicts;
    for (const pugi::xml_node conflict : revision->GetRoot().children(ConflictElement))
        conflicts.push_back(DescribeConflict(conflict));
    if (conflicts.empty())
        Log::Info("{} has no merge conflicts", file.string());
    if (conflicts.empty() && output == file)
        return;
    const auto text = std::make_shared<const std::string>(merge::Resolve(ReadFile(file), file.string(), winner));
    WriteOutput(output, *text);
    ReportResolved(file.string(), conflicts, winner);

    // A value that was typed in since the merge is not replaced in silence.
    Diagnostics none;
    for (const std::string& line :
         merge::Diff(*revision, Revision::Parse(text, file.string(), none).value(), GatherFacts(file)))
        if (!line.starts_with("Resolved: "))
            Log::Info("    {}", line);
}

} // namespace tenon::cli

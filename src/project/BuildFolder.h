#pragma once

#include "System.h"

#include <set>
#include <vector>

namespace tenon
{

/// One run of the compiler that makes one file.
struct BuildStep
{
    /// As in "compile Patrol.h": it follows "cannot" in a message.
    std::string action;
    /// With no -o and no -MD.
    std::vector<std::string> command;
    /// What the command reads, beyond what the compiler reports.
    std::vector<std::filesystem::path> inputs;
    bool reportsHeaders = true;
    /// A file name that stands for this step from build to build.
    std::string key;
    /// Where the result goes. If the step need not run, it is changed to where the last result went.
    std::filesystem::path output;
};

/// The folder .tenon/`name` of a project, with any file that stands in its way removed.
std::filesystem::path ClearWayTo(const std::filesystem::path& root, const std::filesystem::path& name);

/// Passes on what a tool said, if anything: as an error if it failed, and else as a warning.
void LogOutput(const ProgramResult& result);

/// A folder of build results, locked while this lives. Results appear whole or not at all, and whatever is missing,
/// damaged or out of date is made again.
class BuildFolder
{
public:
    /// Unless `quiet`, a terminal shows which step is running.
    BuildFolder(std::filesystem::path folder, bool quiet);

    const std::filesystem::path& GetPath() const { return _lock.GetFolder(); }

    /// Leaves the file untouched if it already holds `text`, and returns its path.
    std::filesystem::path Generate(const std::string& name, std::string_view text);

    /// Runs the steps that are out of date, in parallel, logs what the compiler says, and returns how many ran.
    /// Throws an Error if one fails.
    std::size_t Run(std::span<BuildStep> steps);

    /// Deletes all that Generate and Run have not asked for, other than `spared`.
    void RemoveUnused(const std::filesystem::path& spared = {});

    /// The step with that key will run again. It makes no folder, and takes no lock.
    static void Forget(const std::filesystem::path& folder, const std::string& key);

private:
    static constexpr const char* RecordExtension = ".record";

    std::filesystem::path RecordOf(const BuildStep& step) const { return GetPath() / (step.key + RecordExtension); }
    std::int64_t AwaitClockTick() const;
    ProgramResult Execute(const BuildStep& step, std::int64_t startTime) const;
    void ExecuteAll(std::span<const BuildStep* const> steps) const;

    FolderLock _lock;
    bool _quiet;
    std::set<std::filesystem::path> _used;
};

} // namespace tenon

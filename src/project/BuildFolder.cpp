#include "BuildFolder.h"

#include "BuildRecord.h"
#include "CacheFiles.h"
#include "DependencyFile.h"
#include "Files.h"
#include "Ids.h"
#include "LogSink.h"
#include "Paths.h"
#include "Progress.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace tenon
{

namespace fs = std::filesystem;

fs::path ClearWayTo(const fs::path& root, const fs::path& name)
{
    // As a whole, it may be a link to another disk.
    fs::path folder = root / ".tenon";
    if (!IsFolder(folder))
        ClearPlaceOfFolder(folder);
    for (const fs::path& part : name)
        ClearPlaceOfFolder(folder /= part);
    return folder;
}

void LogOutput(const ProgramResult& result)
{
    if (!result.output.empty())
        WriteLogLine(result.succeeded ? LogLevel::Warning : LogLevel::Error,
                     result.output.substr(0, result.output.find_last_not_of('\n') + 1));
}

BuildFolder::BuildFolder(fs::path folder, bool quiet) : _lock(std::move(folder)), _quiet(quiet) {}

fs::path BuildFolder::Generate(const std::string& name, std::string_view text)
{
    fs::path path = GetPath() / name;
    _used.insert(path);
    if (!ReadFileStamp(path) || ReadFile(path) != text)
    {
        fs::remove_all(path);
        WriteFileAtomically(path, text);
    }
    return path;
}

std::size_t BuildFolder::Run(std::span<BuildStep> steps)
{
    std::vector<const BuildStep*> stale;
    for (BuildStep& step : steps)
    {
        if (const std::optional<fs::path> current = FindCurrentOutput(RecordOf(step), step.command))
            step.output = *current;
        else
            stale.push_back(&step);
        _used.insert({RecordOf(step), step.output});
    }
    if (!stale.empty())
        ExecuteAll(stale);
    return stale.size();
}

void BuildFolder::RemoveUnused(const fs::path& spared)
{
    std::error_code ignored;
    for (const fs::path& path : std::vector<fs::path>(fs::directory_iterator(GetPath()), {}))
        if (!_used.contains(path) && path != spared)
            fs::remove_all(path, ignored);
}

void BuildFolder::Forget(const fs::path& folder, const std::string& key)
{
    std::error_code ignored;
    fs::remove(folder / (key + RecordExtension), ignored);
}

/// After it, a file's stamp tells a change made before the call from one made after, however close the two were.
std::int64_t BuildFolder::AwaitClockTick() const
{
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(2100);
    const std::int64_t before = _lock.ReadFileClock();
    std::int64_t now = _lock.ReadFileClock();
    for (; now == before && std::chrono::steady_clock::now() < deadline; now = _lock.ReadFileClock())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return now;
}

ProgramResult BuildFolder::Execute(const BuildStep& step, std::int64_t startTime) const
{
    // New names each time: the compilers of a build that was killed may still be writing under theirs.
    const fs::path draft = GetPath() / (ToString(RandomId()) + ".tmp");
    const fs::path dependencies = fs::path(draft).replace_extension(".d");
    std::vector<std::string> command = step.command;
    command.insert(command.end(), {"-o", draft.string()});
    if (step.reportsHeaders)
        command.insert(command.end(), {"-MD", "-MT", "output", "-MF", dependencies.string()});
    if (IsStandardErrorTerminal())
        command.emplace_back("-fdiagnostics-color=always");

    ProgramResult result = RunProgram(command);
    if (result.succeeded)
    {
        std::vector<fs::path> inputs = ParseDependencyFile(step.reportsHeaders ? ReadFile(dependencies) : "");
        inputs.insert(inputs.end(), step.inputs.begin(), step.inputs.end());
        inputs.emplace_back(command.front());
        if (fs::is_directory(step.output))
            fs::remove_all(step.output);
        fs::rename(draft, step.output);
        WriteRecord(RecordOf(step), step.command, step.output, inputs, _lock, startTime);
    }
    fs::remove(draft);
    fs::remove(dependencies);
    return result;
}

void BuildFolder::ExecuteAll(std::span<const BuildStep* const> steps) const
{
    const std::int64_t startTime = AwaitClockTick();
    Progress progress;
    std::atomic<std::size_t> next = 0;
    const auto work = [&]
    {
        for (std::size_t index = next++; index < steps.size(); index = next++)
        {
            if (!_quiet)
                progress.Show(fmt::format("[{}/{}] {}", index + 1, steps.size(), steps[index]->action));
            const ProgramResult result = Execute(*steps[index], startTime);
            LogOutput(result);
            if (!result.succeeded)
            {
                // A mistake in a shared header would otherwise be reported once for every script.
                next = steps.size();
                throw Error(fmt::format("cannot {}; mend what the compiler reports above", steps[index]->action));
            }
        }
    };

    std::vector<std::future<void>> workers(
        std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, steps.size()));
    for (std::future<void>& worker : workers)
        worker = std::async(std::launch::async, work);
    for (std::future<void>& worker : workers)
        worker.get();
}

} // namespace tenon

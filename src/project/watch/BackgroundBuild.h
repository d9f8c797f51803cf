#pragma once

#include "ScriptBuild.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace tenon
{

/// Has a throwaway process load a script library, so that one which is damaged, or crashes or hangs as it starts, does
/// the game no harm. Throws an Error with the reason. For any thread.
void ProbeScripts(const std::filesystem::path& library);

/// Builds and probes a project's scripts on a thread of its own. The compiler's messages go to the log.
class BackgroundBuild
{
public:
    struct Result
    {
        /// It has passed the probe. Empty when no script is left, or after a failure.
        std::filesystem::path library;
        /// Why it failed, if it did.
        std::string problem;
        std::chrono::steady_clock::time_point requestTime;
    };

    /// A library that is `loaded` already needs no probe.
    BackgroundBuild(Project project, const ScriptBuildOptions& options, std::filesystem::path loaded = {});

    /// For any thread. A build that is under way is followed by another, and only the last one's result counts.
    void Request();
    /// Each is given once.
    std::optional<Result> TakeResult();

private:
    void Run(const std::stop_token& stop);
    Result Build(std::chrono::steady_clock::time_point requestTime);

    Project _project;
    ScriptBuildOptions _options;
    std::filesystem::path _lastProbed;
    std::mutex _mutex;
    std::condition_variable_any _wake;
    std::optional<std::chrono::steady_clock::time_point> _request;
    std::optional<Result> _result;
    std::jthread _thread;
};

} // namespace tenon

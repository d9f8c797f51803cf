#include "Crash.h"
#include "CrashOutput.h"
#include "CrashReport.h"
#include "System.h"

#include <condition_variable>
#include <csignal>
#include <fstream>
#include <mutex>
#include <sys/resource.h>
#include <unistd.h>

namespace tenon
{
namespace
{

using Clock = std::chrono::steady_clock;
using detail::ScriptScope;

std::size_t memoryLimit = 0;
std::chrono::milliseconds hangPatience;
/// When the present silence began.
std::atomic<Clock::time_point> silenceStart;

/// What a thread was doing when it was last interrupted, and since when.
struct Sighting
{
    Clock::time_point silence;
    const void* type = nullptr;
    const void* activity = nullptr;
    Clock::time_point since;
};

[[gnu::tls_model("initial-exec")]] thread_local constinit Sighting lastSighting;

std::size_t ReadStatus(std::string_view name)
{
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);)
        if (line.starts_with(name))
            return std::stoull(line.substr(name.size()));
    return 0;
}

/// It is the one that has not returned; those inside it may come and go.
const ScriptScope* FindOutermostScript()
{
    const ScriptScope* outermost = nullptr;
    for (const ScriptScope* scope = ScriptScope::GetInnermost(); scope != nullptr; scope = scope->GetOuter())
        if (scope->GetType().kind == ComponentType::Script)
            outermost = scope;
    return outermost;
}

/// A script is stuck only if every look has found it, and not if it merely came after slow work of the engine's.
void LookAtThisThread(int /*number*/)
{
    const ScriptScope* scope = FindOutermostScript();
    const Sighting now{silenceStart, scope != nullptr ? &scope->GetType() : nullptr,
                       scope != nullptr ? scope->GetActivity().data() : nullptr, Clock::now()};
    if (scope == nullptr && !isLoadingScripts)
        lastSighting = {};
    else if (lastSighting.silence != now.silence || lastSighting.type != now.type ||
             lastSighting.activity != now.activity)
        lastSighting = now;
    else if (now.since - lastSighting.since >= hangPatience * 3 / 4)
    {
        const auto printCause = []
        { PrintInCrash("it did not return in {:g} seconds", std::chrono::duration<double>(hangPatience).count()); };
        ReportAndExit({"stuck", scope, printCause, true});
    }
}

void InterruptOtherThreads()
{
    std::error_code problem;
    for (const std::filesystem::directory_entry& task : std::filesystem::directory_iterator("/proc/self/task", problem))
        if (const pid_t thread = std::stoi(task.path().filename()); thread != gettid())
            tgkill(getpid(), thread, SIGRTMAX);
}

} // namespace

void LimitMemory(std::size_t bytes)
{
    const auto machine = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    memoryLimit = bytes != 0 ? bytes : machine / 2;
    rlimit limit{};
    getrlimit(RLIMIT_DATA, &limit);
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, (ReadStatus("VmData:") << 10U) + memoryLimit);
    setrlimit(RLIMIT_DATA, &limit);
    std::set_new_handler(
        []
        {
            const auto printCause = [] { PrintInCrash("the limit is {} MiB", memoryLimit >> 20U); };
            ReportAndExit({"ran out of memory", ScriptScope::GetInnermost(), printCause, false});
        });
}

Watchdog::Watchdog(std::chrono::milliseconds patience)
{
    hangPatience = std::max(patience, std::chrono::milliseconds(8));
    struct sigaction action = {};
    action.sa_handler = LookAtThisThread;
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    sigaction(SIGRTMAX, &action, nullptr);
    _thread = std::jthread([this](const std::stop_token& stop) { Watch(stop); });
}

void Watchdog::Watch(const std::stop_token& stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopping;
    while (!stopping.wait_for(lock, stop, hangPatience / 16, [&] { return stop.stop_requested(); }))
    {
        silenceStart = _lastProgress.load();
        if (Clock::now() - silenceStart.load() < hangPatience / 4)
            continue;
        // A script may be waiting for a model to be imported.
        if (IsWaitingForProgram() || ReadStatus("TracerPid:") != 0)
            NoteProgress();
        else
            InterruptOtherThreads();
    }
}

} // namespace tenon

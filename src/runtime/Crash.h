#pragma once

#include <atomic>
#include <chrono>
#include <thread>

namespace tenon
{

inline constexpr int CrashExitStatus = 3;

/// From now on, a segfault, abort or stack overflow prints the script, object and hook with a backtrace, and ends the
/// process with CrashExitStatus.
void CatchCrashes();

/// In place of standard error, and after a line with the script to blame and one with its object's id. A call to
/// `exit` is reported too.
void SendCrashReportsTo(int descriptor);

/// From now on, taking this much more memory is reported as a crash is. Zero is half of the machine's.
void LimitMemory(std::size_t bytes);

/// Reports a script that does not return as a crash, on whichever thread it is. The engine's own work may take as long
/// as it likes, and so may a debugger. There is one at a time.
class Watchdog
{
public:
    explicit Watchdog(std::chrono::milliseconds patience);

    void NoteProgress() { _lastProgress = std::chrono::steady_clock::now(); }

private:
    void Watch(const std::stop_token& stop);

    std::atomic<std::chrono::steady_clock::time_point> _lastProgress = std::chrono::steady_clock::now();
    std::jthread _thread;
};

} // namespace tenon

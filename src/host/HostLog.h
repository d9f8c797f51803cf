#pragma once

#include "EditorLink.h"
#include "LogLimiter.h"
#include "LogSink.h"
#include "crash/CallSites.h"

#include <atomic>
#include <filesystem>

namespace tenon::host
{

/// Sends the log to the editor, each line with the script that wrote it.
class HostLog
{
public:
    /// While it lives, the engine's own warnings are left out. Scripts' are not.
    class Quiet
    {
    public:
        Quiet(HostLog& log, bool isQuiet) : _log(&log), _wasQuiet(log._isQuiet.exchange(isQuiet)) {}
        Quiet(const Quiet&) = delete;
        Quiet& operator=(const Quiet&) = delete;
        ~Quiet() { _log->_isQuiet = _wasQuiet; }

    private:
        HostLog* _log;
        bool _wasQuiet;
    };

    explicit HostLog(EditorLink& link);

    void SetProjectFolder(const std::filesystem::path& folder);
    /// After a library has been loaded.
    void NoteNewCode();
    /// Sends the counts of repeated and dropped lines: at once, or if they are due.
    void Flush(bool atOnce);

private:
    void Write(LogLevel level, std::string_view text);

    std::mutex _mutex;
    std::atomic<bool> _isQuiet = false;
    std::filesystem::path _folder;
    CallSites _callSites;
    protocol::LogLimiter _limiter;
    LogSink _sink;
};

} // namespace tenon::host

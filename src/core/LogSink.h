#pragma once

#include <tenon/core/Log.h>

#include <functional>

namespace tenon
{

/// Takes the log's lines in place of standard error while it lives. Sinks nest; one line arrives at a time.
class LogSink
{
public:
    using Receiver = std::function<void(LogLevel, std::string_view line)>;

    explicit LogSink(Receiver receiver);
    LogSink(const LogSink&) = delete;
    LogSink& operator=(const LogSink&) = delete;
    ~LogSink();

private:
    Receiver _outer;
};

/// Logs a line that is already whole, with no "warning: " or "error: " before it.
void WriteLogLine(LogLevel level, std::string_view line);

} // namespace tenon

#pragma once

#include "Messages.h"

#include <tenon/core/FunctionRef.h>

#include <chrono>
#include <functional>

namespace tenon::protocol
{

/// Tames a flood of lines. Equal ones in a row are counted; of the others, each source may send a burst and then a
/// trickle, and a warning says how many were dropped.
class LogLimiter
{
public:
    static constexpr std::size_t MaxLineBytes = 16 << 10;
    static constexpr double Burst = 1000;
    static constexpr double LinesPerSecond = 100;

    explicit LogLimiter(std::function<void(LogLine)> send) : _send(std::move(send)) {}

    /// `locate` fills in the place of a line that will be sent, and returns words for it such as "in Update".
    void Add(std::string_view source, LogLine line, FunctionRef<std::string(LogLine&)> locate);
    /// Sends the counts so far.
    void Flush();
    /// The same, a few times a second.
    void FlushIfDue();

private:
    using Clock = std::chrono::steady_clock;

    struct Source
    {
        double allowance = Burst;
        Clock::time_point lastLine;
        /// The first that was dropped, with the count of them all, and the words for its place as its text.
        std::optional<LogLine> dropped;
    };

    void SendRepeats();

    std::function<void(LogLine)> _send;
    std::map<std::string, Source, std::less<>> _sources;
    /// The last that was sent, with the count of its repeats since.
    std::optional<LogLine> _last;
    Clock::time_point _nextFlush;
};

} // namespace tenon::protocol

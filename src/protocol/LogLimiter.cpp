#include "LogLimiter.h"

#include <utility>

namespace tenon::protocol
{

void LogLimiter::Add(std::string_view source, LogLine line, FunctionRef<std::string(LogLine&)> locate)
{
    FlushIfDue();
    if (line.text.size() > MaxLineBytes)
        line.text.replace(MaxLineBytes, std::string::npos, "...");
    if (_last && _last->text == line.text && _last->level == line.level && _last->object == line.object)
    {
        ++_last->count;
        return;
    }
    SendRepeats();
    _last.reset();

    Source& state = _sources[std::string(source)];
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> pause = now - std::exchange(state.lastLine, now);
    state.allowance = std::min(Burst, state.allowance + pause.count() * LinesPerSecond);
    if (state.allowance >= 1)
    {
        --state.allowance;
        locate(line);
        _last = line;
        _last->count = 0;
        _send(std::move(line));
    }
    else if (state.dropped)
        ++state.dropped->count;
    else
    {
        line.text = locate(line);
        state.dropped = std::move(line);
    }
}

void LogLimiter::SendRepeats()
{
    if (!_last || _last->count == 0)
        return;
    _send(*_last);
    _last->count = 0;
}

void LogLimiter::Flush()
{
    _nextFlush = Clock::now() + std::chrono::milliseconds(250);
    SendRepeats();
    for (auto& [name, source] : _sources)
        if (std::optional<LogLine> line = std::exchange(source.dropped, std::nullopt))
        {
            const std::uint64_t count = std::exchange(line->count, 1);
            line->level = LogLevel::Warning;
            line->text = fmt::format("{} {} from {} {} dropped{}{}", count, count == 1 ? "line" : "lines", name,
                                     count == 1 ? "was" : "were", line->text.empty() ? "" : ", ", line->text);
            _send(std::move(*line));
        }
}

void LogLimiter::FlushIfDue()
{
    if (Clock::now() >= _nextFlush)
        Flush();
}

} // namespace tenon::protocol

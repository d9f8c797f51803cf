#pragma once

#include "LogSink.h"
#include "Messages.h"
#include "common/Signal.h"
#include "common/Widgets.h"

#include <deque>
#include <map>

namespace tenon::editor
{

/// What the hosts, the compiler and the editor itself have logged. It takes this process's log while it lives.
class ConsoleLog : public QObject
{
public:
    /// Beyond this many different lines, the oldest go, and errors last of all.
    static constexpr std::size_t MaxLines = 2000;

    /// Paths in messages count from `root`.
    explicit ConsoleLog(std::filesystem::path root);

    /// A line that is already there is counted. One that names a file and line gets those as its place.
    void Add(protocol::LogLine line);
    void Clear();
    /// The oldest first.
    const std::deque<protocol::LogLine>& GetLines() const { return _lines; }
    /// The one that was last added or counted; null if there is none.
    const protocol::LogLine* GetLatest() const { return _latest < _lines.size() ? &_lines[_latest] : nullptr; }

    /// At most ten times a second.
    Signal<> changed;

private:
    void FindPlace(protocol::LogLine& line) const;
    void Trim();

    std::filesystem::path _root;
    std::deque<protocol::LogLine> _lines;
    std::map<std::pair<LogLevel, std::string>, std::size_t> _indices;
    std::size_t _latest = 0;
    Deferred _announcement{[this] { changed(); }, 100};
    LogSink _sink;
};

} // namespace tenon::editor

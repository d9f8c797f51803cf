#include "ConsoleLog.h"

#include "Paths.h"

#include <QRegularExpression>

namespace tenon::editor
{

ConsoleLog::ConsoleLog(std::filesystem::path root)
    : _root(std::move(root)),
      _sink(
          [this](LogLevel level, std::string_view text)
          {
              const protocol::LogLine line{level, std::string(text), ObjectId::None, {}, 0, 1};
              QMetaObject::invokeMethod(this, [this, line] { Add(line); }, Qt::QueuedConnection);
          })
{
}

void ConsoleLog::Add(protocol::LogLine line)
{
    line.text.resize(std::min<std::size_t>(line.text.size(), 20'000));
    const auto [entry, isNew] = _indices.try_emplace({line.level, line.text}, _lines.size());
    _latest = entry->second;
    if (isNew)
    {
        FindPlace(line);
        _lines.push_back(std::move(line));
    }
    else
        _lines[_latest].count += line.count;
    if (_lines.size() > MaxLines)
        Trim();
    _announcement.Request();
}

void ConsoleLog::FindPlace(protocol::LogLine& line) const
{
    // A compiler's or Tenon's message, a backtrace's call, and last any place that a compiler mentions on the way.
    static const std::array patterns{
        QRegularExpression(R"(^(.{1,400}?):(\d+):(?:\d+:)? (?:fatal )?(?:error|warning))",
                           QRegularExpression::MultilineOption),
        QRegularExpression(R"( at (.{1,400}):(\d+)$)", QRegularExpression::MultilineOption),
        QRegularExpression(R"(^(.{1,400}?):(\d+):)", QRegularExpression::MultilineOption)};
    if (line.level == LogLevel::Info && line.text.find(':') == std::string::npos)
        return;
    for (const QRegularExpression& pattern : patterns)
        for (const QRegularExpressionMatch& match : pattern.globalMatch(ToQt(line.text)))
            for (const std::filesystem::path& base : {_root, std::filesystem::current_path()})
            {
                const std::filesystem::path file = (base / ToPath(match.captured(1))).lexically_normal();
                if (std::ranges::mismatch(_root, file).in1 == _root.end() && IsFile(file))
                {
                    line.file = file;
                    line.line = match.captured(2).toInt();
                    return;
                }
            }
}

void ConsoleLog::Trim()
{
    std::size_t excess = MaxLines / 4;
    for (const LogLevel level : {LogLevel::Info, LogLevel::Warning, LogLevel::Error})
        std::erase_if(_lines,
                      [&](const protocol::LogLine& line) { return line.level == level && excess > 0 && excess-- > 0; });
    _indices.clear();
    for (const protocol::LogLine& line : _lines)
        _indices.try_emplace({line.level, line.text}, _indices.size());
    _latest = _lines.size() - 1;
}

void ConsoleLog::Clear()
{
    _lines.clear();
    _indices.clear();
    changed();
}

} // namespace tenon::editor

#include "GameLog.h"

#include "Progress.h"

namespace tenon
{
namespace
{

struct Audience
{
    /// The listener is the last.
    std::vector<GameLog*> logs;
    /// One for all, since sinks must end in the reverse of the order that they began in.
    std::weak_ptr<LogSink> sink;
};

Audience& GetAudience()
{
    static Audience audience;
    return audience;
}

void Hear(LogLevel level, std::string_view line)
{
    GameLog& log = *GetAudience().logs.back();
    log.lines.emplace_back(line);
    if (level == LogLevel::Error)
        log.errors.emplace_back(line);
    Progress::WriteAbove(log.lines.back() + '\n');
}

} // namespace

GameLog::GameLog() : _sink(GetAudience().sink.lock())
{
    Listen();
    if (!_sink)
        GetAudience().sink = _sink = std::make_shared<LogSink>(Hear);
}

GameLog::~GameLog()
{
    _sink = nullptr;
    std::erase(GetAudience().logs, this);
}

void GameLog::Listen()
{
    std::vector<GameLog*>& logs = GetAudience().logs;
    if (!logs.empty() && logs.back() == this)
        return;
    std::erase(logs, this);
    logs.push_back(this);
}

} // namespace tenon

#include "LogSink.h"

#include "Progress.h"

#include <mutex>
#include <utility>

namespace tenon
{
namespace
{

struct LogState
{
    std::mutex mutex;
    LogSink::Receiver receiver;
};

LogState& State()
{
    static LogState state;
    return state;
}

} // namespace

LogSink::LogSink(Receiver receiver)
{
    const std::scoped_lock lock(State().mutex);
    _outer = std::exchange(State().receiver, std::move(receiver));
}

LogSink::~LogSink()
{
    const std::scoped_lock lock(State().mutex);
    State().receiver = std::move(_outer);
}

void WriteLogLine(LogLevel level, std::string_view line)
{
    const std::scoped_lock lock(State().mutex);
    if (State().receiver)
    {
        State().receiver(level, line);
        return;
    }
    Progress::WriteAbove(std::string(line) + '\n');
}

void Log::Write(LogLevel level, std::string_view text)
{
    if (level == LogLevel::Info)
        WriteLogLine(level, text);
    else
        WriteLogLine(level, fmt::format("{}: {}", level == LogLevel::Warning ? "warning" : "error", text));
}

std::string ToString(const Vec2& value)
{
    return fmt::format("({}, {})", value.x, value.y);
}

std::string ToString(const Vec3& value)
{
    return fmt::format("({}, {}, {})", value.x, value.y, value.z);
}

std::string ToString(const Vec4& value)
{
    return fmt::format("({}, {}, {}, {})", value.x, value.y, value.z, value.w);
}

std::string ToString(const Quat& value)
{
    return ToString(Vec4{value.x, value.y, value.z, value.w});
}

std::string ToString(const Color& value)
{
    return ToString(Vec4{value.r, value.g, value.b, value.a});
}

} // namespace tenon

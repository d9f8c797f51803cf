#include "Diagnostics.h"

#include "LogSink.h"

#include <algorithm>
#include <tuple>

namespace tenon
{

std::string Diagnostic::ToText() const
{
    const char* severity = level == LogLevel::Error ? "error" : "warning";
    if (place.file.empty())
        return fmt::format("{}: {}", severity, message);
    if (place.line == 0)
        return fmt::format("{}: {}: {}", place.file, severity, message);
    return fmt::format("{}:{}: {}: {}", place.file, place.line, severity, message);
}

void Diagnostics::Error(SourcePlace place, std::string message)
{
    _all.push_back({LogLevel::Error, std::move(place), std::move(message)});
    _errorCount += countsErrors ? 1 : 0;
}

void Diagnostics::Warn(SourcePlace place, std::string message)
{
    _all.push_back({LogLevel::Warning, std::move(place), std::move(message)});
}

std::string Diagnostics::ToText() const
{
    std::string text;
    for (const Diagnostic& diagnostic : _all)
        text += diagnostic.ToText() + '\n';
    return text;
}

void Diagnostics::Flush()
{
    std::ranges::stable_sort(_all, {}, [](const Diagnostic& d) { return std::tie(d.place.file, d.place.line); });
    for (const Diagnostic& diagnostic : _all)
        WriteLogLine(diagnostic.level, diagnostic.ToText());
    _all.clear();
    _errorCount = 0;
}

} // namespace tenon

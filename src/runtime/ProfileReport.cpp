#include "ProfileReport.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace tenon
{
namespace
{

template <class Unit>
double In(Profiler::Clock::duration duration)
{
    return std::chrono::duration<double, Unit>(duration).count();
}

} // namespace

std::string FormatStats(const Profiler& profiler, std::uint64_t frames)
{
    std::vector<Profiler::Total> slowestFirst = profiler.GetTotals();
    std::ranges::stable_sort(slowestFirst, std::greater(), &Profiler::Total::sum);
    std::string text =
        fmt::format("{:<32}{:>12}{:>12}{:>8}\n", fmt::format("{} frames", frames), "ms a frame", "longest ms", "share");
    const auto addRow = [&](const Profiler::Total& total, const std::string& name)
    {
        const double whole = In<std::milli>(slowestFirst.front().sum);
        text += fmt::format("{:<32}{:>12.4f}{:>12.4f}{:>7.1f}%\n", name,
                            In<std::milli>(total.sum) / static_cast<double>(frames), In<std::milli>(total.longest),
                            100 * In<std::milli>(total.sum) / whole);
    };
    for (const Profiler::Total& phase : slowestFirst)
    {
        if (!phase.label.script.empty())
            continue;
        addRow(phase, fmt::format("{}{}", phase.label.phase == Profiler::Frame ? "" : "  ", phase.label.phase));
        for (const Profiler::Total& script : slowestFirst)
            if (script.label.phase == phase.label.phase && !script.label.script.empty())
                addRow(script, fmt::format("    {}", script.label.script));
    }
    return text;
}

std::string FormatTrace(const Profiler& profiler)
{
    // A span is recorded when it ends; viewers want the outer one first.
    std::vector<Profiler::Span> spans = profiler.GetSpans();
    std::ranges::sort(spans, {}, [](const Profiler::Span& span) { return std::pair(span.start, -span.length); });

    std::string text = R"({"displayTimeUnit": "ms", "traceEvents": [)"
                       "\n"
                       R"({"name": "thread_name", "ph": "M", "pid": 1, "tid": 1, "args": {"name": "Game"}})";
    for (const auto& [label, start, length] : spans)
    {
        const bool isScript = !label.script.empty();
        const nlohmann::json name = isScript ? label.script : label.phase;
        text += ",\n";
        text += fmt::format(
            R"({{"name": {}, "cat": "{}", "ph": "X", "ts": {:.3f}, "dur": {:.3f}, "pid": 1, "tid": 1}})",
            name.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), isScript ? "script" : "phase",
            In<std::micro>(start - spans.front().start), In<std::micro>(length));
    }
    return text + "\n]}\n";
}

} // namespace tenon

#include "Benchmarks.h"
#include "Files.h"
#include "Measure.h"

#include <fmt/format.h>

namespace tenon::bench
{
namespace
{

/// The ratios that Tenon promises at 100,000 objects.
struct Goal
{
    double timesClassic;
    double shareOfEntt;
};

constexpr std::uint32_t GoalObjects = 100'000;
constexpr std::array<Goal, WorkloadNames.size()> Goals{
    {{15, 1}, {8, 1}, {25, 1}, {8, 1}, {300, 1.5}, {1000, NAN}, {10, 1.5}, {5, 0.5}}};

std::string_view NameOf(const WorkloadRow& row)
{
    return WorkloadNames[static_cast<std::size_t>(row.workload)];
}

/// Three digits, without an exponent.
std::string Cell(double value)
{
    if (std::isnan(value))
        return "-";
    return fmt::format("{:.{}f}", value, std::max(0, 2 - static_cast<int>(std::floor(std::log10(value)))));
}

std::string Verdict(const WorkloadRow& row)
{
    if (row.objects != GoalObjects)
        return {};
    const Goal& goal = Goals[static_cast<std::size_t>(row.workload)];
    std::string missed;
    if (row.classic / row.tenon < goal.timesClassic)
        missed += fmt::format(" classic >= {}", goal.timesClassic);
    if (row.tenon / row.entt > goal.shareOfEntt)
        missed += fmt::format(" entt <= {}", goal.shareOfEntt);
    return missed.empty() ? "  met" : "  MISSED:" + missed;
}

template <class... Cells>
void PrintLine(const Cells&... cells)
{
    fmt::print("{:<10}{:>9}{:>10}{:>11}{:>9}{:>8}{:>8}{:>15}{:>12}{:>13}{}\n", cells...);
}

void PrintRow(const WorkloadRow& row)
{
    // Apart from the peers, because a process with threads makes every shared_ptr slower. It is timed against one
    // thread again, and shown in proportion to the first column.
    const std::vector<double> threaded = Compare(row.workload, row.objects, {TenonWith({1}), TenonWith({2})});
    PrintLine(NameOf(row), row.objects, Cell(row.tenon), Cell(row.tenon * threaded[1] / threaded[0]), Cell(row.classic),
              Cell(row.entt), Cell(row.limit), Cell(row.classic / row.tenon), Cell(row.tenon / row.entt),
              Cell(row.tenon / row.limit), Verdict(row));
}

std::string JsonOf(const WorkloadRow& row)
{
    const auto number = [](double value) { return std::isnan(value) ? "null" : fmt::format("{}", value); };
    return fmt::format(R"({{"workload": "{}", "objects": {}, "tenon": {}, "classic": {}, "entt": {}, "limit": {}}})",
                       NameOf(row), row.objects, number(row.tenon), number(row.classic), number(row.entt),
                       number(row.limit));
}

} // namespace

void RunWorkloads(const WorkloadOptions& options)
{
    if (GetEnttVersion().empty())
        fmt::print(stderr, "The EnTT column is missing: ./dev bench installs EnTT if micromamba is on the PATH.\n");
    if (!options.json)
    {
        fmt::print("Median nanoseconds per object. EnTT {}.\n\n",
                   GetEnttVersion().empty() ? "is missing" : GetEnttVersion());
        PrintLine("workload", "objects", "tenon", "2 threads", "classic", "entt", "limit", "classic/tenon",
                  "tenon/entt", "tenon/limit", "  goal");
    }

    std::vector<std::string> json;
    std::vector<WorkloadRow> rows;
    for (const std::uint32_t objects : options.objectCounts)
    {
        rows.clear();
        for (std::size_t index = 0; index < WorkloadNames.size(); ++index)
        {
            const auto workload = static_cast<Workload>(index);
            if (workload != options.only.value_or(workload))
                continue;
            const std::vector<double> times =
                Compare(workload, objects, {TenonWith({}), &MakeClassicPeer, &MakeEnttPeer, &MakeLimitPeer});
            json.push_back(
                JsonOf(rows.emplace_back(WorkloadRow{workload, objects, times[0], times[1], times[2], times[3]})));
            if (!options.json)
                PrintRow(rows.back());
        }
        if (!options.chart.empty() && (objects == GoalObjects || options.objectCounts.size() == 1))
            WriteFileAtomically(options.chart, DrawChart(rows));
    }
    if (options.json)
        fmt::print("[\n{}\n]\n", fmt::join(json, ",\n"));
}

} // namespace tenon::bench

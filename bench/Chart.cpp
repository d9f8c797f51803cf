#include "Benchmarks.h"

#include <fmt/core.h>

#include <algorithm>

namespace tenon::bench
{
namespace
{

struct Series
{
    const char* name;
    const char* color;
    double WorkloadRow::* time;
};

constexpr std::array AllSeries{
    Series{"Tenon", "#1f6feb", &WorkloadRow::tenon}, Series{"EnTT", "#e08a1e", &WorkloadRow::entt},
    Series{"plain loop", "#57ab5a", &WorkloadRow::limit}, Series{"classic", "#9aa1a9", &WorkloadRow::classic}};

constexpr int PanelWidth = 420;
constexpr int PanelHeight = 116;
constexpr int Top = 44;

/// Each workload has a linear scale of its own, which its slowest bar fills.
std::string DrawPanel(const WorkloadRow& row, int left, int top)
{
    constexpr double LongestBar = 250;
    std::string svg = fmt::format(R"(<text x="{}" y="{}" font-weight="bold">{}</text>)", left, top + 12,
                                  WorkloadNames[static_cast<std::size_t>(row.workload)]);
    double slowest = 0;
    for (const Series& series : AllSeries)
        slowest = std::fmax(slowest, row.*series.time);
    int y = top + 20;
    for (const Series& series : AllSeries)
    {
        const double time = row.*series.time;
        if (std::isnan(time))
            continue;
        const double length = std::max(1.0, LongestBar * time / slowest);
        svg += fmt::format(
            R"(<text x="{0}" y="{1}">{2}</text><rect x="{3}" y="{4}" width="{5:.1f}" height="15" fill="{6}"/>)"
            R"(<text x="{7:.1f}" y="{1}">{8:.3g}</text>)",
            left, y + 12, series.name, left + 76, y, length, series.color, left + 82 + length, time);
        y += 20;
    }
    return svg + '\n';
}

} // namespace

std::string DrawChart(std::span<const WorkloadRow> rows)
{
    const int count = static_cast<int>(rows.size());
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" font-family="sans-serif" font-size="13" fill="#1f2328">)"
        R"(<rect width="{0}" height="{1}" fill="#ffffff"/>)"
        R"(<text x="20" y="26" font-size="15">Nanoseconds per object, at {2} objects on one thread. Shorter is faster.</text>)"
        "\n",
        2 * PanelWidth, Top + (count + 1) / 2 * PanelHeight, rows.front().objects);
    for (int i = 0; i < count; ++i)
        svg += DrawPanel(rows[static_cast<std::size_t>(i)], 20 + i % 2 * PanelWidth, Top + i / 2 * PanelHeight);
    return svg + "</svg>\n";
}

} // namespace tenon::bench

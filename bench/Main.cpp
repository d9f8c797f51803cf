#include "Benchmarks.h"
#include "Numbers.h"
#include "System.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace tenon::bench
{
namespace
{

constexpr std::string_view Usage = R"(Usage: ./dev bench [WORKLOAD] [--json] [--million | --objects N] [--chart F.svg]
       ./dev bench memory|load|files|threads|culling|particles|physics|frames|prefabs|animation|reload|editor

  WORKLOAD     One of update, mixed, aged, hierarchy, sparse, idle, lookup, churn; by default all
  --json       Print only JSON
  --million    Run 1,000,000 objects as well as 10,000 and 100,000
  --objects N  Run only N objects, a multiple of 100 up to 1,000,000
  --chart F    Draw the figures for 100,000 objects
)";

std::optional<WorkloadOptions> ParseOptions(std::span<const std::string_view> words)
{
    WorkloadOptions options;
    for (auto word = words.begin(); word != words.end(); ++word)
    {
        const bool hasValue = word + 1 != words.end();
        std::uint64_t count = 0;
        if (const auto* name = std::ranges::find(WorkloadNames, *word); name != WorkloadNames.end())
            options.only = static_cast<Workload>(name - WorkloadNames.begin());
        else if (*word == "--json")
            options.json = true;
        else if (*word == "--million")
            options.objectCounts.push_back(1'000'000);
        else if (*word == "--chart" && hasValue)
            options.chart = *++word;
        else if (*word == "--objects" && hasValue && ParseValue(*++word, count) == nullptr && count > 0 &&
                 count <= 1'000'000 && count % TreeSize == 0)
            options.objectCounts = {static_cast<std::uint32_t>(count)};
        else
            return std::nullopt;
    }
    return options;
}

int Run(std::span<const std::string_view> words)
{
    const std::map<std::string_view, void (*)()> named{
        {"memory", &RunMemoryBench},   {"load", &RunLoadBench},          {"threads", &RunThreadBench},
        {"culling", &RunCullingBench}, {"particles", &RunParticleBench}, {"physics", &RunPhysicsBench},
        {"frames", &RunFrameBench},    {"prefabs", &RunPrefabBench},     {"animation", &RunAnimationBench},
        {"reload", &RunReloadBench},   {"files", &RunFileBench}};
    if (words.size() == 1 && named.contains(words[0]))
        named.at(words[0])();
    else if (words.size() == 1 && words[0] == "editor")
        BecomeProgram({FindEngineFolder() / "../../bin/tenon_editor_bench"});
    else if (words.size() == 1 && words[0] == "--help")
        fmt::print("{}", Usage);
    else if (const std::optional<WorkloadOptions> options = ParseOptions(words))
        RunWorkloads(*options);
    else
    {
        fmt::print(stderr, "{}", Usage);
        return 2;
    }
    return 0;
}

} // namespace
} // namespace tenon::bench

int main(int count, char** words)
{
    try
    {
        return tenon::bench::Run(std::vector<std::string_view>(words + 1, words + count));
    }
    catch (const std::exception& error)
    {
        fmt::print(stderr, "error: {}\n", error.what());
        return 1;
    }
}

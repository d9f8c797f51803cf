#include "Benchmarks.h"
#include "Measure.h"

#include <fmt/core.h>

namespace tenon::bench
{

void RunThreadBench()
{
    fmt::print("The update workload, in median nanoseconds per object, by kind of script and number of threads.\n\n");
    fmt::print("{:>9}{:>10}{:>10}{:>13}{:>13}{:>12}\n", "objects", "plain, 1", "plain, 2", "parallel, 1", "parallel, 2",
               "private, 1");
    for (const std::uint32_t objects : {1'000U, 2'000U, 4'000U, 8'000U, 16'000U, 32'000U, 100'000U})
    {
        const std::vector<double> times =
            Compare(Workload::Update, objects,
                    {TenonWith({.threads = 1}), TenonWith({.threads = 2}), TenonWith({.threads = 1, .parallel = true}),
                     TenonWith({.threads = 2, .parallel = true}), TenonWith({.threads = 1, .privateHook = true})});
        fmt::print("{:>9}{:>10.2f}{:>10.2f}{:>13.2f}{:>13.2f}{:>12.2f}\n", objects, times[0], times[1], times[2],
                   times[3], times[4]);
    }
}

} // namespace tenon::bench

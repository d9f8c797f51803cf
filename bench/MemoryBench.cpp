#include "Benchmarks.h"
#include "Measure.h"

#include <fmt/core.h>

#include <fstream>

namespace tenon::bench
{
namespace
{

/// The process's own memory that is really in use, with all of the allocator's overhead.
double ResidentBytes()
{
    std::ifstream totals("/proc/self/smaps_rollup");
    for (std::string word; totals >> word;)
        if (double kibibytes = 0; word == "Anonymous:" && totals >> kibibytes)
            return kibibytes * 1024;
    throw std::runtime_error("cannot read this process's memory use");
}

double BytesPerObject(std::uint32_t count, const PeerMaker& make, std::size_t handleSize)
{
    const auto measure = [&]
    {
        const Scenario scenario(Workload::Update, count);
        LoadTenonLibrary();
        const double before = ResidentBytes();
        const std::unique_ptr<Peer> peer = make(scenario);
        if (!peer)
            return std::vector<double>{NAN};
        peer->Frame();
        // The benchmark's own table of handles is not the design's.
        return std::vector{(ResidentBytes() - before) / count - static_cast<double>(handleSize)};
    };
    return Isolated(measure)[0];
}

} // namespace

void RunMemoryBench()
{
    fmt::print("Resident bytes per object with a Transform, a short name and a small script. The goal is 256.\n\n");
    fmt::print("{:>9}{:>9}{:>9}{:>9}\n", "objects", "tenon", "classic", "entt");
    for (const std::uint32_t count : {100'000U, 1'000'000U})
        fmt::print("{:>9}{:>9.1f}{:>9.1f}{:>9.1f}\n", count, BytesPerObject(count, TenonWith({}), 8),
                   BytesPerObject(count, &MakeClassicPeer, 8), BytesPerObject(count, &MakeEnttPeer, 4));
}

} // namespace tenon::bench

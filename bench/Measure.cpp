#include "Measure.h"

#include "Ids.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <sys/wait.h>
#include <unistd.h>

namespace tenon::bench
{
namespace
{

constexpr int AgeingFrames = 20;
/// Each turn begins with untimed frames, so that no peer is timed on the cache that another left.
constexpr std::size_t WarmFrames = 2;
constexpr std::size_t TimedFrames = 5;

struct Contestant
{
    std::unique_ptr<Peer> peer;
    std::vector<double> samples;
    std::uint64_t checksum = 0;
};

void TakeTurn(Contestant& contestant, const Scenario& scenario, const std::vector<std::vector<Spawn>>& frames)
{
    Peer& peer = *contestant.peer;
    for (std::size_t frame = 0; frame < frames.size(); ++frame)
    {
        const auto runFrame = [&]
        {
            if (scenario.GetWorkload() == Workload::Lookup)
            {
                contestant.checksum += peer.Lookup();
                return;
            }
            if (!frames[frame].empty())
                peer.Replace(frames[frame]);
            peer.Frame();
        };
        const double time = TimeInNanoseconds(runFrame);
        if (frame >= WarmFrames)
            contestant.samples.push_back(time / static_cast<double>(scenario.GetObjects().size()));
    }
}

std::uint64_t ChecksumOf(const Contestant& contestant, std::uint32_t objectCount)
{
    std::uint64_t checksum = contestant.checksum;
    for (std::uint32_t index = 0; index < objectCount; ++index)
        for (const std::uint64_t bits :
             std::bit_cast<std::array<std::uint64_t, 6>>(contestant.peer->GetWorldMatrix(index)))
            checksum = MixBits(checksum ^ bits);
    return checksum;
}

std::vector<double> CompareHere(Workload workload, std::uint32_t objectCount, const std::vector<PeerMaker>& makers)
{
    Scenario scenario(workload, objectCount);
    std::vector<Contestant> all(makers.size());
    std::vector<Contestant*> present;
    for (std::size_t i = 0; i < makers.size(); ++i)
        if ((all[i].peer = makers[i](scenario)))
            present.push_back(&all[i]);

    for (int frame = 0; frame <= (workload == Workload::Aged ? AgeingFrames : 0); ++frame)
    {
        const std::vector<Spawn> spawns = frame > 0 ? scenario.DrawReplacements() : std::vector<Spawn>();
        for (Contestant* contestant : present)
        {
            contestant->peer->Replace(spawns);
            contestant->peer->Frame();
        }
    }
    for (std::uint32_t round = std::clamp(2'100'000 / objectCount, 5U, 61U); round > 0; --round)
    {
        std::vector<std::vector<Spawn>> frames(WarmFrames + TimedFrames);
        if (workload == Workload::Churn)
            std::ranges::generate(frames, [&] { return scenario.DrawReplacements(); });
        std::ranges::rotate(present, present.begin() + 1);
        for (Contestant* contestant : present)
            TakeTurn(*contestant, scenario, frames);
    }

    const std::uint64_t expected = ChecksumOf(all[0], objectCount);
    std::vector<double> medians;
    for (const Contestant& contestant : all)
    {
        if (contestant.peer && ChecksumOf(contestant, objectCount) != expected)
            throw std::runtime_error(fmt::format("{}: the checksum of column {} differs from the first's",
                                                 WorkloadNames[static_cast<std::size_t>(workload)],
                                                 medians.size() + 1));
        medians.push_back(contestant.peer ? Median(contestant.samples) : NAN);
    }
    return medians;
}

} // namespace

double TimeInNanoseconds(FunctionRef<void()> work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

std::vector<double> TimeInTurns(const std::vector<std::function<void()>>& works, int rounds)
{
    std::vector<std::vector<double>> samples(works.size());
    for (int round = 0; round < rounds; ++round)
        for (std::size_t turn = 0; turn < works.size(); ++turn)
            for (std::size_t frame = 0; frame < WarmFrames + TimedFrames; ++frame)
                if (const double time = TimeInNanoseconds(works[turn]); frame >= WarmFrames)
                    samples[turn].push_back(time);
    std::vector<double> medians(works.size());
    std::ranges::transform(samples, medians.begin(), &Median);
    return medians;
}

std::vector<double> Isolated(FunctionRef<std::vector<double>()> work)
{
    std::array<int, 2> ends{};
    const pid_t child = std::fflush(stdout) == 0 && pipe(ends.data()) == 0 ? fork() : -1;
    if (child < 0)
        throw std::system_error(errno, std::generic_category(), "cannot start a measurement");
    if (child == 0)
    {
        try
        {
            const std::vector<double> figures = work();
            _exit(write(ends[1], figures.data(), figures.size() * sizeof(double)) > 0 ? 0 : 1);
        }
        catch (const std::exception& error)
        {
            fmt::print(stderr, "error: {}\n", error.what());
            _exit(1);
        }
    }
    close(ends[1]);
    std::vector<double> figures;
    for (double figure = 0; read(ends[0], &figure, sizeof figure) == sizeof figure;)
        figures.push_back(figure);
    close(ends[0]);
    if (int status = 0; waitpid(child, &status, 0) != child || status != 0)
        throw std::runtime_error("a measurement failed");
    return figures;
}

std::vector<double> Compare(Workload workload, std::uint32_t objectCount, const std::vector<PeerMaker>& makers)
{
    return Isolated([&] { return CompareHere(workload, objectCount, makers); });
}

PeerMaker TenonWith(TenonSettings settings)
{
    return [settings](const Scenario& scenario) { return MakeTenonPeer(scenario, settings); };
}

} // namespace tenon::bench

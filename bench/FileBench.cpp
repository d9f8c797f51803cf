#include "Benchmarks.h"
#include "Files.h"
#include "Ids.h"
#include "Measure.h"
#include "merge/Diff.h"
#include "merge/Merge.h"
#include "merge/Sides.h"

#include <tenon/Tenon.h>

#include <array>

namespace tenon::bench
{
namespace
{

namespace fs = std::filesystem;
using merge::Side;

constexpr std::array<std::uint32_t, 2> Counts{10'000, 100'000};
constexpr std::array Jobs{"load", "save", "diff", "merge"};

/// In every hundred objects, each branch changes one and adds one; in every thousand, the two conflict once.
std::string WriteScene(std::uint32_t count, std::uint32_t depth, Side side)
{
    const auto branch = static_cast<std::uint32_t>(side);
    const auto idOf = [](std::uint32_t index) { return ToString(DeriveId(0, index)); };
    std::string text = "<Scene version=\"1\">\n";
    for (std::uint32_t i = 0; i < count; ++i)
    {
        const bool isChanged = side != Side::Base && (i % 100 == branch || i % 1000 == 500);
        text += fmt::format(R"(<GameObject id="{}" name="Object {}"{}><Transform posX="{}" posY="0.5" rotY="{}"/>)"
                            R"(<MeshRenderer mesh="Cube" colorR="0.25"/><Script type="PlainMover"/></GameObject>)",
                            idOf(i), i, i % depth == 0 ? "" : fmt::format(R"( parent="{}")", idOf(i - 1)),
                            isChanged ? branch : 0, i % 360);
        if (side != Side::Base && i % 100 == 0)
            text += fmt::format(R"(<GameObject id="{}" parent="{}"/>)", idOf(i + count * branch), idOf(i));
    }
    return text + "</Scene>\n";
}

merge::Revision Read(const fs::path& file)
{
    Diagnostics diagnostics;
    std::optional<merge::Revision> revision =
        merge::Revision::Parse(std::make_shared<const std::string>(ReadFile(file)), file.string(), diagnostics);
    if (!revision)
        throw std::runtime_error(diagnostics.ToText());
    return std::move(*revision);
}

void Require(bool holds, const char* job)
{
    if (!holds)
        throw std::runtime_error(fmt::format("the {} went wrong", job));
}

/// Milliseconds for each of the Jobs, from files to a file.
std::vector<double> TimeJobs(const merge::Three<fs::path>& files, const fs::path& output, std::uint32_t count)
{
    const merge::FileFacts facts{{{"Transform", {}}, {"MeshRenderer", {}}}, nullptr};
    World world(EngineMode::Edit);
    const auto load = [&] { Require(world.OpenScene(files.base.string()), "load"); };
    const auto save = [&] { Require(SceneManager::SaveScene(output.string()), "save"); };
    const auto diff = [&]
    { Require(merge::Diff(Read(files.base), Read(files.ours), facts).size() == count / 50 + count / 1000, "diff"); };
    const auto mergeAll = [&]
    {
        const merge::Merged merged = merge::Merge(Read(files.base), Read(files.ours), Read(files.theirs), facts);
        Require(merged.conflicts.size() == count / 1000, "merge");
        WriteFileAtomically(output, merged.text);
    };
    return {TimeInNanoseconds(load) / 1e6, TimeInNanoseconds(save) / 1e6, TimeInNanoseconds(diff) / 1e6,
            TimeInNanoseconds(mergeAll) / 1e6};
}

void RunShape(const fs::path& folder, const char* shape, std::uint32_t depth)
{
    std::array<merge::Three<fs::path>, Counts.size()> files;
    for (std::size_t size = 0; size < Counts.size(); ++size)
        for (const Side side : merge::AllSides)
        {
            files[size][side] = folder / fmt::format("{}-{}.xml", size, static_cast<int>(side));
            WriteFileAtomically(files[size][side], WriteScene(Counts[size], depth, side));
        }

    std::array<std::array<std::vector<double>, Counts.size()>, Jobs.size()> samples;
    for (int round = 0; round < 7; ++round)
        for (std::size_t size = 0; size < Counts.size(); ++size)
        {
            const std::vector<double> times =
                Isolated([&] { return TimeJobs(files[size], folder / "out.xml", Counts[size]); });
            for (std::size_t job = 0; job < Jobs.size(); ++job)
                samples[job][size].push_back(times[job]);
        }
    for (std::size_t job = 0; job < Jobs.size(); ++job)
    {
        const double small = Median(samples[job][0]);
        const double large = Median(samples[job][1]);
        fmt::print("{:<8}{:<8}{:>12.1f}{:>12.1f}{:>8.1f}\n", Jobs[job], shape, small, large, large / small);
    }
}

} // namespace

void RunFileBench()
{
    LoadTenonLibrary();
    const fs::path folder = fs::temp_directory_path() / ("tenon-bench-" + ToString(RandomId()));
    create_directories(folder);
    fmt::print(
        "Median milliseconds, each round in a new process. Deep is chains of 10,000. Linear is a ratio of 10.\n\n"
        "{:<16}{:>12}{:>12}{:>8}\n",
        "", Counts[0], Counts[1], "ratio");
    RunShape(folder, "flat", 1);
    RunShape(folder, "deep", 10'000);
    remove_all(folder);
}

} // namespace tenon::bench

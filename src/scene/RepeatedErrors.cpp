#include "RepeatedErrors.h"

#include "FieldCheck.h"

namespace tenon::detail
{
namespace
{

constexpr std::size_t MaxDifferentProblems = 5;

struct RepeatedErrors final : WorldSystem
{
    struct Source
    {
        std::set<std::string> problems;
        std::uint64_t count = 0;
        std::uint64_t nextReminder = 10;
    };

    std::unordered_map<std::string, Source> sources;
};

} // namespace

void LogRepeatedError(WorldState& world, const std::string& source, const std::string& problem)
{
    if (world.parallel.Queue([&world, source, problem] { LogRepeatedError(world, source, problem); }))
        return;
    RepeatedErrors::Source& known = world.GetSystem<RepeatedErrors>().sources[source];
    if (++known.count == known.nextReminder)
    {
        known.nextReminder *= 10;
        Log::Error("{}: {} ({} times so far)", source, problem, known.count);
    }
    else if (known.problems.size() < MaxDifferentProblems && known.problems.insert(problem).second)
        Log::Error("{}: {}", source, problem);
}

void ForgetLoggedErrors(WorldState& world)
{
    if (auto* repeated = world.FindSystem<RepeatedErrors>())
        repeated->sources.clear();
    if (auto* reported = world.FindSystem<ReportedFields>())
        reported->fields.clear();
}

} // namespace tenon::detail

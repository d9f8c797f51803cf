#pragma once

#include "Scenario.h"

#include <filesystem>
#include <optional>
#include <span>

namespace tenon::bench
{

struct WorkloadOptions
{
    std::vector<std::uint32_t> objectCounts{10'000, 100'000};
    /// Otherwise all.
    std::optional<Workload> only;
    bool json = false;
    std::filesystem::path chart;
};

/// Nanoseconds per object; NaN where a peer has no equivalent.
struct WorkloadRow
{
    Workload workload;
    std::uint32_t objects;
    double tenon;
    double classic;
    double entt;
    double limit;
};

void RunWorkloads(const WorkloadOptions& options);
/// An SVG bar chart of rows that have one object count.
std::string DrawChart(std::span<const WorkloadRow> rows);

void RunMemoryBench();
void RunLoadBench();
void RunFileBench();
void RunThreadBench();
void RunCullingBench();
void RunParticleBench();
void RunPhysicsBench();
void RunFrameBench();
void RunPrefabBench();
void RunReloadBench();
void RunAnimationBench();

} // namespace tenon::bench

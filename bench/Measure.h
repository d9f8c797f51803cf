#pragma once

#include "Median.h"
#include "peers/Peer.h"

#include <tenon/core/FunctionRef.h>

#include <functional>

namespace tenon::bench
{

double TimeInNanoseconds(FunctionRef<void()> work);

/// Runs the pieces of work in turns, many times, and returns the median nanoseconds of each.
std::vector<double> TimeInTurns(const std::vector<std::function<void()>>& works, int rounds = 21);

/// Runs `work` in a process of its own, so that it inherits no heap layout and no thread from other measurements,
/// and returns its figures. Throws if it fails.
std::vector<double> Isolated(FunctionRef<std::vector<double>()> work);

using PeerMaker = std::function<std::unique_ptr<Peer>(const Scenario&)>;

/// Runs the peers in turns through the same frames, and returns the median nanoseconds per object of each; NaN for
/// one that has no equivalent. Throws unless all end with the same world, bit for bit.
std::vector<double> Compare(Workload workload, std::uint32_t objectCount, const std::vector<PeerMaker>& makers);

PeerMaker TenonWith(TenonSettings settings);

} // namespace tenon::bench

#pragma once

#include "Sides.h"

#include <tenon/core/FunctionRef.h>

#include <span>
#include <vector>

namespace tenon::merge
{

/// Keys are small numbers, each at most once in a sequence.
using Sequence = std::vector<std::uint32_t>;

/// The fewest keys that must have moved to turn `older` into `newer`, in the order of `newer`.
Sequence FindMoved(std::span<const std::uint32_t> older, std::span<const std::uint32_t> newer);

struct MergedOrder
{
    /// Every key that a branch has.
    Sequence keys;
    /// Those that both branches have moved, to different places.
    Sequence disputed{};
    bool hasMoves = false;
};

/// Makes the moves and insertions of both branches. Where both have put something in one place, `rankOf` decides what
/// comes first, so that it does not matter which branch is ours. A disputed key goes where `preferred` has it.
MergedOrder MergeOrder(const Three<Sequence>& sequences, FunctionRef<std::uint64_t(std::uint32_t)> rankOf,
                       Side preferred = Side::Ours);

} // namespace tenon::merge

#pragma once

#include "Order.h"
#include "Parents.h"

namespace tenon::merge
{

/// The order of the kept objects in the result.
struct FileOrder
{
    /// Siblings that both branches have moved, to different places.
    struct Dispute
    {
        /// Where theirs has it: after that sibling, or else before the first.
        struct Move
        {
            std::uint32_t object;
            std::uint32_t sibling;
            bool isBefore;
        };

        std::vector<Move> moves;
    };

    Sequence rows;
    std::vector<Dispute> disputes;

    static FileOrder Merge(const Versions& versions, const Removals& removals, const Parents& parents);
};

} // namespace tenon::merge

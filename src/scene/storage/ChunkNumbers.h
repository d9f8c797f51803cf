#pragma once

#include <tenon/scene/detail/Storage.h>

namespace tenon::detail
{

/// One world's share of the chunk table. When it goes, every Ref into that share turns false.
class ChunkNumbers
{
public:
    static constexpr std::uint32_t GroupSize = ObjectPage::Capacity / ChunkCapacity;

    ChunkNumbers() = default;
    ChunkNumbers(const ChunkNumbers&) = delete;
    ChunkNumbers& operator=(const ChunkNumbers&) = delete;
    ~ChunkNumbers();

    /// The first of GroupSize numbers, and a multiple of it.
    std::uint32_t TakeGroup();
    std::uint32_t TakeOne();

private:
    std::vector<std::uint32_t> _groups;
    std::uint32_t _nextSingle = 0;
};

/// Stamps each new component with a generation that no other in its world has had, for 2^31 in a row.
/// Each world starts somewhere else, so a Ref from a world that is gone does not match in the next.
class Generations
{
public:
    Generations();

    std::uint32_t Next() { return _start + 2 * _count++; }
    /// How many came before this one: the same on every run.
    std::uint32_t OrdinalOf(std::uint32_t generation) const { return ((generation | 1U) - _start) / 2; }

private:
    std::uint32_t _start;
    std::uint32_t _count = 0;
};

} // namespace tenon::detail

#pragma once

#include "Ids.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace tenon
{

/// A hash table of indices into an array that the caller keeps, keys and all. One allocation; it does not grow.
class IndexTable
{
public:
    static constexpr std::uint32_t Absent = ~0U;

    explicit IndexTable(std::size_t capacity = 0) : _slots(std::bit_ceil(2 * capacity + 1)) {}

    /// `matches(index)` says whether the key at that index is the one that `hash` was made from.
    template <class Matches>
    std::uint32_t Find(std::uint64_t hash, const Matches& matches) const
    {
        return _slots[Probe(MixBits(hash), matches)].index;
    }

    /// Returns the index that is stored for the key afterwards: an earlier one stays.
    template <class Matches>
    std::uint32_t Insert(std::uint64_t hash, std::uint32_t index, const Matches& matches)
    {
        const std::uint64_t bits = MixBits(hash);
        Slot& slot = _slots[Probe(bits, matches)];
        if (slot.index == Absent)
            slot = {TagOf(bits), index};
        return slot.index;
    }

private:
    struct Slot
    {
        /// More of the hash, which spares a look at the caller's array on nearly every collision.
        std::uint32_t tag = 0;
        std::uint32_t index = Absent;
    };

    static std::uint32_t TagOf(std::uint64_t bits) { return static_cast<std::uint32_t>(bits >> 32U); }

    template <class Matches>
    std::size_t Probe(std::uint64_t bits, const Matches& matches) const
    {
        const std::size_t mask = _slots.size() - 1;
        std::size_t at = bits & mask;
        while (_slots[at].index != Absent && !(_slots[at].tag == TagOf(bits) && matches(_slots[at].index)))
            at = (at + 1) & mask;
        return at;
    }

    std::vector<Slot> _slots;
};

} // namespace tenon

#include "Sorting.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace tenon::detail
{

void KeySorter::Sort()
{
    constexpr std::size_t FewItems = 256;
    constexpr unsigned DigitBits = 11;
    if (_items.size() <= FewItems)
    {
        std::ranges::sort(_items);
        return;
    }
    _scratch.resize(_items.size());
    for (unsigned shift = 32; shift < 64; shift += DigitBits)
    {
        std::array<std::uint32_t, 1U << DigitBits> places{};
        for (const std::uint64_t item : _items)
            ++places[(item >> shift) % places.size()];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        for (const std::uint64_t item : _items)
            _scratch[places[(item >> shift) % places.size()]++] = item;
        _items.swap(_scratch);
    }
}

} // namespace tenon::detail

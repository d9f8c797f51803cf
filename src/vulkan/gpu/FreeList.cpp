#include "FreeList.h"

#include <algorithm>

namespace tenon::gpu
{

std::optional<std::uint64_t> FreeList::Take(std::uint64_t size, std::uint64_t alignment)
{
    const auto gap =
        std::ranges::find_if(_gaps, [=](const Gap& each) { return RoundUp(each.begin, alignment) + size <= each.end; });
    if (gap == _gaps.end())
        return std::nullopt;

    const Gap padding{gap->begin, RoundUp(gap->begin, alignment)};
    gap->begin = padding.end + size;
    const auto next = gap->begin == gap->end ? _gaps.erase(gap) : gap;
    if (padding.begin != padding.end)
        _gaps.insert(next, padding);
    return padding.end;
}

void FreeList::Give(std::uint64_t offset, std::uint64_t size)
{
    Gap freed{offset, offset + size};
    auto next = std::ranges::lower_bound(_gaps, offset, {}, &Gap::begin);
    if (next != _gaps.end() && next->begin == freed.end)
    {
        freed.end = next->end;
        next = _gaps.erase(next);
    }
    if (next != _gaps.begin() && std::prev(next)->end == freed.begin)
        std::prev(next)->end = freed.end;
    else
        _gaps.insert(next, freed);
}

} // namespace tenon::gpu

#include "Profiler.h"

namespace tenon
{

void Profiler::Add(const Span& span)
{
    const auto [entry, isNew] = _totalIndices.try_emplace(span.label, _totals.size());
    if (isNew)
        _totals.push_back({span.label});
    Total& total = _totals[entry->second];
    total.sum += span.length;
    total.longest = std::max(total.longest, total.inThisFrame += span.length);
    if (span.label.phase == Frame)
        for (Total& each : _totals)
            each.inThisFrame = {};
    if (_spans.size() < _maxSpans)
        _spans.push_back(span);
}

} // namespace tenon

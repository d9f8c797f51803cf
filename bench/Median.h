#pragma once

#include <algorithm>
#include <vector>

namespace tenon::bench
{

inline double Median(std::vector<double> samples)
{
    std::ranges::sort(samples);
    return (samples[(samples.size() - 1) / 2] + samples[samples.size() / 2]) / 2;
}

} // namespace tenon::bench

#pragma once

#include <tenon/assets/AudioClip.h>

#include <vector>

namespace tenon::detail
{

/// It never changes once shared, so a mixer may keep an upload of it.
struct SoundData
{
    int channels = 1;
    int frequency = 44100;
    /// The channels take turns.
    std::vector<std::int16_t> samples;

    std::size_t CountFrames() const { return samples.size() / static_cast<std::size_t>(channels); }
    double GetSeconds() const { return static_cast<double>(CountFrames()) / frequency; }
};

/// Never null.
const std::shared_ptr<const SoundData>& SoundOf(const AudioClip& clip);

} // namespace tenon::detail

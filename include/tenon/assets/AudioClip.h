#pragma once

#include <tenon/assets/Asset.h>

#include <span>

namespace tenon
{

/// A sound, mono or stereo, held in memory. The placeholder for a bad file is silent and has no length.
class AudioClip : public Asset
{
public:
    /// From samples between -1 and 1; stereo ones alternate left and right. `frequency` is in samples a second.
    static AssetRef<AudioClip> Create(std::span<const float> samples, int channels, int frequency);

    /// In seconds.
    float GetLength() const;
    /// In each channel.
    int GetSampleCount() const;
    int GetChannels() const;
    int GetFrequency() const;

protected:
    AudioClip() = default;
};

} // namespace tenon

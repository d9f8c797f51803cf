#include "AssetLibrary.h"
#include "Files.h"
#include "Loaders.h"
#include "MadeAsset.h"
#include "SoundData.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>

namespace tenon
{
namespace
{

using detail::SoundData;

constexpr int MinFrequency = 1000;
constexpr int MaxFrequency = 384'000;
/// Half a gibibyte, or 50 minutes of stereo at 44.1 kHz.
constexpr std::size_t MaxSamples = std::size_t{1} << 28U;

struct AudioClipAsset final : AudioClip
{
    explicit AudioClipAsset(SoundData sound) : data(std::make_shared<SoundData>(std::move(sound))) {}

    std::shared_ptr<const SoundData> data;
};

SoundData StartSound(int channels, int frequency)
{
    if (channels != 1 && channels != 2)
        throw Error(fmt::format("it has {} channels, and must be mono or stereo", channels));
    if (frequency < MinFrequency || frequency > MaxFrequency)
        throw Error(
            fmt::format("its frequency is {} Hz, and must be from {} to {}", frequency, MinFrequency, MaxFrequency));
    return {channels, frequency, {}};
}

void Append(SoundData& sound, std::span<const float> samples)
{
    if (sound.samples.size() + samples.size() > MaxSamples)
        throw Error(fmt::format("it has more than {} samples", MaxSamples));
    for (const float sample : samples)
    {
        if (!std::isfinite(sample))
            throw Error("a sample is not a finite number");
        sound.samples.push_back(static_cast<std::int16_t>(std::lrint(std::clamp(sample, -1.0f, 1.0f) * INT16_MAX)));
    }
}

std::shared_ptr<Asset> LoadAudioClip(detail::AssetLibrary& library, const detail::AssetLocation& location)
{
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, decltype(&sf_close)> file(
        sf_open(library.GetLocator().FullPathOf(location.file).c_str(), SFM_READ, &info), sf_close);
    if (!file)
        throw Error("it is not a WAV or Ogg file that can be read");

    SoundData sound = StartSound(info.channels, info.samplerate);
    // In blocks, because the length in a damaged header can be anything.
    std::array<float, 4096> block{};
    while (true)
    {
        const sf_count_t count = sf_read_float(file.get(), block.data(), std::ssize(block));
        if (count <= 0)
            break;
        Append(sound, std::span(block).first(static_cast<std::size_t>(count)));
    }
    if (sound.CountFrames() == 0)
        throw Error("it has no samples");
    sound.samples.resize(sound.CountFrames() * static_cast<std::size_t>(sound.channels));
    sound.samples.shrink_to_fit();
    return std::make_shared<AudioClipAsset>(std::move(sound));
}

std::shared_ptr<Asset> MakeSilence()
{
    return std::make_shared<AudioClipAsset>(SoundData{});
}

} // namespace

const detail::AssetLoader detail::AudioClipLoader{LoadAudioClip, MakeSilence,
                                                  TakeMember<AudioClipAsset, &AudioClipAsset::data>};

const std::shared_ptr<const SoundData>& detail::SoundOf(const AudioClip& clip)
{
    return static_cast<const AudioClipAsset&>(clip).data;
}

AssetRef<AudioClip> AudioClip::Create(std::span<const float> samples, int channels, int frequency)
{
    try
    {
        SoundData sound = StartSound(channels, frequency);
        if (samples.size() % static_cast<std::size_t>(channels) != 0)
            throw Error("stereo samples come in pairs");
        Append(sound, samples);
        return detail::Adopt<AudioClip>(std::make_shared<AudioClipAsset>(std::move(sound)), "AudioClip");
    }
    catch (const Error& error)
    {
        Log::Error("cannot create a sound: {}", error.what());
        return {};
    }
}

float AudioClip::GetLength() const
{
    return static_cast<float>(detail::SoundOf(*this)->GetSeconds());
}

int AudioClip::GetSampleCount() const
{
    return static_cast<int>(detail::SoundOf(*this)->CountFrames());
}

int AudioClip::GetChannels() const
{
    return detail::SoundOf(*this)->channels;
}

int AudioClip::GetFrequency() const
{
    return detail::SoundOf(*this)->frequency;
}

} // namespace tenon

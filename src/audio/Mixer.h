#pragma once

#include <tenon/scene/World.h>

#include <memory>
#include <span>

namespace tenon
{

namespace detail
{
class SoundDevice;
} // namespace detail

enum class SoundOutput : std::uint8_t
{
    Speakers,
    /// Mixes only when Render asks.
    Loopback
};

/// Makes a world's AudioSources heard, and changes nothing that its scripts can see. The device is opened when the
/// first source appears; if there is none, it stays silent and says nothing.
class Mixer
{
public:
    static constexpr int LoopbackFrequency = 48'000;

    explicit Mixer(SoundOutput output = SoundOutput::Speakers);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// After each Tick.
    void Follow(World& world);

    /// For a loopback: the next samples, left and right in turn.
    void Render(std::span<float> stereo);

private:
    SoundOutput _output;
    bool _hasTriedDevice = false;
    std::unique_ptr<detail::SoundDevice> _device;
};

} // namespace tenon

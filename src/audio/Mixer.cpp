#include "Mixer.h"

#include "Builtins.h"
#include "SoundDevice.h"

#include <algorithm>

namespace tenon
{

using namespace detail;

Mixer::Mixer(SoundOutput output) : _output(output) {}

Mixer::~Mixer() = default;

void Mixer::Follow(World& world)
{
    world.MakeCurrent();
    const WorldState& state = WorldState::Of(world);
    if (!_hasTriedDevice && FindOldestLive<AudioSource>(state) != nullptr)
    {
        _hasTriedDevice = true;
        _device = SoundDevice::Open(_output);
    }
    if (!_device)
        return;

    const Ears ears(state);
    const auto follow = [&](const AudioSource& source)
    {
        const std::span<const Voice> voices = Voices::Of(source);
        if (voices.empty())
            return;
        const Heard heard = ears.Hear(source);
        const float pitch = state.mode == EngineMode::Play ? std::min(source.GetPitch(), MaxPitch) : 0;
        for (const Voice& voice : voices)
            _device->Follow(voice, heard, pitch, source.GetLoop() && !voice.isOneShot && !voice.hasEnded);
    };
    _device->BeginFrame();
    ForEachLive<AudioSource>(state, follow);
    _device->EndFrame();
}

void Mixer::Render(std::span<float> stereo)
{
    if (_device && _output == SoundOutput::Loopback)
        _device->Render(stereo);
    else
        std::ranges::fill(stereo, 0.0f);
}

} // namespace tenon

#pragma once

#include "Hearing.h"
#include "Mixer.h"
#include "Voices.h"

#include <AL/al.h>
#include <AL/alc.h>

#include <map>

namespace tenon::detail
{

/// An OpenAL device with its sources and buffers, made to follow voices from frame to frame.
class SoundDevice
{
public:
    /// Null if there is none.
    static std::unique_ptr<SoundDevice> Open(SoundOutput output);

    SoundDevice() = default;
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice();

    void BeginFrame();
    /// At a pitch of zero it waits. While every channel is busy a voice is unheard, and it joins when one is free.
    void Follow(const Voice& voice, const Heard& heard, float pitch, bool loops);
    /// Stops the voices that were not followed.
    void EndFrame();

    void Render(std::span<float> stereo);

private:
    struct Channel
    {
        ALuint source = 0;
        /// Keeps the buffer alive.
        std::shared_ptr<const SoundData> sound;
        bool isFollowed = false;
        /// Its voice has ended, and it plays out the last samples.
        bool isDraining = false;
    };

    Channel* FindOrStart(const Voice& voice);
    ALuint BufferOf(const std::shared_ptr<const SoundData>& sound);

    ALCdevice* _device = nullptr;
    ALCcontext* _context = nullptr;
    /// By voice.
    std::map<std::uint64_t, Channel> _channels;
    std::map<std::weak_ptr<const SoundData>, ALuint, std::owner_less<>> _buffers;
};

} // namespace tenon::detail

#pragma once

#include "kinds/SoundData.h"

#include <tenon/audio/AudioSource.h>

#include <span>

namespace tenon::detail
{

inline constexpr float MaxPitch = 3;

/// One playing of one sound, by the game's clock. A mixer only follows it.
struct Voice
{
    /// Unique in the process. A jump in time makes a new one.
    std::uint64_t id = 0;
    std::shared_ptr<const SoundData> sound;
    /// In seconds of the sound.
    double time = 0;
    float volumeScale = 1;
    bool isOneShot = false;
    bool isPaused = false;
    /// Time counts from the end of the frame that started it, which is when a device first hears of it.
    bool hasBegun = false;
    /// It reached its end in this frame. A device, which lags, may still play the last of it.
    bool hasEnded = false;
};

/// All that one AudioSource is playing.
class Voices
{
public:
    static std::span<const Voice> Of(const AudioSource& source) { return source._voices->_all; }

    void PlayClip(std::shared_ptr<const SoundData> sound);
    void PlayOneShot(std::shared_ptr<const SoundData> sound, float volumeScale);
    void StopClip();
    void StopAll();
    void SetPaused(bool paused);

    bool IsPlaying() const;
    bool IsIdle() const { return _all.empty(); }
    double GetClipTime() const;
    void SetClipTime(double seconds);

    /// By seconds of sound, once a frame.
    void Advance(double seconds, bool loopsClip);
    void EndFrame();

private:
    std::vector<Voice> _all;
    double _nextStart = 0;
};

} // namespace tenon::detail

#pragma once

#include <tenon/assets/AudioClip.h>
#include <tenon/scene/GameObject.h>

namespace tenon
{

namespace detail
{
class Voices;
} // namespace detail

/// How a positioned sound fades between its minimum and maximum distances.
enum class AudioRolloffMode : std::uint8_t
{
    /// Half as loud at twice the distance, as in the open air. Past the maximum it fades no further.
    Logarithmic,
    /// Evenly, to silence at the maximum.
    Linear
};

/// Plays sounds from its object. What it reports follows the game's unscaled clock, with a sound device or without.
/// Disabling it, or deactivating its object, stops it. Unless it clamps, a setter refuses a value out of range.
class AudioSource final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::AudioSource;
    static void Reflect(TypeBuilder<AudioSource>& type);

    AudioSource();
    ~AudioSource() override;

    /// Plays once from a new object, which is destroyed afterwards.
    static AudioSource* PlayClipAtPoint(const AssetRef<AudioClip>& clip, const Vec3& position, float volume = 1);

    /// Starts the clip afresh, or goes on with it if it is paused. Refused with no clip, or while it is disabled.
    bool Play();
    /// Plays once, over whatever else is playing, with this source's settings.
    bool PlayOneShot(const AssetRef<AudioClip>& clip, float volumeScale = 1);
    /// These three apply to one-shots too.
    void Stop();
    void Pause();
    void UnPause();

    /// Whether the clip or a one-shot is under way, and not paused.
    bool IsPlaying() const;
    /// Seconds into the clip. While it is stopped, where the next Play begins.
    float GetTime() const;
    bool SetTime(float seconds);

    const AssetRef<AudioClip>& GetClip() const { return _clip; }
    /// Stops the old one.
    void SetClip(const AssetRef<AudioClip>& clip);
    /// Whether it plays each time that it is enabled.
    bool GetPlayOnAwake() const { return _playOnAwake; }
    void SetPlayOnAwake(bool plays) { ChangeField(_playOnAwake, plays); }
    bool GetLoop() const { return _loop; }
    void SetLoop(bool loop) { ChangeField(_loop, loop); }
    bool GetMute() const { return _mute; }
    void SetMute(bool mute) { ChangeField(_mute, mute); }
    /// Clamped from 0 to 1.
    float GetVolume() const { return _volume; }
    bool SetVolume(float volume);
    /// From 0 to 3: at 2 it is twice as fast, and an octave higher.
    float GetPitch() const { return _pitch; }
    bool SetPitch(float pitch);

    /// Clamped from 0, which sounds the same everywhere, to 1, which comes from the object's position.
    float GetSpatialBlend() const { return _spatialBlend; }
    bool SetSpatialBlend(float blend);
    AudioRolloffMode GetRolloffMode() const { return _rolloffMode; }
    void SetRolloffMode(AudioRolloffMode mode) { ChangeField(_rolloffMode, mode); }
    /// Within this many metres it has its full volume.
    float GetMinDistance() const { return _minDistance; }
    bool SetMinDistance(float metres);
    float GetMaxDistance() const { return _maxDistance; }
    bool SetMaxDistance(float metres);

    void OnEnable() override;
    void Update() override;
    void FinalUpdate() override;
    void OnDisable() override;

private:
    friend class detail::Voices;

    detail::Voices& ChangeVoices();
    bool CanPlay(const AssetRef<AudioClip>& clip) const;
    bool SetWithin(float& field, const char* name, float value, float highest);

    AssetRef<AudioClip> _clip;
    bool _playOnAwake = true;
    bool _loop = false;
    bool _mute = false;
    float _volume = 1;
    float _pitch = 1;
    float _spatialBlend = 0;
    AudioRolloffMode _rolloffMode = AudioRolloffMode::Logarithmic;
    float _minDistance = 1;
    float _maxDistance = 500;
    bool _destroysObjectWhenDone = false;
    std::unique_ptr<detail::Voices> _voices;
};

} // namespace tenon

#include <tenon/audio/AudioSource.h>

#include "AssetAccess.h"
#include "Builtins.h"
#include "FieldCheck.h"
#include "Voices.h"

#include <tenon/scene/Lifetime.h>

#include <algorithm>

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& AudioSourceRegistration = detail::RegisterBuiltin<AudioSource>();

constexpr float MaxDistance = 1e9f;

} // namespace

AudioSource::AudioSource() : _voices(std::make_unique<detail::Voices>()) {}

AudioSource::~AudioSource() = default;

void AudioSource::Reflect(TypeBuilder<AudioSource>& type)
{
    type.Field("clip", &AudioSource::_clip);
    type.Field("playOnAwake", &AudioSource::_playOnAwake).Tooltip("Plays each time that it is enabled");
    type.Field("loop", &AudioSource::_loop);
    type.Field("mute", &AudioSource::_mute);
    type.Field("volume", &AudioSource::_volume).Range(0, 1);
    type.Field("pitch", &AudioSource::_pitch).Range(0, detail::MaxPitch).Tooltip("2 is twice as fast, an octave up");
    type.Field("spatialBlend", &AudioSource::_spatialBlend).Range(0, 1).Tooltip("0 is 2D; 1 comes from the object");
    type.Field("rolloffMode", &AudioSource::_rolloffMode);
    type.Field("minDistance", &AudioSource::_minDistance).Range(0, MaxDistance).Tooltip("Full volume within this");
    type.Field("maxDistance", &AudioSource::_maxDistance).Range(0, MaxDistance).Tooltip("It fades no further");
    type.Field("destroyWhenSilent", &AudioSource::_destroysObjectWhenDone)
        .Tooltip("Destroys its object once it has nothing to play");
    type.Method("Play", &AudioSource::Play);
    type.Method("Stop", &AudioSource::Stop);
    type.Method("Pause", &AudioSource::Pause);
    type.Method("UnPause", &AudioSource::UnPause);
}

AudioSource* AudioSource::PlayClipAtPoint(const AssetRef<AudioClip>& clip, const Vec3& position, float volume)
{
    GameObject* object = GameObject::Create("One shot audio");
    if (object == nullptr)
        return nullptr;
    object->GetTransform()->SetPosition(position);
    auto* source = object->AddComponent<AudioSource>();
    source->_clip = clip;
    source->_spatialBlend = 1;
    source->_destroysObjectWhenDone = true;
    if (source->SetVolume(volume) && source->Play())
        return source;
    Destroy(object);
    return nullptr;
}

detail::Voices& AudioSource::ChangeVoices()
{
    detail::CheckWrite(detail::Node::Of(GetTransform()));
    return *_voices;
}

bool AudioSource::CanPlay(const AssetRef<AudioClip>& clip) const
{
    if (!clip)
        detail::ReportField(*this, "clip", "is empty, so there is nothing to play");
    else if (!IsActiveAndEnabled())
        detail::ReportField(*this, "enabled", "is off, or its object is inactive, so it cannot play");
    else
        return detail::WorldState::Of(*this).mode != EngineMode::Edit;
    return false;
}

bool AudioSource::Play()
{
    if (!CanPlay(_clip))
        return false;
    ChangeVoices().PlayClip(detail::SoundOf(*detail::UseAsset(_clip, *this)));
    return true;
}

bool AudioSource::PlayOneShot(const AssetRef<AudioClip>& clip, float volumeScale)
{
    if (!CanPlay(clip) || !detail::CheckField(*this, "PlayOneShot's volumeScale", {volumeScale}, 0))
        return false;
    ChangeVoices().PlayOneShot(detail::SoundOf(*detail::UseAsset(clip, *this)), volumeScale);
    return true;
}

void AudioSource::Stop()
{
    ChangeVoices().StopAll();
}

void AudioSource::Pause()
{
    ChangeVoices().SetPaused(true);
}

void AudioSource::UnPause()
{
    ChangeVoices().SetPaused(false);
}

bool AudioSource::IsPlaying() const
{
    return _voices->IsPlaying();
}

float AudioSource::GetTime() const
{
    return static_cast<float>(_voices->GetClipTime());
}

bool AudioSource::SetTime(float seconds)
{
    if (!detail::CheckField(*this, "time", {seconds}, 0, _clip ? detail::UseAsset(_clip, *this)->GetLength() : 0))
        return false;
    ChangeVoices().SetClipTime(seconds);
    return true;
}

void AudioSource::SetClip(const AssetRef<AudioClip>& clip)
{
    if (clip != _clip)
        ChangeVoices().StopClip();
    _clip = clip;
}

bool AudioSource::SetWithin(float& field, const char* name, float value, float highest)
{
    if (!detail::CheckField(*this, name, {value}, 0, highest))
        return false;
    ChangeField(field, value);
    return true;
}

bool AudioSource::SetVolume(float volume)
{
    return SetWithin(_volume, "volume", Mathf::Clamp01(volume), 1);
}

bool AudioSource::SetPitch(float pitch)
{
    return SetWithin(_pitch, "pitch", pitch, detail::MaxPitch);
}

bool AudioSource::SetSpatialBlend(float blend)
{
    return SetWithin(_spatialBlend, "spatialBlend", Mathf::Clamp01(blend), 1);
}

bool AudioSource::SetMinDistance(float metres)
{
    return SetWithin(_minDistance, "minDistance", metres, MaxDistance);
}

bool AudioSource::SetMaxDistance(float metres)
{
    return SetWithin(_maxDistance, "maxDistance", metres, MaxDistance);
}

void AudioSource::OnEnable()
{
    if (_playOnAwake && _clip && IsActiveAndEnabled())
        Play();
}

void AudioSource::Update()
{
    _voices->Advance(Time::UnscaledDeltaTime() * std::clamp(_pitch, 0.0f, detail::MaxPitch), _loop);
    if (_destroysObjectWhenDone && _voices->IsIdle())
        Destroy(GetGameObject());
}

void AudioSource::FinalUpdate()
{
    _voices->EndFrame();
}

void AudioSource::OnDisable()
{
    _voices->StopAll();
}

} // namespace tenon

#include "Voices.h"

#include "WorldState.h"

#include <algorithm>
#include <atomic>
#include <cmath>

namespace tenon::detail
{
namespace
{

std::uint64_t NextVoiceId()
{
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

bool IsClip(const Voice& voice)
{
    return !voice.isOneShot && !voice.hasEnded;
}

} // namespace

void Voices::PlayClip(std::shared_ptr<const SoundData> sound)
{
    if (const auto clip = std::ranges::find_if(_all, IsClip); clip != _all.end() && clip->isPaused)
    {
        SetPaused(false);
        return;
    }
    const double start = _nextStart;
    StopClip();
    if (start < sound->GetSeconds())
        _all.push_back({.id = NextVoiceId(), .sound = std::move(sound), .time = start});
}

void Voices::PlayOneShot(std::shared_ptr<const SoundData> sound, float volumeScale)
{
    if (!sound->samples.empty())
        _all.push_back({.id = NextVoiceId(), .sound = std::move(sound), .volumeScale = volumeScale, .isOneShot = true});
}

void Voices::StopClip()
{
    std::erase_if(_all, IsClip);
    _nextStart = 0;
}

void Voices::StopAll()
{
    _all.clear();
    _nextStart = 0;
}

void Voices::SetPaused(bool paused)
{
    for (Voice& voice : _all)
        voice.isPaused = paused;
}

bool Voices::IsPlaying() const
{
    return std::ranges::any_of(_all, [](const Voice& voice) { return !voice.isPaused && !voice.hasEnded; });
}

double Voices::GetClipTime() const
{
    const auto clip = std::ranges::find_if(_all, IsClip);
    return clip != _all.end() ? clip->time : _nextStart;
}

void Voices::SetClipTime(double seconds)
{
    const auto clip = std::ranges::find_if(_all, IsClip);
    if (clip == _all.end())
        _nextStart = seconds;
    else
        *clip = {.id = NextVoiceId(), .sound = clip->sound, .time = seconds, .isPaused = clip->isPaused};
}

void Voices::Advance(double seconds, bool loopsClip)
{
    std::erase_if(_all, [](const Voice& voice) { return voice.hasEnded; });
    for (Voice& voice : _all)
    {
        if (voice.isPaused || !voice.hasBegun)
            continue;
        const double length = voice.sound->GetSeconds();
        voice.time += seconds;
        if (loopsClip && !voice.isOneShot)
            voice.time = std::fmod(voice.time, length);
        else
            voice.hasEnded = voice.time >= length - TimeTolerance;
    }
}

void Voices::EndFrame()
{
    for (Voice& voice : _all)
        voice.hasBegun = true;
}

} // namespace tenon::detail

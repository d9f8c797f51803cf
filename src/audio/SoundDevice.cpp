#define AL_ALEXT_PROTOTYPES

#include "SoundDevice.h"

#include "QuietErrors.h"

#include <AL/alext.h>

#include <algorithm>

namespace tenon::detail
{
namespace
{

constexpr int MaxChannels = 255;
/// How far a device may stray from the game's clock, in seconds, before it is put back with an audible skip.
constexpr double MaxDrift = 0.5;

ALint StateOf(ALuint source)
{
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state;
}

void Seek(ALuint source, const Voice& voice)
{
    const double last = static_cast<double>(voice.sound->CountFrames()) - 1;
    alSourcei(source, AL_SAMPLE_OFFSET, static_cast<ALint>(std::min(voice.time * voice.sound->frequency, last)));
}

/// A loop is left to stray: a skip in music is worse than a lag that no script can hear.
void KeepTime(ALuint source, const Voice& voice, bool loops)
{
    float heard = 0;
    alGetSourcef(source, AL_SEC_OFFSET, &heard);
    if (!loops && voice.time - heard > MaxDrift)
        Seek(source, voice);
}

} // namespace

std::unique_ptr<SoundDevice> SoundDevice::Open(SoundOutput output)
{
    // Where there is no sound card, ALSA and OpenAL each say so at length.
    const QuietErrors quiet;
    auto opened = std::make_unique<SoundDevice>();
    std::vector<ALCint> attributes{ALC_MONO_SOURCES, MaxChannels};
    if (output == SoundOutput::Loopback)
        attributes.insert(attributes.end(), {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
                                             ALC_FLOAT_SOFT, ALC_FREQUENCY, Mixer::LoopbackFrequency});
    attributes.push_back(0);
    opened->_device = output == SoundOutput::Loopback ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr);
    if (opened->_device != nullptr)
        opened->_context = alcCreateContext(opened->_device, attributes.data());
    if (opened->_context == nullptr)
        return nullptr;
    alcMakeContextCurrent(opened->_context);
    alDistanceModel(AL_NONE);
    return opened;
}

SoundDevice::~SoundDevice()
{
    if (_context != nullptr)
    {
        alcMakeContextCurrent(_context);
        for (const auto& [voice, channel] : _channels)
            alDeleteSources(1, &channel.source);
        for (const auto& [sound, buffer] : _buffers)
            alDeleteBuffers(1, &buffer);
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(_context);
    }
    if (_device != nullptr)
        alcCloseDevice(_device);
}

void SoundDevice::BeginFrame()
{
    alcMakeContextCurrent(_context);
    for (auto& [voice, channel] : _channels)
        channel.isFollowed = false;
}

ALuint SoundDevice::BufferOf(const std::shared_ptr<const SoundData>& sound)
{
    ALuint& buffer = _buffers[sound];
    if (buffer == 0)
    {
        alGenBuffers(1, &buffer);
        alBufferData(buffer, sound->channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, sound->samples.data(),
                     static_cast<ALsizei>(std::span(sound->samples).size_bytes()), sound->frequency);
    }
    return buffer;
}

SoundDevice::Channel* SoundDevice::FindOrStart(const Voice& voice)
{
    if (const auto found = _channels.find(voice.id); found != _channels.end())
        return &found->second;
    ALuint source = 0;
    if (!voice.hasEnded && _channels.size() < MaxChannels)
        alGenSources(1, &source);
    if (source == 0)
        return nullptr;
    alSourcei(source, AL_BUFFER, static_cast<ALint>(BufferOf(voice.sound)));
    alSourcei(source, AL_SOURCE_RELATIVE, AL_TRUE);
    Seek(source, voice);
    return &(_channels[voice.id] = {source, voice.sound});
}

void SoundDevice::Follow(const Voice& voice, const Heard& heard, float pitch, bool loops)
{
    Channel* channel = FindOrStart(voice);
    if (channel == nullptr)
        return;
    channel->isFollowed = true;
    channel->isDraining = voice.hasEnded;

    const ALuint source = channel->source;
    alSourcef(source, AL_GAIN, heard.gain * voice.volumeScale);
    alSourcei(source, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
    alSourcei(source, AL_SOURCE_SPATIALIZE_SOFT, heard.isPositioned ? AL_TRUE : AL_FALSE);
    // OpenAL is right-handed, and faces -Z.
    alSource3f(source, AL_POSITION, heard.direction.x, heard.direction.y, -heard.direction.z);

    const ALint state = StateOf(source);
    if (voice.isPaused || pitch <= 0)
    {
        alSourcePause(source);
        return;
    }
    alSourcef(source, AL_PITCH, pitch);
    // One that has run out ahead of the game stays silent, unless it has since been told to loop.
    if (state == AL_PLAYING)
        KeepTime(source, voice, loops);
    else if (state != AL_STOPPED || loops)
        alSourcePlay(source);
}

void SoundDevice::EndFrame()
{
    std::erase_if(_channels,
                  [](const auto& entry)
                  {
                      const Channel& channel = entry.second;
                      if (channel.isFollowed || (channel.isDraining && StateOf(channel.source) == AL_PLAYING))
                          return false;
                      alDeleteSources(1, &channel.source);
                      return true;
                  });
    std::erase_if(_buffers,
                  [](const auto& entry)
                  {
                      if (!entry.first.expired())
                          return false;
                      alDeleteBuffers(1, &entry.second);
                      return true;
                  });
}

void SoundDevice::Render(std::span<float> stereo)
{
    // In short periods, as a sound card asks for them: OpenAL spreads a change of gain over a whole one.
    constexpr std::size_t Period = 1024;
    for (std::size_t first = 0; first < stereo.size(); first += Period)
        alcRenderSamplesSOFT(_device, &stereo[first],
                             static_cast<ALCsizei>(std::min(Period, stereo.size() - first) / 2));
}

} // namespace tenon::detail

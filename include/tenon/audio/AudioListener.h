#pragma once

#include <tenon/scene/GameObject.h>

namespace tenon
{

/// The ears. Of several, the oldest that is enabled hears; with none, the main camera does.
class AudioListener final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::AudioListener;
    static void Reflect(TypeBuilder<AudioListener>& type);

    /// Of everything that it hears, clamped from 0 to 1. What is not finite is refused.
    float GetVolume() const { return _volume; }
    bool SetVolume(float volume);

private:
    float _volume = 1;
};

} // namespace tenon

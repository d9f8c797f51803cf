#include <tenon/audio/AudioListener.h>

#include "Builtins.h"
#include "FieldCheck.h"

namespace tenon
{
namespace
{

[[maybe_unused]] const auto& AudioListenerRegistration = detail::RegisterBuiltin<AudioListener>();

} // namespace

void AudioListener::Reflect(TypeBuilder<AudioListener>& type)
{
    type.Field("volume", &AudioListener::_volume).Range(0, 1).Tooltip("Of everything that it hears");
}

bool AudioListener::SetVolume(float volume)
{
    if (!detail::CheckField(*this, "volume", {volume}))
        return false;
    ChangeField(_volume, Mathf::Clamp01(volume));
    return true;
}

} // namespace tenon

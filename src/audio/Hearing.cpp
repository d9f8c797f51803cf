#include "Hearing.h"

#include "Builtins.h"
#include "FieldCheck.h"

#include <tenon/audio/AudioListener.h>
#include <tenon/graphics/Camera.h>

#include <algorithm>
#include <cmath>

namespace tenon::detail
{
namespace
{

float FadeOf(const AudioSource& source, float distance)
{
    const float nearest = std::max(source.GetMinDistance(), 0.0f);
    const float furthest = std::max(source.GetMaxDistance(), nearest);
    if (distance <= nearest)
        return 1;
    if (source.GetRolloffMode() == AudioRolloffMode::Linear)
        return distance < furthest ? (furthest - distance) / (furthest - nearest) : 0;
    return furthest > 0 ? nearest / std::min(distance, furthest) : 0;
}

} // namespace

Ears::Ears(const WorldState& world)
{
    const auto* listener = FindOldestLive<AudioListener>(world);
    const Component* head = listener;
    if (listener != nullptr)
        _volume = Mathf::Clamp01(listener->GetVolume());
    else
        head = Camera::GetMain();
    if (head == nullptr)
        return;
    _position = head->GetTransform()->GetPosition();
    _toLocal = head->GetTransform()->GetRotation().Inverse();
}

Heard Ears::Hear(const AudioSource& source) const
{
    const float gain = source.GetMute() ? 0 : _volume * Mathf::Clamp01(source.GetVolume());
    const float blend = Mathf::Clamp01(source.GetSpatialBlend());
    if (blend == 0)
        return {gain};

    const Vec3 offset = _toLocal * (source.GetTransform()->GetPosition() - _position);
    const float distance = offset.Length();
    if (!std::isfinite(distance))
    {
        ReportField(source, "position", "is not finite, or the listener's is not, so it is silent");
        return {};
    }
    const Vec3 way = (offset.Normalized() * blend + Vec3::Forward * (1 - blend)).Normalized();
    return {gain * Mathf::Lerp(1, FadeOf(source, distance), blend), true, way == Vec3::Zero ? Vec3::Forward : way};
}

} // namespace tenon::detail

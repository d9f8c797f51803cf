#include "Tracks.h"

#include <tenon/core/Error.h>
#include <tenon/core/Quat.h>

#include <algorithm>
#include <bit>

namespace tenon::importer
{
namespace
{

void Append(ClipData::Track& track, float time, const Vec4& value)
{
    track.times.push_back(time);
    track.values.push_back(value);
}

/// Appends the keys that lead up to `turn`, and returns it with the sign that suits them.
Vec4 LeadUpTo(ClipData::Track& track, float time, Quat turn)
{
    // Mixing part by part is then within a hundredth of a degree of turning evenly.
    constexpr float WidestStep = 20;
    turn = turn.Normalized();
    if (track.values.empty())
        return std::bit_cast<Vec4>(turn);
    const float start = track.times.back();
    const auto from = std::bit_cast<Quat>(track.values.back());
    const int steps = time > start ? static_cast<int>(std::ceil(Quat::Angle(from, turn) / WidestStep)) : 1;
    for (int step = 1; step < steps; ++step)
    {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        Append(track, std::lerp(start, time, share), std::bit_cast<Vec4>(Quat::Slerp(from, turn, share)));
    }
    return std::bit_cast<Vec4>(turn) * (Quat::Dot(from, turn) < 0 ? -1.0f : 1.0f);
}

} // namespace

void AddKey(ClipData::Track& track, float time, Vec4 value)
{
    if (!std::isfinite(time) || !std::isfinite(Vec4::Dot(value, value)))
        throw Error("it has keys that are not finite");
    if (!track.times.empty() && time < track.times.back())
        throw Error("its keys are out of order");
    if (track.channel == ClipData::Channel::Rotation)
        value = LeadUpTo(track, time, std::bit_cast<Quat>(value));
    Append(track, time, value);
}

void AddTrack(ClipData& clip, ClipData::Track track)
{
    if (track.times.empty())
        return;
    clip.length = std::max(clip.length, track.times.back());
    // Exporters bake rounding into what stands still.
    const Vec4 first = track.values[0];
    const auto isFirst = [&](const Vec4& value)
    { return Vec4::Dot(value - first, value - first) <= 1e-12f * Vec4::Dot(first, first) + 1e-14f; };
    if (std::ranges::all_of(track.values, isFirst))
    {
        track.times = {0};
        track.values = {first};
    }
    clip.tracks.push_back(std::move(track));
}

} // namespace tenon::importer

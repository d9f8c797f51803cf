#include "BoundClip.h"

#include <algorithm>
#include <map>
#include <set>

namespace tenon::detail
{
namespace
{

using Channel = ClipData::Channel;

/// So that a clip of one pose, too, takes time to pass.
constexpr float ShortestLength = 1.0f / 60;

Float4& PartOf(NodePose& pose, Channel channel)
{
    if (channel == Channel::Rotation)
        return pose.rotation;
    return channel == Channel::Position ? pose.position : pose.scale;
}

} // namespace

BoundClip::BoundClip(const ClipData& clip, std::span<const std::uint32_t> nodes, LocalPose rest)
    : _length(std::max(clip.length, ShortestLength)), _still(std::move(rest))
{
    std::map<std::pair<Channel, std::vector<float>>, std::vector<const ClipData::Track*>> alike;
    std::set<std::pair<std::uint32_t, Channel>> taken;
    for (const ClipData::Track& track : clip.tracks)
    {
        const std::uint32_t node = nodes[track.node];
        if (node == NoNode || !taken.emplace(node, track.channel).second)
            continue;
        const bool moves = track.times.size() > 1;
        PartOf(_still[node], track.channel) = moves ? Float4{} : ToFloat4(track.values[0]);
        if (moves)
            alike[{track.channel, track.times}].push_back(&track);
    }
    for (const auto& [shared, tracks] : alike)
    {
        Group& group = _groups.emplace_back(Group{shared.second, {}, {}, shared.first});
        for (const ClipData::Track* track : tracks)
            group.nodes.push_back(nodes[track->node]);
        for (std::size_t key = 0; key < group.times.size(); ++key)
            for (const ClipData::Track* track : tracks)
                group.keys.push_back(track->values[key]);
    }
}

void BoundClip::AddTo(std::span<NodePose> sum, float phase, float weight) const
{
    AddPose(sum, _still, weight);
    const float time = phase * _length;
    for (const auto& [times, nodes, keys, channel] : _groups)
    {
        const auto next =
            static_cast<std::size_t>(std::upper_bound(times.begin() + 1, times.end() - 1, time) - times.begin());
        const float start = times[next - 1];
        float share = time >= times[next] ? 1.0f : 0.0f;
        if (time > start && time < times[next])
            share = (time - start) / (times[next] - start);

        const Vec4* to = &keys[next * nodes.size()];
        const Vec4* from = to - nodes.size();
        for (const std::uint32_t node : nodes)
        {
            const Float4 value = ToFloat4(*from++) * (1 - share) + ToFloat4(*to++) * share;
            if (channel == Channel::Rotation)
                AddRotation(sum[node].rotation, value, weight);
            else
                PartOf(sum[node], channel) += value * weight;
        }
    }
}

} // namespace tenon::detail

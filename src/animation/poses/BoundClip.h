#pragma once

#include "ClipData.h"
#include "LocalPose.h"

namespace tenon::detail
{

/// A clip, laid out for the nodes of one model. Tracks that have the same times share one search, and their keys for
/// each time lie side by side.
class BoundClip
{
public:
    static constexpr std::uint32_t NoNode = UINT32_MAX;

    /// `nodes` has the model's node, or NoNode, for each that the clip counts. Whatever it does not move is at `rest`.
    BoundClip(const ClipData& clip, std::span<const std::uint32_t> nodes, LocalPose rest);

    /// In seconds, and never zero.
    float GetLength() const { return _length; }
    /// Adds a share of its pose at a time from 0 to 1.
    void AddTo(std::span<NodePose> sum, float phase, float weight) const;

private:
    struct Group
    {
        std::vector<float> times;
        std::vector<std::uint32_t> nodes;
        /// For each time, one for each node.
        std::vector<Vec4> keys;
        ClipData::Channel channel;
    };

    float _length;
    /// Zero wherever a group has the value.
    LocalPose _still;
    std::vector<Group> _groups;
};

} // namespace tenon::detail

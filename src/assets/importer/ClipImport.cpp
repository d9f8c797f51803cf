#include "ClipImport.h"

#include "Tracks.h"
#include "UniqueNames.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <set>

namespace tenon::importer
{
namespace
{

using Channels = std::map<std::string_view, const aiNodeAnim*>;

void TakeGltfClips(const GltfClips& source, ImportedModel& model)
{
    std::map<std::string_view, std::uint32_t> nodes;
    for (std::uint32_t node = 0; node < model.layout.nodes.size(); ++node)
        nodes.emplace(model.layout.nodes[node].name, node);
    for (ClipData clip : source.clips)
    {
        std::erase_if(clip.tracks,
                      [&](const ClipData::Track& track) { return !nodes.contains(source.nodeNames[track.node]); });
        for (ClipData::Track& track : clip.tracks)
            track.node = nodes[source.nodeNames[track.node]];
        model.layout.clips.push_back(std::move(clip));
    }
    model.warnings.insert(model.warnings.end(), source.warnings.begin(), source.warnings.end());
}

template <class Key, class Value>
Value Sample(std::span<Key> keys, double tick, Value value)
{
    const auto next = std::ranges::upper_bound(keys, tick, {}, &Key::mTime);
    if (next == keys.begin() || next == keys.end())
        return keys.empty() ? value : (next == keys.begin() ? keys.front() : keys.back()).mValue;
    const auto share = static_cast<float>((tick - next[-1].mTime) / (next->mTime - next[-1].mTime));
    Assimp::Interpolator<Value>()(value, next[-1].mValue, next->mValue, share);
    return value;
}

/// One of the nodes of Assimp's whose product is one of Tenon's.
struct Link
{
    const aiNode* node;
    /// Null if it stands still.
    const aiNodeAnim* channel;

    aiMatrix4x4 At(double tick) const
    {
        if (channel == nullptr)
            return node->mTransformation;
        aiVector3D position;
        aiQuaternion rotation;
        aiVector3D scale;
        node->mTransformation.Decompose(scale, rotation, position);
        return {Sample(std::span(channel->mScalingKeys, channel->mNumScalingKeys), tick, scale),
                Sample(std::span(channel->mRotationKeys, channel->mNumRotationKeys), tick, rotation).Normalize(),
                Sample(std::span(channel->mPositionKeys, channel->mNumPositionKeys), tick, position)};
    }

    void ListTicks(std::set<double>& ticks) const
    {
        if (channel == nullptr)
            return;
        const auto list = [&](auto keys)
        {
            for (const auto& key : keys)
                ticks.insert(key.mTime);
        };
        list(std::span(channel->mPositionKeys, channel->mNumPositionKeys));
        list(std::span(channel->mRotationKeys, channel->mNumRotationKeys));
        list(std::span(channel->mScalingKeys, channel->mNumScalingKeys));
    }
};

/// The node, then the pivots above it.
std::vector<Link> ChainOf(const aiNode& node, const Channels& channels)
{
    const auto linkFor = [&](const aiNode* link)
    {
        const auto found = channels.find(link->mName.C_Str());
        return Link{link, found != channels.end() ? found->second : nullptr};
    };
    std::vector<Link> chain{linkFor(&node)};
    const std::string ownPivots = node.mName.C_Str() + std::string(PivotMark);
    for (const aiNode* above = node.mParent; above != nullptr; above = above->mParent)
    {
        const std::string_view name = above->mName.C_Str();
        if (name.find(PivotMark) == std::string_view::npos)
            break;
        // A channel of the node itself has its pivots in it already.
        if (chain[0].channel == nullptr || !name.starts_with(ownPivots))
            chain.push_back(linkFor(above));
    }
    return chain;
}

ClipData ReadFbxClip(const SourceScene& source, const aiAnimation& animation, std::span<const aiNode* const> sources,
                     const ModelData& layout)
{
    using enum ClipData::Channel;
    Channels channels;
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels))
        channels[channel->mNodeName.C_Str()] = channel;
    const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 30;
    const auto length = static_cast<float>(animation.mDuration / rate);
    ClipData clip{animation.mName.C_Str(), std::isfinite(length) ? std::max(length, 0.0f) : 0};
    for (std::uint32_t node = 0; node < sources.size(); ++node)
    {
        const std::vector<Link> chain = ChainOf(*sources[node], channels);
        std::set<double> ticks;
        for (const Link& link : chain)
            link.ListTicks(ticks);
        std::array<ClipData::Track, 3> tracks{{{node, Position}, {node, Rotation}, {node, Scale}}};
        for (const double tick : ticks)
        {
            aiMatrix4x4 local;
            for (const Link& link : chain)
                local = link.At(tick) * local;
            Vec3 position;
            Quat rotation;
            Vec3 scale;
            source.Convert(local).Decompose(position, rotation, scale, layout.nodes[node].scale);
            const auto time = static_cast<float>(tick / rate);
            AddKey(tracks[0], time, {position, 0});
            AddKey(tracks[1], time, std::bit_cast<Vec4>(rotation));
            AddKey(tracks[2], time, {scale, 0});
        }
        for (ClipData::Track& track : tracks)
            AddTrack(clip, std::move(track));
    }
    return clip;
}

} // namespace

void ImportClips(const SourceScene& source, std::span<const aiNode* const> sources, ImportedModel& model)
{
    TakeGltfClips(source.GetGltfClips(), model);
    for (const aiAnimation* animation : std::span(source.Get().mAnimations, source.Get().mNumAnimations))
    {
        try
        {
            model.layout.clips.push_back(ReadFbxClip(source, *animation, sources, model.layout));
        }
        catch (const Error& problem)
        {
            model.warnings.push_back(
                fmt::format("the clip '{}' is left out: {}", animation->mName.C_Str(), problem.what()));
        }
    }
    UniqueNames names("Clip");
    for (ClipData& clip : model.layout.clips)
        clip.name = names.Take(clip.name);
}

} // namespace tenon::importer

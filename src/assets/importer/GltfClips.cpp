#include "GltfClips.h"

#include "GltfAccessors.h"
#include "Tracks.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

namespace tenon::importer
{
namespace
{

using Json = nlohmann::json;
using Channel = ClipData::Channel;

/// By Channel.
constexpr std::array<const char*, 3> Paths{"translation", "rotation", "scale"};

/// Tenon's space is glTF's with X mirrored.
Vec4 Convert(Channel channel, const Vec4& value)
{
    if (channel == Channel::Position)
        return {-value.x, value.y, value.z, 0};
    return channel == Channel::Rotation ? Vec4{value.x, -value.y, -value.z, value.w} : value;
}

/// Each key has three values: the slope before it, its own, and the slope after it.
void AddSplineKeys(ClipData::Track& track, std::span<const Vec4> times, std::span<const Vec4> values)
{
    for (std::size_t key = 0; key < times.size(); ++key)
    {
        AddKey(track, times[key].x, values[key * 3 + 1]);
        const float gap = key + 1 < times.size() ? times[key + 1].x - times[key].x : 0;
        const float pieces = gap > 0 ? Mathf::Clamp(std::round(gap * 60), 1, 64) : 1;
        for (int piece = 1; piece < static_cast<int>(pieces); ++piece)
        {
            const float t = static_cast<float>(piece) / pieces;
            const float u = 1 - t;
            const std::span around = values.subspan(key * 3 + 1, 4);
            AddKey(track, times[key].x + gap * t,
                   around[0] * (u * u * (1 + 2 * t)) + around[1] * (gap * t * u * u) - around[2] * (gap * t * t * u) +
                       around[3] * (t * t * (1 + 2 * u)));
        }
    }
}

void AddKeys(ClipData::Track& track, const Json& sampler, GltfAccessors& accessors)
{
    const std::vector<Vec4> times = accessors.Read(sampler.at("input"), 1);
    std::vector<Vec4> values = accessors.Read(sampler.at("output"), track.channel == Channel::Rotation ? 4 : 3);
    for (Vec4& value : values)
        value = Convert(track.channel, value);
    const std::string interpolation = sampler.value("interpolation", "LINEAR");
    const bool isSpline = interpolation == "CUBICSPLINE";
    if (values.size() != times.size() * (isSpline ? 3 : 1))
        throw Error(fmt::format("it has {} values for {} times", values.size(), times.size()));
    if (isSpline)
        return AddSplineKeys(track, times, values);
    for (std::size_t key = 0; key < times.size(); ++key)
    {
        if (key > 0 && interpolation == "STEP")
            AddKey(track, times[key].x, values[key - 1]);
        AddKey(track, times[key].x, values[key]);
    }
}

/// A node's rotation and scale come back from its matrix as the file has them only if the scale is positive. For any
/// other, a track of one needs the file's own value of the other.
void PinMirroredNodes(ClipData& clip, const Json& nodes)
{
    std::set<std::pair<std::uint32_t, Channel>> moved;
    for (const ClipData::Track& track : clip.tracks)
        moved.emplace(track.node, track.channel);
    for (const auto& [node, channel] : moved)
    {
        const auto scale = nodes.at(node).value("scale", std::array<float, 3>{1, 1, 1});
        const auto rotation = nodes.at(node).value("rotation", std::array<float, 4>{0, 0, 0, 1});
        ClipData::Track other{node, channel == Channel::Rotation ? Channel::Scale : Channel::Rotation};
        if (channel == Channel::Position || std::ranges::min(scale) > 0 || moved.contains({node, other.channel}))
            continue;
        const Vec4 value =
            other.channel == Channel::Scale ? Vec4{scale[0], scale[1], scale[2], 0} : std::bit_cast<Vec4>(rotation);
        AddKey(other, 0, Convert(other.channel, value));
        AddTrack(clip, std::move(other));
    }
}

ClipData ReadClip(const Json& animation, const Json& nodes, GltfAccessors& accessors)
{
    ClipData clip{animation.value("name", "")};
    for (const Json& channel : animation.at("channels"))
    {
        const Json& target = channel.at("target");
        const auto* path = std::ranges::find(Paths, target.at("path").get<std::string>());
        if (path == Paths.end() || !target.contains("node"))
            continue;
        ClipData::Track track{target["node"], static_cast<Channel>(path - Paths.begin())};
        AddKeys(track, animation.at("samplers").at(channel.at("sampler").get<std::size_t>()), accessors);
        AddTrack(clip, std::move(track));
    }
    PinMirroredNodes(clip, nodes);
    return clip;
}

} // namespace

GltfClips ReadGltfClips(const Json& gltf, std::string_view chunk, SourceFiles& files)
{
    GltfClips result;
    if (!gltf.contains("animations") || !gltf.contains("nodes"))
        return result;
    for (const Json& node : gltf["nodes"])
        result.nodeNames.push_back(node.value("name", ""));
    GltfAccessors accessors(gltf, chunk, files);
    for (const Json& animation : gltf["animations"])
    {
        const auto leaveOut = [&](std::string_view cause)
        {
            result.warnings.push_back(fmt::format("the clip '{}' is left out: {}", animation.value("name", ""), cause));
        };
        try
        {
            result.clips.push_back(ReadClip(animation, gltf["nodes"], accessors));
        }
        catch (const Error& problem)
        {
            leaveOut(problem.what());
        }
        catch (const Json::exception&)
        {
            leaveOut("it names something that the file does not have");
        }
    }
    return result;
}

} // namespace tenon::importer

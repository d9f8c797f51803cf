#include "Rig.h"

#include "Numbers.h"

namespace tenon::detail
{
namespace
{

Vec3 ToVec3(Float4 value)
{
    return {value[0], value[1], value[2]};
}

Float4 Abs(Float4 value)
{
    return value < -value ? -value : value;
}

} // namespace

Rig::Rig(std::shared_ptr<const ModelData> model) : _model(std::move(model))
{
    for (std::uint32_t index = 0; index < _model->nodes.size(); ++index)
    {
        const ModelData::Node& node = _model->nodes[index];
        _parents.push_back(node.parent);
        _bones.emplace(node.name, index);
        _rest.push_back(
            {ToFloat4({node.position, 0}), std::bit_cast<Float4>(node.rotation), ToFloat4({node.scale, 0})});
        if (!node.reach.IsEmpty())
            _boxes.push_back({ToFloat4({node.reach.GetCenter(), 1}), ToFloat4({node.reach.GetSize() / 2, 0}), index});
    }
    Place(_rest, _restPose);
}

std::optional<std::uint32_t> Rig::FindBone(std::string_view name) const
{
    // Unversioned scenes may name one of the pivots that Assimp puts above a bone of an FBX.
    const auto found = _bones.find(name.substr(0, name.find("_$AssimpFbx$_")));
    return found != _bones.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<std::string> Rig::ListBones() const
{
    std::vector<std::string> names(_model->nodes.size());
    std::ranges::transform(_model->nodes, names.begin(), &ModelData::Node::name);
    return names;
}

std::shared_ptr<const BoundClip> Rig::Bind(const std::shared_ptr<const ModelData>& source, std::size_t clip)
{
    const ClipData& data = source->clips[clip];
    if (const auto known = _clips.find(&data); known != _clips.end() && !known->second.source.expired())
        return known->second.clip;
    std::erase_if(_clips, [](const auto& entry) { return entry.second.source.expired(); });

    std::vector<std::uint32_t> nodes(source->nodes.size());
    for (std::uint32_t node = 0; node < nodes.size(); ++node)
        nodes[node] = source == _model ? node : FindBone(source->nodes[node].name).value_or(BoundClip::NoNode);
    const auto fits = [&](const ClipData::Track& track) { return nodes[track.node] != BoundClip::NoNode; };
    if (!data.tracks.empty() && std::ranges::none_of(data.tracks, fits))
        return nullptr;
    return (_clips[&data] = {source, std::make_shared<BoundClip>(data, nodes, _rest)}).clip;
}

void Rig::Place(std::span<NodePose> local, ModelPose& pose) const
{
    pose.model = _model.get();
    pose.nodes.resize(local.size());
    Matrix3x4* matrices = pose.nodes.data();
    for (std::size_t node = 0; node < local.size(); ++node)
    {
        NodePose& own = local[node];
        const float square = Dot(own.rotation, own.rotation);
        own.rotation = square > 0 ? own.rotation * (1 / __builtin_sqrtf(square)) : Float4{0, 0, 0, 1};
        const Matrix3x4 matrix = Matrix3x4::Compose(ToVec3(own.position), own.GetRotation(), ToVec3(own.scale));
        matrices[node] = _parents[node] >= 0 ? matrices[_parents[node]] * matrix : matrix;
    }
    pose.bounds = Measure(pose.nodes);
}

// A skinned vertex is a weighted mean of the places that its joints give it, and so lies in any box that holds those.
Bounds Rig::Measure(std::span<const Matrix3x4> nodes) const
{
    Float4 low = ToFloat4({Bounds().min, 0});
    Float4 high = ToFloat4({Bounds().max, 0});
    for (const Box& box : _boxes)
    {
        const auto& [x, y, z] = nodes[box.node].rows;
        const Float4 alongX{x.x, y.x, z.x, 0};
        const Float4 alongY{x.y, y.y, z.y, 0};
        const Float4 alongZ{x.z, y.z, z.z, 0};
        const Float4 center =
            alongX * box.center[0] + alongY * box.center[1] + alongZ * box.center[2] + Float4{x.w, y.w, z.w, 0};
        const Float4 half =
            Abs(alongX) * box.halfSize[0] + Abs(alongY) * box.halfSize[1] + Abs(alongZ) * box.halfSize[2];
        low = center - half < low ? center - half : low;
        high = center + half > high ? center + half : high;
    }
    return {ToVec3(low), ToVec3(high)};
}

std::optional<std::size_t> FindClip(const ModelData& model, std::string_view name)
{
    const auto isAction = [name](std::string_view whole) { return whole.substr(whole.rfind('|') + 1) == name; };
    auto found = std::ranges::find(model.clips, name, &ClipData::name);
    if (found == model.clips.end())
        found = std::ranges::find_if(model.clips, isAction, &ClipData::name);
    if (found != model.clips.end())
        return found - model.clips.begin();
    if (std::uint64_t number = 0; ParseValue(name, number) == nullptr && number < model.clips.size())
        return number;
    return std::nullopt;
}

std::vector<std::string> ListClips(const ModelData& model)
{
    std::vector<std::string> names(model.clips.size());
    std::ranges::transform(model.clips, names.begin(), &ClipData::name);
    return names;
}

} // namespace tenon::detail

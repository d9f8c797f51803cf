#pragma once

#include "BoundClip.h"
#include "meshes/Poses.h"

#include <map>
#include <optional>

namespace tenon::detail
{

/// A model's nodes and the clips that have been bound to them, shared by all that show it.
class Rig
{
public:
    explicit Rig(std::shared_ptr<const ModelData> model);

    const ModelData& GetModel() const { return *_model; }
    const LocalPose& GetRest() const { return _rest; }
    const ModelPose& GetRestPose() const { return _restPose; }

    /// The first with that name.
    std::optional<std::uint32_t> FindBone(std::string_view name) const;
    std::vector<std::string> ListBones() const;

    /// A clip of this model, or of another whose nodes have the same names. Null if it moves nodes, but none of these.
    std::shared_ptr<const BoundClip> Bind(const std::shared_ptr<const ModelData>& source, std::size_t clip);

    /// Normalises the rotations of `local`, and fills `pose` from it. Any thread may call it.
    void Place(std::span<NodePose> local, ModelPose& pose) const;

private:
    /// A node's reach.
    struct Box
    {
        Float4 center;
        Float4 halfSize;
        std::uint32_t node;
    };

    struct Binding
    {
        std::weak_ptr<const ModelData> source;
        std::shared_ptr<const BoundClip> clip;
    };

    Bounds Measure(std::span<const Matrix3x4> nodes) const;

    std::shared_ptr<const ModelData> _model;
    std::vector<int> _parents;
    std::vector<Box> _boxes;
    std::map<std::string_view, std::uint32_t> _bones;
    LocalPose _rest;
    ModelPose _restPose;
    std::map<const ClipData*, Binding> _clips;
};

/// By its name; else by what follows the `|` in its name, as Blender writes an FBX; else by its number.
std::optional<std::size_t> FindClip(const ModelData& model, std::string_view name);
std::vector<std::string> ListClips(const ModelData& model);

} // namespace tenon::detail

#pragma once

#include "ModelData.h"
#include "WorldState.h"

#include <unordered_set>

namespace tenon
{
class Model;
} // namespace tenon

namespace tenon::detail
{

/// Where one object's model has its nodes.
struct ModelPose
{
    const ModelData* model = nullptr;
    /// From each node to the model.
    std::vector<Matrix3x4> nodes;
    /// Holds every vertex.
    Bounds bounds;
};

/// How renderers learn of poses, which the animation module makes.
struct Poses final : WorldSystem
{
    /// Only the renderers of these are asked about, so that the rest pay nothing.
    std::unordered_set<const Model*> models;
    /// Null for an object that stands at rest.
    const ModelPose* (*find)(const GameObject& object) = nullptr;
};

} // namespace tenon::detail

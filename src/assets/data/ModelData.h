#pragma once

#include <tenon/core/Bounds.h>

#include <string>
#include <vector>

namespace tenon
{

/// Where a model's meshes stand. Meshes and materials are indices into the model's own lists.
struct ModelData
{
    struct Node
    {
        std::string name;
        /// Before this one in the list; -1 for a root.
        int parent = -1;
        Vec3 position;
        Quat rotation;
        Vec3 scale = Vec3::One;
    };

    /// One mesh with one material.
    struct Part
    {
        std::uint32_t node = 0;
        std::uint32_t mesh = 0;
        std::uint32_t material = 0;
        /// From the mesh to the model, at rest: the product of its node's pose and those above it.
        Matrix3x4 matrix;
    };

    std::vector<Node> nodes;
    std::vector<Part> parts;
    Bounds bounds;
};

} // namespace tenon

#pragma once

#include "ClipData.h"
#include "MeshData.h"

#include <string>
#include <vector>

namespace tenon
{

/// Where a model's meshes stand, and how they move. Meshes and materials are indices into the model's own lists.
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
        /// In its own space, all the vertices that it helps to move.
        Bounds reach;
    };

    /// A node, as one part follows it.
    struct Joint
    {
        /// From the part's skin, or else its mesh, to the node.
        Matrix3x4 fromMesh;
        std::uint32_t node = 0;
    };

    /// One mesh with one material.
    struct Part
    {
        std::uint32_t node = 0;
        std::uint32_t mesh = 0;
        std::uint32_t material = 0;
        /// From the mesh to the model, at rest: the product of its node's pose and those above it.
        Matrix3x4 matrix;
        /// A part with a skin has several joints, which its influences count from this one; any other has one.
        std::uint32_t firstJoint = 0;
        /// -1 for none.
        int skin = -1;
    };

    std::vector<Node> nodes;
    std::vector<Part> parts;
    Bounds bounds;
    std::vector<Joint> joints;
    /// Meshes as they were bound to their joints. A part's `mesh` is the same at rest.
    std::vector<MeshData> skins;
    std::vector<ClipData> clips;
};

} // namespace tenon

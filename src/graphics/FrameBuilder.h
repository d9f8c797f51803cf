#pragma once

#include "FramePacket.h"

#include <tenon/scene/World.h>

#include <map>
#include <tuple>
#include <unordered_map>

namespace tenon
{

class Frustum;
class MeshRenderer;

/// Describes what a world's main camera sees. It keeps its buffers, so a steady frame allocates nothing.
class FrameBuilder
{
public:
    /// The packet is good until the next call.
    const FramePacket& Build(World& world, float aspect);

private:
    struct KnownMesh
    {
        std::shared_ptr<const MeshData> data;
        /// Half the size of a box about the origin that holds it.
        Vec3 reach;
        bool isPlaceholder = false;
    };

    struct Bucket
    {
        MeshBatch batch;
        std::vector<MeshInstance> instances;
    };

    using BucketKey = std::tuple<const MeshData*, FillMode, CullMode, bool, bool>;

    void AddCamera(float aspect);
    void AddLights(const detail::WorldState& world);
    void AddRenderer(const MeshRenderer& renderer, const Frustum& frustum);
    const KnownMesh& FindMesh(const std::string& name);
    void EmptyBuckets();

    FramePacket _packet;
    std::unordered_map<std::string, KnownMesh> _meshes;
    /// In the order first used, so that pictures do not depend on addresses.
    std::vector<Bucket> _buckets;
    std::map<BucketKey, std::size_t> _bucketIndices;
    bool _warnedOfNoCamera = false;
};

} // namespace tenon

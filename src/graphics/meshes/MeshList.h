#pragma once

#include "SpherePlacing.h"
#include "StaticInstances.h"
#include "frame/ViewContext.h"

namespace tenon::detail
{

/// One frame's live MeshRenderers, packed for culling. An item is a place in these lists.
class MeshList
{
public:
    /// What `likely` sees, if it is given, gets its instance at once, while its matrix is in the cache.
    void Gather(WorldState& world, FramePacket& packet, const ViewRequest* likely = nullptr);

    const SphereList& GetSpheres() const { return _spheres; }
    const MeshRenderer& GetRenderer(std::uint32_t item) const { return *_renderers[item]; }
    /// The items in the view that Gather was given, which have their instances; nothing for any other.
    std::optional<std::span<const std::uint32_t>> FindSeenBy(const ViewRequest& view) const
    {
        return &view == _likely ? std::optional<std::span<const std::uint32_t>>(_seen) : std::nullopt;
    }

    /// The items that reflect their surroundings.
    std::span<const std::uint32_t> GetReflectors() const { return _reflectors; }

    /// Items of one batch can share a draw: they have the same look, and are all mirrored or all not.
    std::uint32_t GetBatch(std::uint32_t item) const { return _batches[item]; }
    std::size_t GetBatchCount() const { return _looks->GetCount() * 2; }
    const Look& LookOf(std::uint32_t batch) const { return _looks->At(batch / 2); }
    static bool IsMirrored(std::uint32_t batch) { return batch % 2 != 0; }

    /// Gives each of the items an instance in the packet, unless it has one from an earlier view.
    void UseInstances(std::span<const std::uint32_t> items, FramePacket& packet);
    std::uint32_t GetInstanceIndex(std::uint32_t item) const { return _instances[item]; }
    /// Until now the packet's instances were the last frame's, being written over.
    void EndFrame(FramePacket& packet) const { packet.instances.resize(_instanceCount); }

private:
    static constexpr std::uint32_t Unused = UINT32_MAX;
    static constexpr std::uint32_t UnusedStatic = Unused - 1;

    void AddAll(std::span<const ComponentPool::ChunkView> chunks, FramePacket& packet, const ViewRequest* likely);
    void AddChunk(const ComponentPool::ChunkView& chunk);
    /// What few items need. Returns the box to use in place of the look's.
    const LocalBox* AddUnusual(std::size_t item, DrawFlags flags);

    LookTable* _looks = nullptr;
    SphereList _spheres;
    std::vector<const MeshRenderer*> _renderers;
    std::vector<const Matrix3x4*> _matrices;
    std::vector<std::uint32_t> _batches;
    std::vector<std::uint32_t> _instances;
    std::vector<std::uint32_t> _reflectors;
    const ViewRequest* _likely = nullptr;
    std::vector<std::uint32_t> _seen;
    std::vector<std::uint32_t> _visible;
    /// It only grows, and its first `_standInCount` are in use.
    std::deque<Matrix3x4> _standIns;
    std::size_t _standInCount = 0;
    std::size_t _staticCount = 0;
    std::uint32_t _instanceCount = 0;
    StaticInstances _statics;
};

} // namespace tenon::detail

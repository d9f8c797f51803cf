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

    /// Items of one batch can share a draw: they have the same look, and are alike in being mirrored and posed.
    std::uint32_t GetBatch(std::uint32_t item) const { return _batches[item]; }
    std::size_t GetBatchCount() const { return _looks->GetCount() * BatchesPerLook; }
    const Look& LookOf(std::uint32_t batch) const { return _looks->At(batch / BatchesPerLook); }
    static bool IsMirrored(std::uint32_t batch) { return (batch & MirroredBit) != 0; }
    static bool IsPosed(std::uint32_t batch) { return (batch & PosedBit) != 0; }

    /// Gives each of the items an instance in the packet, unless it has one from an earlier view.
    void UseInstances(std::span<const std::uint32_t> items, FramePacket& packet);
    std::uint32_t GetInstanceIndex(std::uint32_t item) const { return _instances[item]; }
    /// Until now the packet's instances were the last frame's, being written over.
    void EndFrame(FramePacket& packet) const { packet.instances.resize(_instanceCount); }

private:
    static constexpr std::uint32_t Unused = UINT32_MAX;
    static constexpr std::uint32_t UnusedStatic = Unused - 1;
    static constexpr std::uint32_t UnusedPosed = Unused - 2;
    static constexpr std::uint32_t MirroredBit = 1;
    static constexpr std::uint32_t PosedBit = 2;
    static constexpr std::uint32_t BatchesPerLook = 4;

    void AddAll(std::span<const ComponentPool::ChunkView> chunks, FramePacket& packet, const ViewRequest* likely);
    void AddChunk(const ComponentPool::ChunkView& chunk);
    /// What few items need. Returns the box to use in place of the look's.
    const LocalBox* AddUnusual(std::size_t item, DrawFlags flags);
    const LocalBox* AddPose(std::size_t item, const Look& look);
    /// Writes the instance and its joints from `first` on, and returns where they end.
    std::uint32_t WritePosed(std::uint32_t item, std::uint32_t first, FramePacket& packet) const;

    LookTable* _looks = nullptr;
    const Poses* _poses = nullptr;
    SphereList _spheres;
    std::vector<const MeshRenderer*> _renderers;
    std::vector<const Matrix3x4*> _matrices;
    std::vector<std::uint32_t> _batches;
    std::vector<std::uint32_t> _instances;
    /// Set only for the items that are posed.
    std::vector<const ModelPose*> _itemPoses;
    /// Those of the chunk that is being added.
    std::array<LocalBox, ChunkCapacity> _posedBoxes;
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

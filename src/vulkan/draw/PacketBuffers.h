#pragma once

#include "Toolkit.h"

namespace tenon::gpu
{

/// A packet's lists and materials, where the GPU can read them. All its views share them.
class PacketBuffers
{
public:
    /// Outside any pass.
    void Load(const Recording& recording);

    /// Made on first use in each frame.
    VkDescriptorSet GetMaterialSet(const Recording& recording, std::uint32_t material);

    /// As places in the InstanceStore.
    BufferSlice instanceIndices;
    BufferSlice sprites;
    BufferSlice terrainPatches;
    BufferSlice lineVertices;

private:
    std::vector<VkDescriptorSet> _materialSets;
};

} // namespace tenon::gpu

#pragma once

#include "Frame.h"

namespace tenon::gpu
{

/// Draws lit, opaque meshes: one instanced draw for each batch.
class MeshPass
{
public:
    MeshPass(const Device& device, const FrameLayout& frameLayout);

    /// Rendering must have begun, and `frame` must hold the packet that `batches` come from.
    void Record(VkCommandBuffer commands, const Frame& frame, std::span<const MeshBatch> batches) const;

private:
    Owned<VkPipelineLayout> _layout;
    Owned<VkPipeline> _solid;
    /// Solid too, on a device that cannot draw lines.
    Owned<VkPipeline> _wireframe;
};

} // namespace tenon::gpu

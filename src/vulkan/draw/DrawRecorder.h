#pragma once

#include "PacketBuffers.h"

namespace tenon::gpu
{

inline bool UsesStencil(const MeshDraw& draw)
{
    using enum DepthStencilState;
    const DepthStencilState state = draw.depthStencil;
    return draw.outlineMark != 0 || state == WriteStencil || state == OutsideStencil || state == InsideStencil;
}

/// What the draws of one pass have in common.
struct Pass
{
    /// Has the formats, and the features of the view.
    PipelineKey key;
    /// For a draw with no environment of its own.
    ImageView skyReflections;
    /// The pixels drawn for each pixel of the viewport, along one axis.
    float renderScale = 1;
};

/// Turns a packet's draws into commands, inside a pass whose view set is bound. Each kind of Draw has an overload.
class DrawRecorder
{
public:
    DrawRecorder(Recording& recording, PacketBuffers& buffers, const Pass& pass);

    /// In FramePacket::draws. No other commands may come between the draws of one call.
    void Record(Range draws);

private:
    void Record(const MeshDraw& draw);
    void Record(const SpriteDraw& draw);
    void Record(const TerrainDraw& draw);
    void Record(const LineDraw& draw);

    bool IsShadowPass() const { return _pass.key.features.Has(Feature::ShadowPass); }
    /// `reflects` says that the draw has an environment of its own.
    PipelineKey MakeKey(Program program, const MaterialData& material, bool receivesShadows, bool reflects) const;

    /// At low quality, a rough surface reflects only the ambient light, and a very rough one nothing.
    Features ChooseGloss(float roughness) const;

    void BindPipeline(const PipelineKey& key, const std::shared_ptr<const ShaderData>& userShader = nullptr);
    void BindMaterial(VkDescriptorSet set);
    /// Null for the sky.
    void BindEnvironment(const SharedTexture& cube);
    void BindVertices(std::uint32_t binding, VkBuffer buffer, VkDeviceSize offset) const;
    void SetCulling(CullMode mode, bool frontCounterClockwise = false) const;
    /// Also switches the stencil off.
    void SetDepth(DepthStencilState state, bool blends) const;
    void SetStencil(const MeshDraw& draw) const;
    /// For an outline: each index `copies` times.
    BufferSlice RepeatInstances(Range instances, std::uint32_t copies) const;

    Recording& _recording;
    PacketBuffers& _buffers;
    Pass _pass;
    VkCommandBuffer _commands;
    VkDescriptorSet _skySet;

    VkPipeline _boundPipeline{};
    VkDescriptorSet _boundMaterial{};
    std::optional<const TextureData*> _boundEnvironment;
};

} // namespace tenon::gpu

#pragma once

#include "FramePacket.h"
#include "gpu/Frame.h"
#include "gpu/Rendering.h"
#include "store/GeometryStore.h"
#include "store/InstanceStore.h"
#include "store/Pipelines.h"
#include "store/QualitySettings.h"
#include "store/Samplers.h"
#include "store/TextureStore.h"

namespace tenon::gpu
{

/// What all passes share, from frame to frame.
struct Toolkit
{
    explicit Toolkit(const Device& owner) : device(owner) {}

    /// Lets go of all that was made from data that has died.
    void DropExpired();

    const Device& device;
    Graveyard graveyard;
    Uploader uploader{device};
    Layouts layouts{device};
    Pipelines pipelines{device, layouts};
    Samplers samplers{device};
    GeometryStore geometry{uploader};
    TextureStore textures{device, uploader};
    InstanceStore instances{device, uploader, graveyard};
};

/// One packet on its way into one frame's commands, and the steps that its passes have in common.
struct Recording
{
    Toolkit& kit;
    Frame& frame;
    const FramePacket& packet;
    QualitySettings quality = QualitySettings::For(packet.quality);
    VkCommandBuffer commands = frame.commands;
    std::uint32_t drawCalls = 0;

    Descriptor Sample(const ImageView& image, Sampling sampling = {}) const;
    /// White for null.
    Descriptor Sample(const SharedTexture& texture, ColorSpace space, const Sampling& sampling) const;
    /// With the quality's filtering. Anisotropy costs a software device up to seconds a frame, so there it is kept for
    /// the colour of opaque meshes.
    Sampling ChooseSampling(TextureWrap wrap, TextureFilter filter = TextureFilter::Smooth,
                            bool isOpaqueColor = false) const;
    Descriptor SampleNoise() const;

    /// The textures that are left out are white.
    VkDescriptorSet MakeMaterialSet(std::span<const std::byte> uniforms,
                                    std::initializer_list<Descriptor> textures) const;
    void BindSet(std::uint32_t index, VkDescriptorSet set) const;
    void BindPipeline(const PipelineKey& key) const;
    void PushConstants(std::span<const std::byte> bytes) const;

    /// A whole pass of one triangle that covers the viewport. It fills in the key's formats.
    void DrawScreen(const Attachments& target, PipelineKey key, std::initializer_list<Descriptor> textures,
                    std::span<const std::byte> constants = {}) const;
};

inline Vec4 ToLinear(const Color& color)
{
    return {color.ToLinear(), color.a};
}

} // namespace tenon::gpu

#pragma once

#include "Compute.h"
#include "SkyUniforms.h"
#include "ViewUniforms.h"

namespace tenon::gpu
{

/// Draws the backdrop, and keeps the ambient light and reflections that come from it.
class Sky
{
public:
    explicit Sky(const Device& device);

    /// Outside any pass, before the frame's views. Returns whether the light had to be worked out again.
    bool Update(const Recording& recording);
    /// For when the commands of an Update will never run.
    void Forget() { _lit.reset(); }

    /// Inside a view's pass, wherever no depth has been written.
    void DrawBackdrop(const Recording& recording, PipelineKey pass, const View& view,
                      const ViewUniforms& uniforms) const;

    ImageView GetReflections() const { return _reflections.GetView(); }
    /// The AmbientBlock of SkyLight.glsl.
    const Buffer& GetAmbient() const { return _ambient; }

private:
    struct Source
    {
        SkyUniforms uniforms;
        Quality quality = Quality::Low;
        std::weak_ptr<const TextureData> texture;
    };

    bool IsLitBy(const FramePacket& packet, const SkyUniforms& uniforms) const;
    void Relight(const Recording& recording, const ComputeInputs& sky);

    Features _features;
    VkDescriptorSet _backdropSet{};
    /// What the light was last worked out from.
    std::optional<Source> _lit;
    Texture _reflections;
    Buffer _ambient;
};

} // namespace tenon::gpu

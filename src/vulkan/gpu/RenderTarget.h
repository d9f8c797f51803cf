#pragma once

#include "Resources.h"

#include <tenon/core/Vector.h>

namespace tenon::gpu
{

/// The depth buffer and multisampled colour that a picture is drawn in on its way to an output image.
class RenderTarget
{
public:
    explicit RenderTarget(const Device& device) : _device(device) {}

    /// Begins rendering, cleared to a linear colour, over the whole of `output` and with +Y up.
    /// Once rendering ends, `output` holds the picture and is still a colour attachment.
    void Begin(VkCommandBuffer commands, const ImageView& output, const Vec3& background);

private:
    bool IsMultisampled() const { return _device.GetAdapter().samples != VK_SAMPLE_COUNT_1_BIT; }
    void Resize(VkExtent2D size);

    const Device& _device;
    Texture _samples;
    Texture _depth;
};

} // namespace tenon::gpu

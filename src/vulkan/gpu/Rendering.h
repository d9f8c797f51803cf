#pragma once

#include "Commands.h"

#include <optional>

namespace tenon::gpu
{

/// The images that a pass draws to, which must already be attachments. Either may be absent.
struct Attachments
{
    ImageView color;
    VkAttachmentLoadOp colorLoad = VK_ATTACHMENT_LOAD_OP_DONT_CARE;
    /// Is cleared to the furthest depth. One with a stencil is not kept after the pass.
    ImageView depth;
    /// All of them, if absent.
    std::optional<VkRect2D> viewport;
};

/// A clear makes the colour (0, 0, 0, 1). Clip space has +Y up; culling and the depth and stencil tests begin off.
void BeginRendering(VkCommandBuffer commands, const Attachments& attachments);

} // namespace tenon::gpu

#include "RenderTarget.h"

#include "Commands.h"

namespace tenon::gpu
{

void RenderTarget::Resize(VkExtent2D size)
{
    _device.WaitIdle();
    _depth = {};
    _samples = {};

    const Adapter& adapter = _device.GetAdapter();
    constexpr VkImageUsageFlags Transient = VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT;
    if (IsMultisampled())
        _samples = {_device, size, adapter.colorFormat, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | Transient,
                    adapter.samples};
    _depth = {_device, size, adapter.depthFormat, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | Transient,
              adapter.samples};
}

void RenderTarget::Begin(VkCommandBuffer commands, const ImageView& output, const Vec3& background)
{
    if (_depth.GetView().size != output.size)
        Resize(output.size);

    // Frames in flight share these images, so each barrier also waits for the frame before.
    Transition(commands, output.image, AsColorAttachment.Discarded(), AsColorAttachment);
    Transition(commands, _depth.GetView().image, AsDepthAttachment.Discarded(), AsDepthAttachment);

    VkRenderingAttachmentInfo color{
        .sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
        .imageView = output.view,
        .imageLayout = AsColorAttachment.layout,
        .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
        .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
        .clearValue = {.color = {.float32 = {background.x, background.y, background.z, 1}}}};
    if (IsMultisampled())
    {
        Transition(commands, _samples.GetView().image, AsColorAttachment.Discarded(), AsColorAttachment);
        color.imageView = _samples.GetView().view;
        color.storeOp = VK_ATTACHMENT_STORE_OP_DONT_CARE;
        color.resolveMode = VK_RESOLVE_MODE_AVERAGE_BIT;
        color.resolveImageView = output.view;
        color.resolveImageLayout = AsColorAttachment.layout;
    }
    const VkRenderingAttachmentInfo depth{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                          .imageView = _depth.GetView().view,
                                          .imageLayout = AsDepthAttachment.layout,
                                          .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                          .storeOp = VK_ATTACHMENT_STORE_OP_DONT_CARE,
                                          .clearValue = {.depthStencil = {.depth = 0}}};
    const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                               .renderArea = {.extent = output.size},
                               .layerCount = 1,
                               .colorAttachmentCount = 1,
                               .pColorAttachments = &color,
                               .pDepthAttachment = &depth};
    vkCmdBeginRendering(commands, &info);

    // A negative height turns Vulkan's clip space, where +Y is down, into ours.
    const auto height = static_cast<float>(output.size.height);
    const VkViewport viewport{
        .y = height, .width = static_cast<float>(output.size.width), .height = -height, .maxDepth = 1};
    vkCmdSetViewport(commands, 0, 1, &viewport);
    vkCmdSetScissor(commands, 0, 1, &info.renderArea);
}

} // namespace tenon::gpu

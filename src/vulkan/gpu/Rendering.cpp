#include "Rendering.h"

namespace tenon::gpu
{
namespace
{

void ResetState(VkCommandBuffer commands, const VkRect2D& area)
{
    // A negative height turns Vulkan's clip space, where +Y is down, into ours.
    const auto height = static_cast<float>(area.extent.height);
    const VkViewport viewport{.x = static_cast<float>(area.offset.x),
                              .y = static_cast<float>(area.offset.y) + height,
                              .width = static_cast<float>(area.extent.width),
                              .height = -height,
                              .maxDepth = 1};
    vkCmdSetViewport(commands, 0, 1, &viewport);
    vkCmdSetScissor(commands, 0, 1, &area);
    vkCmdSetCullMode(commands, VK_CULL_MODE_NONE);
    vkCmdSetDepthTestEnable(commands, VK_FALSE);
    vkCmdSetDepthWriteEnable(commands, VK_FALSE);
    vkCmdSetStencilTestEnable(commands, VK_FALSE);
    vkCmdSetStencilOp(commands, VK_STENCIL_FACE_FRONT_AND_BACK, VK_STENCIL_OP_KEEP, VK_STENCIL_OP_KEEP,
                      VK_STENCIL_OP_KEEP, VK_COMPARE_OP_ALWAYS);
    vkCmdSetStencilCompareMask(commands, VK_STENCIL_FACE_FRONT_AND_BACK, 0);
    vkCmdSetStencilWriteMask(commands, VK_STENCIL_FACE_FRONT_AND_BACK, 0);
    vkCmdSetStencilReference(commands, VK_STENCIL_FACE_FRONT_AND_BACK, 0);
}

} // namespace

void BeginRendering(VkCommandBuffer commands, const Attachments& attachments)
{
    const bool hasColor = attachments.color.view != VK_NULL_HANDLE;
    const bool hasStencil = HasStencil(attachments.depth.format);
    const VkRenderingAttachmentInfo color{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                          .imageView = attachments.color.view,
                                          .imageLayout = AsColorAttachment.layout,
                                          .loadOp = attachments.colorLoad,
                                          .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                                          .clearValue = {.color = {.float32 = {0, 0, 0, 1}}}};
    const VkRenderingAttachmentInfo depth{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                          .imageView = attachments.depth.view,
                                          .imageLayout = AsDepthAttachment.layout,
                                          .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                          .storeOp = hasStencil ? VK_ATTACHMENT_STORE_OP_DONT_CARE
                                                                : VK_ATTACHMENT_STORE_OP_STORE,
                                          .clearValue = {.depthStencil = {}}};
    const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                               .renderArea = {.extent = hasColor ? attachments.color.size : attachments.depth.size},
                               .layerCount = 1,
                               .colorAttachmentCount = hasColor ? 1U : 0U,
                               .pColorAttachments = &color,
                               .pDepthAttachment = depth.imageView ? &depth : nullptr,
                               .pStencilAttachment = hasStencil ? &depth : nullptr};
    vkCmdBeginRendering(commands, &info);
    ResetState(commands, attachments.viewport.value_or(info.renderArea));
}

} // namespace tenon::gpu

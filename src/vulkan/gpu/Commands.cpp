#include "Commands.h"

#include <cassert>

namespace tenon::gpu
{

void Barrier(VkCommandBuffer commands, const Use& before, const Use& after)
{
    const VkMemoryBarrier2 barrier{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                   .srcStageMask = before.stages,
                                   .srcAccessMask = before.access,
                                   .dstStageMask = after.stages,
                                   .dstAccessMask = after.access};
    const VkDependencyInfo dependency{
        .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .memoryBarrierCount = 1, .pMemoryBarriers = &barrier};
    vkCmdPipelineBarrier2(commands, &dependency);
}

void Transition(VkCommandBuffer commands, const ImageView& image, const Use& before, const Use& after)
{
    const VkImageMemoryBarrier2 barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
                                        .srcStageMask = before.stages,
                                        .srcAccessMask = before.access,
                                        .dstStageMask = after.stages,
                                        .dstAccessMask = after.access,
                                        .oldLayout = before.layout,
                                        .newLayout = after.layout,
                                        .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                        .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                        .image = image.image,
                                        .subresourceRange = image.range};
    const VkDependencyInfo dependency{
        .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .imageMemoryBarrierCount = 1, .pImageMemoryBarriers = &barrier};
    vkCmdPipelineBarrier2(commands, &dependency);
}

void CopyForShaders(VkCommandBuffer commands, VkBuffer source, VkBuffer target, const VkBufferCopy& region)
{
    Barrier(commands, {AsReadByShaders.stages | AsCopyTarget.stages, AsCopyTarget.access},
            {AsCopyTarget.stages, AsCopySource.access | AsCopyTarget.access});
    vkCmdCopyBuffer(commands, source, target, 1, &region);
    Barrier(commands, AsCopyTarget, AsReadByShaders);
}

Owned<VkSemaphore> MakeSemaphore(const Device& device)
{
    const VkSemaphoreCreateInfo info{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
    return Create(device, vkCreateSemaphore, vkDestroySemaphore, info, "create a semaphore");
}

CommandList::CommandList(const Device& device) : _device(device)
{
    const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                       .flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT,
                                       .queueFamilyIndex = device.GetAdapter().queueFamily};
    _pool = Create(device, vkCreateCommandPool, vkDestroyCommandPool, pool, "create a command pool");

    const VkCommandBufferAllocateInfo buffer{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                             .commandPool = _pool,
                                             .level = VK_COMMAND_BUFFER_LEVEL_PRIMARY,
                                             .commandBufferCount = 1};
    Check(vkAllocateCommandBuffers(device, &buffer, &_commands), "allocate a command buffer");

    const VkFenceCreateInfo fence{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    _done = Create(device, vkCreateFence, vkDestroyFence, fence, "create a fence");
}

VkCommandBuffer CommandList::Begin()
{
    assert(!_pending);
    Check(vkResetCommandPool(_device, _pool, 0), "reset a command pool");
    const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                        .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    Check(vkBeginCommandBuffer(_commands, &info), "begin a command buffer");
    return _commands;
}

void CommandList::Submit(VkSemaphore waitFor, VkSemaphore signal)
{
    Check(vkEndCommandBuffer(_commands), "record a command buffer");
    const VkSemaphoreSubmitInfo waitInfo{
        .sType = VK_STRUCTURE_TYPE_SEMAPHORE_SUBMIT_INFO, .semaphore = waitFor, .stageMask = AsColorAttachment.stages};
    const VkSemaphoreSubmitInfo signalInfo{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_SUBMIT_INFO,
                                           .semaphore = signal,
                                           .stageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT};
    const VkCommandBufferSubmitInfo commands{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_SUBMIT_INFO,
                                             .commandBuffer = _commands};
    const VkSubmitInfo2 info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO_2,
                             .waitSemaphoreInfoCount = waitFor ? 1U : 0U,
                             .pWaitSemaphoreInfos = &waitInfo,
                             .commandBufferInfoCount = 1,
                             .pCommandBufferInfos = &commands,
                             .signalSemaphoreInfoCount = signal ? 1U : 0U,
                             .pSignalSemaphoreInfos = &signalInfo};
    Check(vkQueueSubmit2(_device.GetQueue(), 1, &info, _done), "submit commands");
    _pending = true;
}

void CommandList::Wait()
{
    if (!_pending)
        return;
    Check(vkWaitForFences(_device, 1, _done.GetAddress(), VK_TRUE, UINT64_MAX), "finish its commands");
    Check(vkResetFences(_device, 1, _done.GetAddress()), "reset a fence");
    _pending = false;
}

} // namespace tenon::gpu

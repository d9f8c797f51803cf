#pragma once

#include "Resources.h"

namespace tenon::gpu
{

/// A way in which the GPU uses a resource; a barrier orders one after another.
struct Use
{
    VkPipelineStageFlags2 stages = VK_PIPELINE_STAGE_2_NONE;
    VkAccessFlags2 access = VK_ACCESS_2_NONE;
    VkImageLayout layout = VK_IMAGE_LAYOUT_UNDEFINED;

    /// The same use, of contents that need not be kept.
    constexpr Use Discarded() const { return {stages, access}; }
};

inline constexpr Use AsColorAttachment{VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
                                       VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT,
                                       VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
inline constexpr Use AsDepthAttachment{
    VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT,
    VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT,
    VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL};
inline constexpr Use AsCopySource{VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_READ_BIT,
                                  VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL};
inline constexpr Use AsCopyTarget{VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_WRITE_BIT,
                                  VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL};
inline constexpr Use AsGeometry{VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT,
                                VK_ACCESS_2_VERTEX_ATTRIBUTE_READ_BIT | VK_ACCESS_2_INDEX_READ_BIT};
/// Every texture that outlasts a pass is left in this state.
inline constexpr Use AsReadByShaders{
    VK_PIPELINE_STAGE_2_PRE_RASTERIZATION_SHADERS_BIT | VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT |
        VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
    VK_ACCESS_2_SHADER_READ_BIT | VK_ACCESS_2_UNIFORM_READ_BIT, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
inline constexpr Use AsComputeOutput{VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT, VK_ACCESS_2_SHADER_WRITE_BIT,
                                     VK_IMAGE_LAYOUT_GENERAL};
inline constexpr Use AsReadByCpu{VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT};
/// Presenting is no stage of the pipeline: the semaphore that Submit signals orders it.
inline constexpr Use AsPresented{VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT, VK_ACCESS_2_NONE,
                                 VK_IMAGE_LAYOUT_PRESENT_SRC_KHR};

/// For every buffer at once.
void Barrier(VkCommandBuffer commands, const Use& before, const Use& after);
void Transition(VkCommandBuffer commands, const ImageView& image, const Use& before, const Use& after);
/// Comes after every earlier copy and read, and before every later read by a shader.
void CopyForShaders(VkCommandBuffer commands, VkBuffer source, VkBuffer target, const VkBufferCopy& region);

Owned<VkSemaphore> MakeSemaphore(const Device& device);

/// A command buffer that is recorded, submitted and waited for, over and over.
class CommandList
{
public:
    explicit CommandList(const Device& device);

    /// The last submission must have been waited for.
    VkCommandBuffer Begin();
    /// Writes to colour attachments wait for `waitFor`. Either semaphore may be null.
    void Submit(VkSemaphore waitFor = {}, VkSemaphore signal = {});
    /// Returns at once if nothing is pending.
    void Wait();
    /// Whether Wait would return at once.
    bool IsDone() const { return !_pending || vkGetFenceStatus(_device, _done) == VK_SUCCESS; }

private:
    const Device& _device;
    Owned<VkCommandPool> _pool;
    VkCommandBuffer _commands{};
    Owned<VkFence> _done;
    bool _pending = false;
};

} // namespace tenon::gpu

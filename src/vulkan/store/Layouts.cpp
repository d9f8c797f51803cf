#include "Layouts.h"

namespace tenon::gpu
{
namespace
{

constexpr VkDescriptorType Uniforms = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
constexpr VkDescriptorType Sampled = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
constexpr VkDescriptorType Storage = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
constexpr VkShaderStageFlags InVertex = VK_SHADER_STAGE_VERTEX_BIT;
constexpr VkShaderStageFlags InFragment = VK_SHADER_STAGE_FRAGMENT_BIT;
constexpr VkShaderStageFlags InLighting = InVertex | InFragment;
constexpr VkShaderStageFlags InCompute = VK_SHADER_STAGE_COMPUTE_BIT;

VkShaderStageFlags FindGraphicsStages(const Adapter& adapter)
{
    constexpr VkShaderStageFlags InTessellation =
        VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT | VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT;
    return InVertex | InFragment | (adapter.features.tessellationShader ? InTessellation : 0);
}

SetLayout MakeMaterialLayout(const Device& device, VkShaderStageFlags stages)
{
    const SetLayout::Binding texture{Sampled, stages};
    return {device, {{Uniforms, stages}, texture, texture, texture, texture, texture, texture, texture, texture}};
}

Owned<VkPipelineLayout> Combine(const Device& device, std::initializer_list<VkDescriptorSetLayout> sets,
                                VkShaderStageFlags stages)
{
    // The least that Vulkan promises.
    const VkPushConstantRange constants{stages, 0, 128};
    const VkPipelineLayoutCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                          .setLayoutCount = CountOf(sets),
                                          .pSetLayouts = sets.begin(),
                                          .pushConstantRangeCount = 1,
                                          .pPushConstantRanges = &constants};
    return Create(device, vkCreatePipelineLayout, vkDestroyPipelineLayout, info, "create a pipeline layout");
}

} // namespace

Layouts::Layouts(const Device& device)
    : graphicsStages(FindGraphicsStages(device.GetAdapter())),
      view(device, {{Uniforms, graphicsStages},
                    {VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER, InVertex},
                    {Uniforms, InLighting},
                    {Sampled, InFragment},
                    {Sampled, InLighting},
                    {Uniforms, InLighting},
                    {Storage, InLighting}}),
      material(MakeMaterialLayout(device, graphicsStages)), environment(device, {{Sampled, InFragment}}),
      computeSet(device, {{Uniforms, InCompute},
                          {Sampled, InCompute},
                          {Sampled, InCompute},
                          {Sampled, InCompute},
                          {VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, InCompute},
                          {Storage, InCompute}}),
      graphics(Combine(device, {view, material, environment}, graphicsStages)),
      compute(Combine(device, {computeSet}, InCompute))
{
}

} // namespace tenon::gpu

#include "Pipelines.h"

#include "Patches.h"
#include "UsedAttributes.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <array>

namespace tenon::gpu
{
namespace
{

constexpr std::array DynamicStates{VK_DYNAMIC_STATE_VIEWPORT,           VK_DYNAMIC_STATE_SCISSOR,
                                   VK_DYNAMIC_STATE_CULL_MODE,          VK_DYNAMIC_STATE_DEPTH_TEST_ENABLE,
                                   VK_DYNAMIC_STATE_DEPTH_WRITE_ENABLE, VK_DYNAMIC_STATE_STENCIL_TEST_ENABLE,
                                   VK_DYNAMIC_STATE_STENCIL_OP,         VK_DYNAMIC_STATE_STENCIL_COMPARE_MASK,
                                   VK_DYNAMIC_STATE_STENCIL_WRITE_MASK, VK_DYNAMIC_STATE_STENCIL_REFERENCE};

/// The shader modules of one pipeline, while it is being made.
class Stages
{
public:
    Stages(const Device& device, const ProgramCode& code, Features features)
        : _words{static_cast<std::uint32_t>(features.bits), static_cast<std::uint32_t>(features.bits >> 32U)}
    {
        Add(device, VK_SHADER_STAGE_VERTEX_BIT, code.vertex);
        Add(device, VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT, code.control);
        Add(device, VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT, code.evaluation);
        Add(device, VK_SHADER_STAGE_FRAGMENT_BIT, code.fragment);
        Add(device, VK_SHADER_STAGE_COMPUTE_BIT, code.compute);
    }

    Stages(const Stages&) = delete;
    Stages& operator=(const Stages&) = delete;

    std::span<const VkPipelineShaderStageCreateInfo> Get() const { return _stages; }

private:
    void Add(const Device& device, VkShaderStageFlagBits stage, Words words)
    {
        if (words.empty())
            return;
        const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                            .codeSize = words.size_bytes(),
                                            .pCode = words.data()};
        _modules.push_back(Create(device, vkCreateShaderModule, vkDestroyShaderModule, info, "load a shader"));
        _stages.push_back({.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                           .stage = stage,
                           .module = _modules.back(),
                           .pName = "main",
                           .pSpecializationInfo = &_specialization});
    }

    static constexpr std::array<VkSpecializationMapEntry, 2> Entries{{{0, 0, 4}, {1, 4, 4}}};

    std::array<std::uint32_t, 2> _words;
    VkSpecializationInfo _specialization{CountOf(Entries), Entries.data(), sizeof _words, _words.data()};
    std::vector<Owned<VkShaderModule>> _modules;
    std::vector<VkPipelineShaderStageCreateInfo> _stages;
};

ProgramCode ChooseCode(const PipelineKey& key, const ShaderData* user)
{
    ProgramCode code = GetCode(key.program);
    if (key.features.Has(Feature::Skinned))
        AddSkin(code.input);
    if (user)
    {
        constexpr std::uint32_t Magic = 0x07230203;
        if (user->vertex.empty() || user->fragment.empty() || user->vertex[0] != Magic || user->fragment[0] != Magic)
            throw Error(fmt::format("the shader '{}' is not SPIR-V", user->fileName));
        code.fragment = user->fragment;
        if (key.program != Program::Sprite)
            code.vertex = user->vertex;
    }
    else if (key.features.Has(Feature::ShadowPass) && !key.features.Has(Feature::Cutout))
    {
        code.fragment = {};
    }
    return code;
}

VkPipelineColorBlendAttachmentState DescribeBlending(Blending blending)
{
    if (blending == Blending::Keep)
        return {};
    const VkBlendFactor kept = blending == Blending::Cover ? VK_BLEND_FACTOR_ZERO : VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
    return {.blendEnable = blending != Blending::Replace,
            .srcColorBlendFactor = VK_BLEND_FACTOR_ONE,
            .dstColorBlendFactor = kept,
            .srcAlphaBlendFactor = VK_BLEND_FACTOR_ZERO,
            .dstAlphaBlendFactor = blending == Blending::OverPicture ? VK_BLEND_FACTOR_ONE : kept,
            .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT |
                              VK_COLOR_COMPONENT_A_BIT};
}

VkPipeline CreateCompute(const Device& device, VkPipelineLayout layout, const Stages& stages)
{
    const VkComputePipelineCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = stages.Get()[0], .layout = layout};
    VkPipeline pipeline{};
    Check(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline), "create a pipeline");
    return pipeline;
}

VkPipeline CreateGraphics(const Device& device, VkPipelineLayout layout, const Stages& stages, const ProgramCode& code,
                          const PipelineKey& key)
{
    const VertexInput& vertices = code.input;
    const std::vector<VkVertexInputAttributeDescription> attributes = FindUsedAttributes(code);
    const bool isShadow = key.features.Has(Feature::ShadowPass);
    const bool multisamples = key.features.Has(Feature::Multisampled);
    const VkPipelineRenderingCreateInfo formats{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
        .colorAttachmentCount = isShadow ? 0U : 1U,
        .pColorAttachmentFormats = &key.colorFormat,
        .depthAttachmentFormat = key.depthFormat,
        .stencilAttachmentFormat = HasStencil(key.depthFormat) ? key.depthFormat : VK_FORMAT_UNDEFINED};
    const VkPipelineVertexInputStateCreateInfo input{.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                     .vertexBindingDescriptionCount = CountOf(vertices.bindings),
                                                     .pVertexBindingDescriptions = vertices.bindings.data(),
                                                     .vertexAttributeDescriptionCount = CountOf(attributes),
                                                     .pVertexAttributeDescriptions = attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO, .topology = vertices.topology};
    const VkPipelineTessellationStateCreateInfo tessellation{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO,
        .patchControlPoints = Patches::PointsPerPatch};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
    const bool drawsEdges = key.wireframe && device.GetAdapter().features.fillModeNonSolid;
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .depthClampEnable = isShadow,
        .polygonMode = drawsEdges ? VK_POLYGON_MODE_LINE : VK_POLYGON_MODE_FILL,
        .frontFace = VK_FRONT_FACE_CLOCKWISE,
        .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = multisamples ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT,
        .alphaToCoverageEnable = multisamples && key.features.Has(Feature::Cutout)};
    // Depth is reversed: nearer is greater. Equal passes, so that a mesh can be drawn again.
    const VkPipelineDepthStencilStateCreateInfo depth{.sType =
                                                          VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
                                                      .depthCompareOp = VK_COMPARE_OP_GREATER_OR_EQUAL};
    const VkPipelineColorBlendAttachmentState blending = DescribeBlending(key.blending);
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = formats.colorAttachmentCount,
                                                    .pAttachments = &blending};
    const VkPipelineDynamicStateCreateInfo dynamic{.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                   .dynamicStateCount = CountOf(DynamicStates),
                                                   .pDynamicStates = DynamicStates.data()};
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &formats,
                                            .stageCount = CountOf(stages.Get()),
                                            .pStages = stages.Get().data(),
                                            .pVertexInputState = &input,
                                            .pInputAssemblyState = &assembly,
                                            .pTessellationState = &tessellation,
                                            .pViewportState = &viewport,
                                            .pRasterizationState = &raster,
                                            .pMultisampleState = &multisample,
                                            .pDepthStencilState = &depth,
                                            .pColorBlendState = &blend,
                                            .pDynamicState = &dynamic,
                                            .layout = layout};
    VkPipeline pipeline{};
    Check(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline), "create a pipeline");
    return pipeline;
}

} // namespace

VkPipeline Pipelines::Get(const PipelineKey& key, const std::shared_ptr<const ShaderData>& userShader)
{
    Variants& variants = userShader ? _users.Get(userShader, [](const ShaderData&) { return Variants(); }) : _engine;
    Owned<VkPipeline>& pipeline = variants[key];
    if (!pipeline)
    {
        const ProgramCode code = ChooseCode(key, userShader.get());
        const Stages stages(_device, code, key.features);
        pipeline = {_device,
                    code.compute.empty() ? CreateGraphics(_device, _layouts.graphics, stages, code, key)
                                         : CreateCompute(_device, _layouts.compute, stages),
                    vkDestroyPipeline};
    }
    return pipeline;
}

} // namespace tenon::gpu

#include "MeshPass.h"

namespace tenon::gpu
{
namespace
{

constexpr std::uint32_t VertexShader[] = {
#include "Mesh.vert.inc"
};
constexpr std::uint32_t FragmentShader[] = {
#include "Mesh.frag.inc"
};

/// The twin of the block in Mesh.frag.
struct BatchConstants
{
    VkBool32 frontCounterClockwise = VK_FALSE;
    VkBool32 placeholder = VK_FALSE;
};

constexpr std::uint32_t VertexBinding = 0;
constexpr std::uint32_t InstanceBinding = 1;

constexpr std::array<VkVertexInputBindingDescription, 2> Bindings{{
    {VertexBinding, sizeof(Vertex), VK_VERTEX_INPUT_RATE_VERTEX},
    {InstanceBinding, sizeof(MeshInstance), VK_VERTEX_INPUT_RATE_INSTANCE},
}};

constexpr std::array<VkVertexInputAttributeDescription, 7> Attributes{{
    {0, VertexBinding, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, position)},
    {1, VertexBinding, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, normal)},
    {2, VertexBinding, VK_FORMAT_R32G32_SFLOAT, offsetof(Vertex, uv)},
    {3, InstanceBinding, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(MeshInstance, world)},
    {4, InstanceBinding, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(MeshInstance, world) + sizeof(Vec4)},
    {5, InstanceBinding, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(MeshInstance, world) + 2 * sizeof(Vec4)},
    {6, InstanceBinding, VK_FORMAT_R32G32B32_SFLOAT, offsetof(MeshInstance, color)},
}};

constexpr std::array DynamicStates{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR, VK_DYNAMIC_STATE_CULL_MODE,
                                   VK_DYNAMIC_STATE_FRONT_FACE};

Owned<VkShaderModule> LoadShader(const Device& device, std::span<const std::uint32_t> words)
{
    const VkShaderModuleCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = words.size_bytes(), .pCode = words.data()};
    return Create(device, vkCreateShaderModule, vkDestroyShaderModule, info, "load a shader");
}

VkPipelineShaderStageCreateInfo Stage(VkShaderStageFlagBits stage, VkShaderModule shader)
{
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = stage,
            .module = shader,
            .pName = "main"};
}

Owned<VkPipeline> CreatePipeline(const Device& device, VkPipelineLayout layout,
                                 std::span<const VkPipelineShaderStageCreateInfo> stages, VkPolygonMode polygonMode)
{
    const Adapter& adapter = device.GetAdapter();
    const VkPipelineRenderingCreateInfo formats{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                .colorAttachmentCount = 1,
                                                .pColorAttachmentFormats = &adapter.colorFormat,
                                                .depthAttachmentFormat = adapter.depthFormat};
    const VkPipelineVertexInputStateCreateInfo input{.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                     .vertexBindingDescriptionCount = CountOf(Bindings),
                                                     .pVertexBindingDescriptions = Bindings.data(),
                                                     .vertexAttributeDescriptionCount = CountOf(Attributes),
                                                     .pVertexAttributeDescriptions = Attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo raster{.sType =
                                                            VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
                                                        .polygonMode = polygonMode,
                                                        .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO, .rasterizationSamples = adapter.samples};
    // Depth is reversed: nearer is greater.
    const VkPipelineDepthStencilStateCreateInfo depth{.sType =
                                                          VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
                                                      .depthTestEnable = VK_TRUE,
                                                      .depthWriteEnable = VK_TRUE,
                                                      .depthCompareOp = VK_COMPARE_OP_GREATER};
    const VkPipelineColorBlendAttachmentState opaque{.colorWriteMask =
                                                         VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                                                         VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT};
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = 1,
                                                    .pAttachments = &opaque};
    const VkPipelineDynamicStateCreateInfo dynamic{.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                   .dynamicStateCount = CountOf(DynamicStates),
                                                   .pDynamicStates = DynamicStates.data()};
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &formats,
                                            .stageCount = CountOf(stages),
                                            .pStages = stages.data(),
                                            .pVertexInputState = &input,
                                            .pInputAssemblyState = &assembly,
                                            .pViewportState = &viewport,
                                            .pRasterizationState = &raster,
                                            .pMultisampleState = &multisample,
                                            .pDepthStencilState = &depth,
                                            .pColorBlendState = &blend,
                                            .pDynamicState = &dynamic,
                                            .layout = layout};
    VkPipeline pipeline{};
    Check(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline), "create a pipeline");
    return {device, pipeline, vkDestroyPipeline};
}

VkCullModeFlags ToVulkan(CullMode mode)
{
    if (mode == CullMode::None)
        return VK_CULL_MODE_NONE;
    return mode == CullMode::Back ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_FRONT_BIT;
}

} // namespace

MeshPass::MeshPass(const Device& device, const FrameLayout& frameLayout)
{
    const VkPushConstantRange constants{VK_SHADER_STAGE_FRAGMENT_BIT, 0, sizeof(BatchConstants)};
    const VkPipelineLayoutCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                          .setLayoutCount = 1,
                                          .pSetLayouts = frameLayout.GetAddress(),
                                          .pushConstantRangeCount = 1,
                                          .pPushConstantRanges = &constants};
    _layout = Create(device, vkCreatePipelineLayout, vkDestroyPipelineLayout, info, "create a pipeline layout");

    const auto vertexShader = LoadShader(device, VertexShader);
    const auto fragmentShader = LoadShader(device, FragmentShader);
    const std::array stages{Stage(VK_SHADER_STAGE_VERTEX_BIT, vertexShader),
                            Stage(VK_SHADER_STAGE_FRAGMENT_BIT, fragmentShader)};
    _solid = CreatePipeline(device, _layout, stages, VK_POLYGON_MODE_FILL);
    _wireframe = CreatePipeline(device, _layout, stages,
                                device.GetAdapter().drawsWireframe ? VK_POLYGON_MODE_LINE : VK_POLYGON_MODE_FILL);
}

void MeshPass::Record(VkCommandBuffer commands, const Frame& frame, std::span<const MeshBatch> batches) const
{
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, _layout, 0, 1, &frame.GetDescriptors(), 0,
                            nullptr);
    VkPipeline bound{};
    for (std::size_t index = 0; index < batches.size(); ++index)
    {
        const MeshBatch& batch = batches[index];
        const Mesh* mesh = frame.GetMesh(index);
        if (!mesh)
            continue;

        const VkPipeline pipeline = batch.fillMode == FillMode::Solid ? _solid : _wireframe;
        if (std::exchange(bound, pipeline) != pipeline)
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
        vkCmdSetCullMode(commands, ToVulkan(batch.cullMode));
        vkCmdSetFrontFace(commands,
                          batch.frontCounterClockwise ? VK_FRONT_FACE_COUNTER_CLOCKWISE : VK_FRONT_FACE_CLOCKWISE);
        const BatchConstants constants{batch.frontCounterClockwise, batch.placeholder};
        vkCmdPushConstants(commands, _layout, VK_SHADER_STAGE_FRAGMENT_BIT, 0, sizeof constants, &constants);

        const std::array<VkBuffer, Bindings.size()> buffers{mesh->buffer, frame.GetInstances()};
        const std::array<VkDeviceSize, Bindings.size()> offsets{};
        vkCmdBindVertexBuffers(commands, VertexBinding, CountOf(buffers), buffers.data(), offsets.data());
        vkCmdBindIndexBuffer(commands, mesh->buffer, mesh->indexOffset, VK_INDEX_TYPE_UINT32);
        vkCmdDrawIndexed(commands, mesh->indexCount, batch.instanceCount, 0, 0, batch.firstInstance);
    }
}

} // namespace tenon::gpu

#include "Frame.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::gpu
{
namespace
{

/// The twin of the block in Frame.glsl.
struct FrameUniforms
{
    struct Light
    {
        Vec4 toLight;
        Vec4 radiance;
    };

    Matrix4x4 viewProjection;
    Vec3 eyePosition;
    std::uint32_t lightCount = 0;
    std::array<Light, FramePacket::MaxDirectionalLights> lights;
};
static_assert(offsetof(FrameUniforms, lights) == 80 && sizeof(FrameUniforms) == 208, "Frame.glsl must change too");

FrameUniforms MakeUniforms(const FramePacket& packet)
{
    const auto lights =
        std::span(packet.lights).first(std::min(packet.lights.size(), FramePacket::MaxDirectionalLights));
    FrameUniforms uniforms{packet.viewProjection, packet.eyePosition, CountOf(lights)};
    std::ranges::transform(lights, uniforms.lights.begin(), [](const DirectionalLight& light) -> FrameUniforms::Light
                           { return {{-light.direction, 0}, {ToLinear(light.color) * light.intensity, 0}}; });
    return uniforms;
}

} // namespace

Vec3 ToLinear(const Color& color)
{
    const auto decode = [](float srgb)
    { return srgb <= 0.04045f ? std::max(srgb, 0.0f) / 12.92f : std::pow((srgb + 0.055f) / 1.055f, 2.4f); };
    return {decode(color.r), decode(color.g), decode(color.b)};
}

FrameLayout::FrameLayout(const Device& device)
{
    const VkDescriptorSetLayoutBinding binding{.descriptorType = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                                               .descriptorCount = 1,
                                               .stageFlags = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT};
    const VkDescriptorSetLayoutCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .bindingCount = 1, .pBindings = &binding};
    _layout = Create(device, vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout, info,
                     "create a descriptor set layout");
}

Frame::Frame(const Device& device, const FrameLayout& layout)
    : commands(device), imageAcquired(MakeSemaphore(device)), _device(device),
      _uniforms(device, sizeof(FrameUniforms), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, Access::CpuWrites)
{
    const VkDescriptorPoolSize size{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1};
    const VkDescriptorPoolCreateInfo pool{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 1, .poolSizeCount = 1, .pPoolSizes = &size};
    _descriptorPool = Create(device, vkCreateDescriptorPool, vkDestroyDescriptorPool, pool, "create a descriptor pool");

    const VkDescriptorSetAllocateInfo set{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                          .descriptorPool = _descriptorPool,
                                          .descriptorSetCount = 1,
                                          .pSetLayouts = layout.GetAddress()};
    Check(vkAllocateDescriptorSets(device, &set, &_descriptors), "allocate a descriptor set");

    const VkDescriptorBufferInfo buffer{_uniforms, 0, VK_WHOLE_SIZE};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = _descriptors,
                                     .descriptorCount = 1,
                                     .descriptorType = size.type,
                                     .pBufferInfo = &buffer};
    vkUpdateDescriptorSets(device, 1, &write, 0, nullptr);
}

void Frame::Load(const FramePacket& packet, MeshCache& meshCache)
{
    LoadMeshes(packet, meshCache);
    LoadInstances(packet.instances);
    const FrameUniforms uniforms = MakeUniforms(packet);
    _uniforms.Write(std::as_bytes(std::span(&uniforms, 1)));
}

void Frame::LoadMeshes(const FramePacket& packet, MeshCache& meshCache)
{
    _meshes.clear();
    meshCache.DropExpired();
    for (const MeshBatch& batch : packet.batches)
    {
        if (!batch.mesh)
            throw Error(fmt::format("batch {} of the frame has no mesh", _meshes.size()));
        const std::uint64_t end = std::uint64_t{batch.firstInstance} + batch.instanceCount;
        if (end > packet.instances.size())
            throw Error(fmt::format("batch {} of the frame needs {} instances, and there are {}", _meshes.size(), end,
                                    packet.instances.size()));
        _meshes.push_back(batch.instanceCount > 0 ? meshCache.Get(batch.mesh) : nullptr);
    }
}

// A vertex buffer, because a device may end storage buffers at 128 MiB.
void Frame::LoadInstances(std::span<const MeshInstance> instances)
{
    const std::size_t size = instances.size_bytes();
    if (size > _instances.GetBytes().size())
        _instances = Buffer(_device, size + size / 2, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, Access::CpuWrites);
    _instances.Write(std::as_bytes(instances));
}

} // namespace tenon::gpu

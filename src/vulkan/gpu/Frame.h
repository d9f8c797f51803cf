#pragma once

#include "FramePacket.h"
#include "MeshCache.h"

namespace tenon::gpu
{

/// Red, green and blue, decoded from sRGB.
Vec3 ToLinear(const Color& color);

/// The layout of descriptor set 0, which Frame.glsl declares.
class FrameLayout
{
public:
    explicit FrameLayout(const Device& device);

    const VkDescriptorSetLayout* GetAddress() const { return _layout.GetAddress(); }

private:
    Owned<VkDescriptorSetLayout> _layout;
};

/// All that the GPU reads while it draws one frame.
class Frame
{
public:
    Frame(const Device& device, const FrameLayout& layout);

    /// Copies the packet to where the GPU can read it; `commands` must have been waited for.
    /// Throws an Error if a batch refers to what is not there.
    void Load(const FramePacket& packet, MeshCache& meshCache);

    const VkDescriptorSet& GetDescriptors() const { return _descriptors; }
    VkBuffer GetInstances() const { return _instances; }
    /// Null if the batch has nothing to draw.
    const Mesh* GetMesh(std::size_t batch) const { return _meshes[batch].get(); }

    CommandList commands;
    Owned<VkSemaphore> imageAcquired;

private:
    void LoadMeshes(const FramePacket& packet, MeshCache& meshCache);
    void LoadInstances(std::span<const MeshInstance> instances);

    const Device& _device;
    Buffer _uniforms;
    Buffer _instances;
    Owned<VkDescriptorPool> _descriptorPool;
    VkDescriptorSet _descriptors{};
    std::vector<std::shared_ptr<const Mesh>> _meshes;
};

} // namespace tenon::gpu

#include "Samplers.h"

#include <algorithm>

namespace tenon::gpu
{
namespace
{

VkSamplerAddressMode ToVulkan(TextureWrap wrap)
{
    if (wrap == TextureWrap::Clamp)
        return VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
    return wrap == TextureWrap::Mirror ? VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT : VK_SAMPLER_ADDRESS_MODE_REPEAT;
}

Owned<VkSampler> CreateSampler(const Device& device, const Sampling& sampling)
{
    const Adapter& adapter = device.GetAdapter();
    const bool smooth = sampling.interpolates && sampling.filter == TextureFilter::Smooth;
    const VkSamplerCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
        .magFilter = smooth ? VK_FILTER_LINEAR : VK_FILTER_NEAREST,
        .minFilter = sampling.interpolates ? VK_FILTER_LINEAR : VK_FILTER_NEAREST,
        .mipmapMode = sampling.interpolates && sampling.blendsMipmaps ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                                                      : VK_SAMPLER_MIPMAP_MODE_NEAREST,
        .addressModeU = ToVulkan(sampling.wrap),
        .addressModeV = ToVulkan(sampling.wrap),
        .addressModeW = ToVulkan(sampling.wrap),
        // With anisotropy, some devices smooth square texels too.
        .anisotropyEnable = smooth && sampling.anisotropy > 1 && adapter.features.samplerAnisotropy,
        .maxAnisotropy = std::min(sampling.anisotropy, adapter.properties.limits.maxSamplerAnisotropy),
        .compareEnable = sampling.compares,
        .compareOp = VK_COMPARE_OP_GREATER_OR_EQUAL,
        .maxLod = VK_LOD_CLAMP_NONE};
    return Create(device, vkCreateSampler, vkDestroySampler, info, "create a sampler");
}

} // namespace

VkSampler Samplers::Get(const Sampling& sampling)
{
    Owned<VkSampler>& sampler = _samplers[sampling];
    if (!sampler)
        sampler = CreateSampler(_device, sampling);
    return sampler;
}

} // namespace tenon::gpu

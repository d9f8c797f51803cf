#include "Toolkit.h"

#include <algorithm>

namespace tenon::gpu
{

void Toolkit::DropExpired()
{
    uploader.Reclaim();
    pipelines.DropExpired(graveyard);
    geometry.DropExpired(graveyard);
    textures.DropExpired(graveyard);
    device.GetMemory().Trim();
}

Descriptor Recording::Sample(const ImageView& image, Sampling sampling) const
{
    sampling.interpolates = image.format != VK_FORMAT_R32_SFLOAT || kit.device.GetAdapter().filtersFloats;
    return {image, kit.samplers.Get(sampling)};
}

Descriptor Recording::Sample(const SharedTexture& texture, ColorSpace space, const Sampling& sampling) const
{
    return texture ? Sample(kit.textures.Get(texture, space).GetView(), sampling)
                   : Sample(kit.textures.GetWhite().GetView());
}

Sampling Recording::ChooseSampling(TextureWrap wrap, TextureFilter filter, bool isOpaqueColor) const
{
    const bool isAffordable = isOpaqueColor || !kit.device.GetAdapter().IsSoftware();
    return {wrap, filter, quality.blendsMipmaps, isAffordable ? quality.anisotropy : 1};
}

Descriptor Recording::SampleNoise() const
{
    return Sample(kit.textures.GetNoise().GetView(), {.wrap = TextureWrap::Repeat, .blendsMipmaps = false});
}

VkDescriptorSet Recording::MakeMaterialSet(std::span<const std::byte> uniforms,
                                           std::initializer_list<Descriptor> textures) const
{
    std::array<Descriptor, 1 + Layouts::MaterialTextureCount> descriptors;
    descriptors.fill(Sample(kit.textures.GetWhite().GetView()));
    // A binding cannot be empty.
    descriptors[0] = uniforms.empty() ? frame.stream.Allocate(sizeof(Vec4)) : frame.stream.Push(uniforms);
    std::ranges::copy(textures, descriptors.begin() + 1);
    return frame.descriptors.Make(kit.layouts.material, descriptors);
}

void Recording::BindSet(std::uint32_t index, VkDescriptorSet set) const
{
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, kit.layouts.graphics, index, 1, &set, 0,
                            nullptr);
}

void Recording::BindPipeline(const PipelineKey& key) const
{
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, kit.pipelines.Get(key));
}

void Recording::PushConstants(std::span<const std::byte> bytes) const
{
    vkCmdPushConstants(commands, kit.layouts.graphics, kit.layouts.graphicsStages, 0, CountOf(bytes), bytes.data());
}

void Recording::DrawScreen(const Attachments& target, PipelineKey key, std::initializer_list<Descriptor> textures,
                           std::span<const std::byte> constants) const
{
    key.colorFormat = target.color.format;
    BeginRendering(commands, target);
    BindPipeline(key);
    BindSet(Layouts::MaterialSet, MakeMaterialSet({}, textures));
    if (!constants.empty())
        PushConstants(constants);
    vkCmdDraw(commands, 3, 1, 0, 0);
    vkCmdEndRendering(commands);
}

} // namespace tenon::gpu

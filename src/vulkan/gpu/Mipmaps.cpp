#include "Mipmaps.h"

#include <algorithm>
#include <bit>

namespace tenon::gpu
{
namespace
{

VkImageSubresourceLayers LayersOf(const ImageView& level)
{
    return {level.range.aspectMask, level.range.baseMipLevel, 0, level.range.layerCount};
}

VkOffset3D FarCornerOf(const ImageView& level)
{
    return {static_cast<std::int32_t>(level.size.width), static_cast<std::int32_t>(level.size.height), 1};
}

} // namespace

void Blit(VkCommandBuffer commands, const ImageView& source, const ImageView& target, VkFilter filter)
{
    const VkImageBlit region{LayersOf(source), {{}, FarCornerOf(source)}, LayersOf(target), {{}, FarCornerOf(target)}};
    vkCmdBlitImage(commands, source.image, AsCopySource.layout, target.image, AsCopyTarget.layout, 1, &region, filter);
}

void CopyLevel(VkCommandBuffer commands, const ImageView& source, const ImageView& target)
{
    const VkImageCopy region{LayersOf(source), {}, LayersOf(target), {}, {source.size.width, source.size.height, 1}};
    vkCmdCopyImage(commands, source.image, AsCopySource.layout, target.image, AsCopyTarget.layout, 1, &region);
}

std::uint32_t CountLevels(VkExtent2D size)
{
    return static_cast<std::uint32_t>(std::bit_width(std::max(size.width, size.height)));
}

void MakeMipmaps(VkCommandBuffer commands, const Adapter& adapter, const Texture& texture, const Use& firstLevel)
{
    const bool filters = texture.GetSpec().format != VK_FORMAT_R32_SFLOAT || adapter.filtersFloats;
    Transition(commands, texture.GetLevelRange(0), firstLevel, AsCopySource);
    for (std::uint32_t level = 1; level < texture.GetSpec().levels; ++level)
    {
        const ImageView target = texture.GetLevelRange(level);
        Transition(commands, target, AsReadByShaders.Discarded(), AsCopyTarget);
        Blit(commands, texture.GetLevelRange(level - 1), target, filters ? VK_FILTER_LINEAR : VK_FILTER_NEAREST);
        Transition(commands, target, AsCopyTarget, AsCopySource);
    }
    Transition(commands, texture.GetView(), AsCopySource, AsReadByShaders);
}

} // namespace tenon::gpu

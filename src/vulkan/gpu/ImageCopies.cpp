#include "ImageCopies.h"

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

} // namespace tenon::gpu

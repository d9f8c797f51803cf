#include "Mipmaps.h"

#include "ImageCopies.h"

#include <algorithm>
#include <bit>

namespace tenon::gpu
{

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

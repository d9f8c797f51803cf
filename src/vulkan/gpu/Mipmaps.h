#pragma once

#include "Commands.h"

namespace tenon::gpu
{

/// Fills one level, a copy target, from all of another, a copy source.
void Blit(VkCommandBuffer commands, const ImageView& source, const ImageView& target, VkFilter filter);
/// The same for two of one size, byte for byte.
void CopyLevel(VkCommandBuffer commands, const ImageView& source, const ImageView& target);

/// Down to one texel.
std::uint32_t CountLevels(VkExtent2D size);

/// Makes each level from the one before, starting from the first, whose last use is given. Leaves all to shaders.
void MakeMipmaps(VkCommandBuffer commands, const Adapter& adapter, const Texture& texture, const Use& firstLevel);

} // namespace tenon::gpu

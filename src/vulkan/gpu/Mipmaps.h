#pragma once

#include "Commands.h"

namespace tenon::gpu
{

/// Down to one texel.
std::uint32_t CountLevels(VkExtent2D size);

/// Makes each level from the one before, starting from the first, whose last use is given. Leaves all to shaders.
void MakeMipmaps(VkCommandBuffer commands, const Adapter& adapter, const Texture& texture, const Use& firstLevel);

} // namespace tenon::gpu

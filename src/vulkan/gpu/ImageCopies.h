#pragma once

#include "Commands.h"

namespace tenon::gpu
{

/// Fills one level, a copy target, from all of another, a copy source.
void Blit(VkCommandBuffer commands, const ImageView& source, const ImageView& target, VkFilter filter);
/// The same for two of one size, byte for byte.
void CopyLevel(VkCommandBuffer commands, const ImageView& source, const ImageView& target);

} // namespace tenon::gpu

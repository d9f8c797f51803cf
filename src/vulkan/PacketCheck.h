#pragma once

#include "FramePacket.h"
#include "gpu/Device.h"

namespace tenon::gpu
{

/// Throws an Error, which names the part, if the packet refers to what is not there or asks for more than the device
/// has. The insides of meshes and textures are checked when they are uploaded.
void CheckPacket(const FramePacket& packet, VkExtent2D screenSize, const Device& device);

} // namespace tenon::gpu

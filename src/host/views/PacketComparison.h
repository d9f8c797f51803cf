#pragma once

#include "FramePacket.h"

namespace tenon::host
{

/// Whether two packets are the same but for their time and the size of their pictures.
bool LookAlike(const FramePacket& a, const FramePacket& b);

} // namespace tenon::host

#pragma once

#include "Programs.h"

#include <vector>

namespace tenon::gpu
{

/// Those of its attributes that its vertex shader has an input for. The optimiser drops any that a user's leaves
/// unread.
std::vector<VkVertexInputAttributeDescription> FindUsedAttributes(const ProgramCode& code);

} // namespace tenon::gpu

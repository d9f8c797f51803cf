#pragma once

#include "Toolkit.h"

namespace tenon::gpu
{

/// Blurs the first level of a DescribeReflectionCube into the others, one for each roughness.
void FilterReflections(const Recording& recording, Texture& cube, Features features);

} // namespace tenon::gpu

#pragma once

#include "TextureData.h"

namespace tenon::gpu
{

/// A repeating texture for clouds and terrain. Its red and green are two fractal noises, each spread evenly from 0 to
/// 1, so that a threshold on one picks that share of the area.
TextureData MakeNoise();

} // namespace tenon::gpu

#pragma once

#include "gpu/Device.h"

#include <tenon/assets/SurfaceModes.h>

#include <map>

namespace tenon::gpu
{

struct Sampling
{
    TextureWrap wrap = TextureWrap::Clamp;
    TextureFilter filter = TextureFilter::Smooth;
    bool blendsMipmaps = true;
    float anisotropy = 1;
    /// Off for texels that the device cannot interpolate.
    bool interpolates = true;
    /// For a shadow map.
    bool compares = false;

    auto operator<=>(const Sampling&) const = default;
};

/// Makes each sampler on first use.
class Samplers
{
public:
    explicit Samplers(const Device& device) : _device(device) {}

    VkSampler Get(const Sampling& sampling);

private:
    const Device& _device;
    std::map<Sampling, Owned<VkSampler>> _samplers;
};

} // namespace tenon::gpu

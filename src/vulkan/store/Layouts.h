#pragma once

#include "gpu/Descriptors.h"

namespace tenon::gpu
{

/// Every graphics pipeline shares one layout, and every compute pipeline another.
struct Layouts
{
    static constexpr std::uint32_t ViewSet = 0;
    static constexpr std::uint32_t MaterialSet = 1;
    static constexpr std::uint32_t EnvironmentSet = 2;
    static constexpr std::uint32_t MaterialTextureCount = 8;

    explicit Layouts(const Device& device);

    /// Those that see the push constants.
    VkShaderStageFlags graphicsStages;
    /// View.glsl, Instances.glsl and the files of Lights.glsl declare it.
    SetLayout view;
    /// A uniform block and textures: a material's, a terrain's or the sky's, or what a pass over the screen reads.
    SetLayout material;
    SetLayout environment;
    /// A uniform block, a flat texture, a cube, the noise, a cube to write and a buffer to write.
    SetLayout computeSet;
    Owned<VkPipelineLayout> graphics;
    Owned<VkPipelineLayout> compute;
};

} // namespace tenon::gpu

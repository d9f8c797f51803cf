#pragma once

#include "Instance.h"

namespace tenon::gpu
{

/// A GPU that suits us, and how we use it.
struct Adapter
{
    VkPhysicalDevice handle{};
    VkPhysicalDeviceProperties properties{};
    /// Those that we use, of those that it has.
    VkPhysicalDeviceFeatures features{};
    VkDeviceSize largestAllocation = 0;
    /// Draws, computes, copies and presents.
    std::uint32_t queueFamily = 0;
    /// 8-bit sRGB, in the window's channel order, so that one set of pipelines serves the window and captures.
    VkFormat colorFormat{};
    /// With a stencil.
    VkFormat depthFormat{};
    VkFormat shadowFormat{};
    /// Whether it can interpolate between 32-bit texels.
    bool filtersFloats = false;

    bool IsSoftware() const { return properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU; }
};

/// The best that can draw to the instance's surface. Throws an Error if there is none.
Adapter ChooseAdapter(const Instance& instance);

} // namespace tenon::gpu

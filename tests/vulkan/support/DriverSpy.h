#pragma once

#include <vulkan/vulkan_core.h>

#include <optional>

namespace tenon::test
{

/// While it lives, it counts what the renderer asks of Vulkan and changes some of the answers. One at a time.
/// Link `driver_spy`, which stands between the program and Vulkan's loader.
struct DriverSpy
{
    DriverSpy();
    DriverSpy(const DriverSpy&) = delete;
    DriverSpy& operator=(const DriverSpy&) = delete;
    ~DriverSpy();

    int allocationCount = 0;
    int liveImageCount = 0;
    int liveBufferCount = 0;
    int swapchainCount = 0;

    std::optional<VkPhysicalDeviceType> deviceType;
    /// Tessellation, wireframes and anisotropy.
    bool hidesOptionalFeatures = false;
    /// Each is given once, in place of the next answer.
    std::optional<VkResult> acquireFailure;
    std::optional<VkResult> presentFailure;
};

} // namespace tenon::test

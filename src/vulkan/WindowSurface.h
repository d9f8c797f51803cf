#pragma once

#include <vulkan/vulkan_core.h>

#include <functional>
#include <string_view>
#include <vector>

namespace tenon
{

/// Ends each message that says that Vulkan cannot start.
inline constexpr std::string_view InstallDriverAdvice =
    "install your graphics card's Vulkan driver, or the Debian package mesa-vulkan-drivers, which also needs no GPU";

/// What a renderer must know of a window to draw in it.
struct WindowSurface
{
    std::vector<const char*> instanceExtensions;
    /// The caller owns the result. Throws an Error on failure.
    std::function<VkSurfaceKHR(VkInstance)> create;
};

} // namespace tenon

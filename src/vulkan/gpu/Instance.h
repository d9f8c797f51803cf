#pragma once

#include "Api.h"
#include "WindowSurface.h"

#include <memory>

namespace tenon::gpu
{

/// The connection to Vulkan, with the window's surface if there is one, and validation if TENON_VALIDATE is 1.
class Instance
{
public:
    explicit Instance(const WindowSurface* window);

    operator VkInstance() const { return _instance.get(); }
    /// Null without a window.
    VkSurfaceKHR GetSurface() const { return _surface; }
    /// Replaces a surface that was lost. Its swapchain must be gone.
    void RenewSurface();

private:
    struct Deleter
    {
        void operator()(VkInstance instance) const { vkDestroyInstance(instance, nullptr); }
    };

    std::unique_ptr<VkInstance_T, Deleter> _instance;
    Owned<VkDebugUtilsMessengerEXT, VkInstance> _messenger;
    std::function<VkSurfaceKHR(VkInstance)> _createSurface;
    Owned<VkSurfaceKHR, VkInstance> _surface;
};

} // namespace tenon::gpu

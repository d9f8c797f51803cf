#include "Device.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::gpu
{
namespace
{

constexpr const char* SwapchainExtension = VK_KHR_SWAPCHAIN_EXTENSION_NAME;

VkDevice CreateDevice(const Adapter& adapter, bool presents)
{
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = adapter.queueFamily,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkPhysicalDeviceVulkan13Features features13{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                                      .synchronization2 = VK_TRUE,
                                                      .dynamicRendering = VK_TRUE};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = &features13,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = presents ? 1U : 0U,
                                  .ppEnabledExtensionNames = &SwapchainExtension,
                                  .pEnabledFeatures = &adapter.features};
    VkDevice device{};
    Check(vkCreateDevice(adapter.handle, &info, nullptr, &device), "open the device");
    return device;
}

} // namespace

Device::Device(const Instance& instance)
    : _adapter(ChooseAdapter(instance)), _device(CreateDevice(_adapter, instance.GetSurface() != VK_NULL_HANDLE)),
      _memory(*this, _adapter.handle)
{
    vkGetDeviceQueue(*this, _adapter.queueFamily, 0, &_queue);
}

VkExtent2D Device::CheckPictureSize(int width, int height) const
{
    if (width <= 0 || height <= 0)
        throw Error(fmt::format("cannot draw {}x{} pixels: each side must be at least 1", width, height));

    const VkPhysicalDeviceLimits& limits = _adapter.properties.limits;
    const std::uint32_t maxSide =
        std::min({limits.maxImageDimension2D, limits.maxFramebufferWidth, limits.maxFramebufferHeight});
    // Four samples of eight bytes, and room for the padding that a driver adds to an image.
    constexpr std::uint64_t BytesPerPixel = 40;
    const std::uint64_t maxPixels = _adapter.largestAllocation / BytesPerPixel;
    const VkExtent2D size{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
    if (std::max(size.width, size.height) > maxSide || std::uint64_t{size.width} * size.height > maxPixels)
        throw Error(fmt::format("cannot draw {}x{} pixels: {} allows {} on a side and {} in all; choose a smaller size",
                                width, height, _adapter.properties.deviceName, maxSide, maxPixels));
    return size;
}

} // namespace tenon::gpu

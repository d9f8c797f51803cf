#include "DriverSpy.h"

#include <cstdint>
#include <dlfcn.h>
#include <utility>

namespace
{

tenon::test::DriverSpy* spy = nullptr;

void Count(int tenon::test::DriverSpy::* counter, int change)
{
    if (spy)
        spy->*counter += change;
}

} // namespace

tenon::test::DriverSpy::DriverSpy()
{
    spy = this;
}

tenon::test::DriverSpy::~DriverSpy()
{
    spy = nullptr;
}

#define REAL(function) reinterpret_cast<PFN_##function>(dlsym(RTLD_NEXT, #function))

VkResult vkAllocateMemory(VkDevice device, const VkMemoryAllocateInfo* info, const VkAllocationCallbacks* callbacks,
                          VkDeviceMemory* memory)
{
    Count(&tenon::test::DriverSpy::allocationCount, 1);
    return REAL(vkAllocateMemory)(device, info, callbacks, memory);
}

VkResult vkCreateImage(VkDevice device, const VkImageCreateInfo* info, const VkAllocationCallbacks* callbacks,
                       VkImage* image)
{
    Count(&tenon::test::DriverSpy::liveImageCount, 1);
    return REAL(vkCreateImage)(device, info, callbacks, image);
}

void vkDestroyImage(VkDevice device, VkImage image, const VkAllocationCallbacks* callbacks)
{
    Count(&tenon::test::DriverSpy::liveImageCount, -1);
    REAL(vkDestroyImage)(device, image, callbacks);
}

VkResult vkCreateBuffer(VkDevice device, const VkBufferCreateInfo* info, const VkAllocationCallbacks* callbacks,
                        VkBuffer* buffer)
{
    Count(&tenon::test::DriverSpy::liveBufferCount, 1);
    return REAL(vkCreateBuffer)(device, info, callbacks, buffer);
}

void vkDestroyBuffer(VkDevice device, VkBuffer buffer, const VkAllocationCallbacks* callbacks)
{
    Count(&tenon::test::DriverSpy::liveBufferCount, -1);
    REAL(vkDestroyBuffer)(device, buffer, callbacks);
}

VkResult vkCreateSwapchainKHR(VkDevice device, const VkSwapchainCreateInfoKHR* info,
                              const VkAllocationCallbacks* callbacks, VkSwapchainKHR* swapchain)
{
    Count(&tenon::test::DriverSpy::swapchainCount, 1);
    return REAL(vkCreateSwapchainKHR)(device, info, callbacks, swapchain);
}

void vkGetPhysicalDeviceProperties(VkPhysicalDevice device, VkPhysicalDeviceProperties* properties)
{
    REAL(vkGetPhysicalDeviceProperties)(device, properties);
    if (spy && spy->deviceType)
        properties->deviceType = *spy->deviceType;
}

void vkGetPhysicalDeviceFeatures(VkPhysicalDevice device, VkPhysicalDeviceFeatures* features)
{
    REAL(vkGetPhysicalDeviceFeatures)(device, features);
    if (spy && spy->hidesOptionalFeatures)
        features->tessellationShader = features->fillModeNonSolid = features->samplerAnisotropy = VK_FALSE;
}

VkResult vkAcquireNextImageKHR(VkDevice device, VkSwapchainKHR swapchain, std::uint64_t timeout, VkSemaphore semaphore,
                               VkFence fence, std::uint32_t* index)
{
    if (spy && spy->acquireFailure)
        return *std::exchange(spy->acquireFailure, std::nullopt);
    return REAL(vkAcquireNextImageKHR)(device, swapchain, timeout, semaphore, fence, index);
}

// A presentation that fails in these ways still waits for its semaphore, so the real one is made too.
VkResult vkQueuePresentKHR(VkQueue queue, const VkPresentInfoKHR* info)
{
    const VkResult result = REAL(vkQueuePresentKHR)(queue, info);
    return spy ? std::exchange(spy->presentFailure, std::nullopt).value_or(result) : result;
}

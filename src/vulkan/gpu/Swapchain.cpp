#include "Swapchain.h"

#include "Commands.h"

#include <algorithm>
#include <bit>

namespace tenon::gpu
{
namespace
{

VkExtent2D ChooseSize(const VkSurfaceCapabilitiesKHR& surface, VkExtent2D windowSize)
{
    // On Wayland a surface has no size of its own, and takes that of its images.
    if (surface.currentExtent.width != UINT32_MAX)
        return surface.currentExtent;
    return {std::clamp(windowSize.width, surface.minImageExtent.width, surface.maxImageExtent.width),
            std::clamp(windowSize.height, surface.minImageExtent.height, surface.maxImageExtent.height)};
}

std::uint32_t ChooseImageCount(const VkSurfaceCapabilitiesKHR& surface)
{
    const std::uint32_t count = std::max(surface.minImageCount, 3U);
    return surface.maxImageCount == 0 ? count : std::min(count, surface.maxImageCount);
}

/// The lowest bit, which is "opaque" wherever that is offered.
VkCompositeAlphaFlagBitsKHR ChooseAlpha(const VkSurfaceCapabilitiesKHR& surface)
{
    return static_cast<VkCompositeAlphaFlagBitsKHR>(1U << std::countr_zero(surface.supportedCompositeAlpha));
}

} // namespace

std::optional<SwapchainImage> Swapchain::Acquire(VkExtent2D windowSize, VkSemaphore acquired)
{
    if ((_stale || windowSize != _windowSize) && !Rebuild(windowSize))
        return std::nullopt;

    std::uint32_t index = 0;
    if (!NoteResult(vkAcquireNextImageKHR(_device, _swapchain, UINT64_MAX, acquired, VK_NULL_HANDLE, &index),
                    "acquire an image of the window"))
        return std::nullopt;
    const Slot& slot = _slots[index];
    return SwapchainImage{index, slot.image, slot.drawn, _takesCopies};
}

void Swapchain::Present(const SwapchainImage& image)
{
    const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                .waitSemaphoreCount = 1,
                                .pWaitSemaphores = &image.drawn,
                                .swapchainCount = 1,
                                .pSwapchains = _swapchain.GetAddress(),
                                .pImageIndices = &image.index};
    NoteResult(vkQueuePresentKHR(_device.GetQueue(), &info), "present a frame");
}

bool Swapchain::NoteResult(VkResult result, std::string_view action)
{
    _stale = _stale || result != VK_SUCCESS;
    _surfaceLost = _surfaceLost || result == VK_ERROR_SURFACE_LOST_KHR;
    if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_ERROR_SURFACE_LOST_KHR)
        return false;
    Check(result, action);
    return true;
}

void Swapchain::RenewSurface()
{
    _device.WaitIdle();
    _slots.clear();
    _swapchain = {};
    _instance.RenewSurface();
    _surfaceLost = false;
}

bool Swapchain::Rebuild(VkExtent2D windowSize)
{
    _stale = true;
    if (_surfaceLost)
        RenewSurface();
    const Adapter& adapter = _device.GetAdapter();
    VkSurfaceCapabilitiesKHR surface{};
    if (!NoteResult(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(adapter.handle, _instance.GetSurface(), &surface),
                    "examine the window"))
        return false;
    const VkExtent2D size = ChooseSize(surface, windowSize);
    if (size.width == 0 || size.height == 0)
        return false;

    _device.WaitIdle();
    _slots.clear();
    // Creating the new one retires the old, even if it fails.
    const Owned<VkSwapchainKHR> old = std::move(_swapchain);
    const VkImageUsageFlags copyUsage = surface.supportedUsageFlags & VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    _takesCopies = copyUsage != 0;
    const VkSwapchainCreateInfoKHR info{.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                                        .surface = _instance.GetSurface(),
                                        .minImageCount = ChooseImageCount(surface),
                                        .imageFormat = adapter.colorFormat,
                                        .imageColorSpace = VK_COLOR_SPACE_SRGB_NONLINEAR_KHR,
                                        .imageExtent = size,
                                        .imageArrayLayers = 1,
                                        .imageUsage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | copyUsage,
                                        .preTransform = surface.currentTransform,
                                        .compositeAlpha = ChooseAlpha(surface),
                                        .presentMode = VK_PRESENT_MODE_FIFO_KHR,
                                        .clipped = VK_TRUE,
                                        .oldSwapchain = old};
    VkSwapchainKHR created{};
    if (!NoteResult(vkCreateSwapchainKHR(_device, &info, nullptr, &created), "create the window's images"))
        return false;
    _swapchain = {_device, created, vkDestroySwapchainKHR};
    for (const VkImage handle : Enumerate<VkImage>(vkGetSwapchainImagesKHR, VkDevice{_device}, created))
    {
        ImageView image{.image = handle, .size = size, .format = adapter.colorFormat};
        Owned<VkImageView> view = CreateView(_device, image, VK_IMAGE_VIEW_TYPE_2D);
        image.view = view;
        _slots.push_back({image, std::move(view), MakeSemaphore(_device)});
    }

    _windowSize = windowSize;
    _stale = false;
    return true;
}

} // namespace tenon::gpu

#pragma once

#include "Resources.h"

#include <optional>

namespace tenon::gpu
{

struct SwapchainImage
{
    std::uint32_t index = 0;
    ImageView view;
    /// To be signalled when drawing ends; presenting waits for it.
    VkSemaphore drawn{};
};

/// The window's images. They are made on first use, and again whenever they no longer fit.
class Swapchain
{
public:
    Swapchain(const Device& device, VkSurfaceKHR surface) : _device(device), _surface(surface) {}

    /// Has `acquired` signalled when the image may be drawn to. Gives nothing, and leaves `acquired` alone, if the
    /// window cannot be drawn to just now. The image's size may differ from `windowSize` during a resize.
    std::optional<SwapchainImage> Acquire(VkExtent2D windowSize, VkSemaphore acquired);
    void Present(const SwapchainImage& image);

private:
    /// Only acquiring an image again shows that its last presentation has finished with the semaphore, so each
    /// image has its own.
    struct Slot
    {
        VkImage image{};
        Owned<VkImageView> view;
        Owned<VkSemaphore> drawn;
    };

    /// False if the window has no area.
    bool Rebuild(VkExtent2D windowSize);
    /// False if the images are out of date.
    bool NoteResult(VkResult result, std::string_view action);

    const Device& _device;
    VkSurfaceKHR _surface;
    Owned<VkSwapchainKHR> _swapchain;
    std::vector<Slot> _slots;
    VkExtent2D _imageSize{};
    VkExtent2D _windowSize{};
    bool _stale = true;
};

} // namespace tenon::gpu

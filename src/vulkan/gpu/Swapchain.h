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
    /// Whether it can be copied to, as well as drawn to.
    bool takesCopies = false;
};

/// The window's images. They are made on first use, and again whenever they no longer fit or their surface is lost.
class Swapchain
{
public:
    Swapchain(const Device& device, Instance& instance) : _device(device), _instance(instance) {}

    /// Has `acquired` signalled when the image may be drawn to. Gives nothing, and leaves `acquired` alone, if the
    /// window cannot be drawn to just now. The image's size may differ from `windowSize` during a resize.
    std::optional<SwapchainImage> Acquire(VkExtent2D windowSize, VkSemaphore acquired);
    void Present(const SwapchainImage& image);
    /// In place of Present, for an image that was never drawn.
    void Abandon() { _stale = true; }

private:
    /// Only acquiring an image again shows that its last presentation has finished with the semaphore, so each
    /// image has its own.
    struct Slot
    {
        ImageView image;
        Owned<VkImageView> view;
        Owned<VkSemaphore> drawn;
    };

    /// False if the window has no area, or its surface is lost.
    bool Rebuild(VkExtent2D windowSize);
    void RenewSurface();
    /// False if the images are out of date, or the surface is lost.
    bool NoteResult(VkResult result, std::string_view action);

    const Device& _device;
    Instance& _instance;
    Owned<VkSwapchainKHR> _swapchain;
    std::vector<Slot> _slots;
    VkExtent2D _windowSize{};
    bool _takesCopies = false;
    bool _stale = true;
    bool _surfaceLost = false;
};

} // namespace tenon::gpu

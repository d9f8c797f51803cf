#include "Stretcher.h"

#include "gpu/ImageCopies.h"

#include <cmath>

namespace tenon::gpu
{

bool Stretcher::Prepare(VkExtent2D windowSize, double mostPixels)
{
    // Nearer to 1, the saving would not pay for the stretching.
    constexpr double LargestScale = 0.9;
    const double scale = std::sqrt(mostPixels / windowSize.width / windowSize.height);
    if (scale > LargestScale)
        return false;

    const auto scaled = [scale](std::uint32_t side) { return static_cast<std::uint32_t>(std::ceil(side * scale)); };
    const VkExtent2D size{scaled(windowSize.width), scaled(windowSize.height)};
    if (_images.small.GetSpec().size == size && _images.largeBytes.GetSpec().size == windowSize)
        return true;

    const VkFormat srgb = _device.GetAdapter().colorFormat;
    const VkFormat bytes = srgb == VK_FORMAT_B8G8R8A8_SRGB ? VK_FORMAT_B8G8R8A8_UNORM : VK_FORMAT_R8G8B8A8_UNORM;
    constexpr VkImageUsageFlags Usage =
        VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    _graveyard.Bury(std::exchange(
        _images,
        {{_device, {size, srgb, Usage}}, {_device, {size, bytes, Usage}}, {_device, {windowSize, bytes, Usage}}}));
    return true;
}

void Stretcher::Record(VkCommandBuffer commands, const ImageView& window) const
{
    const ImageView smallBytes = _images.smallBytes.GetView();
    const ImageView largeBytes = _images.largeBytes.GetView();
    Transition(commands, GetView(), AsColorAttachment, AsCopySource);
    Transition(commands, smallBytes, AsCopySource.Discarded(), AsCopyTarget);
    CopyLevel(commands, GetView(), smallBytes);
    Transition(commands, smallBytes, AsCopyTarget, AsCopySource);
    Transition(commands, largeBytes, AsCopySource.Discarded(), AsCopyTarget);
    Blit(commands, smallBytes, largeBytes, VK_FILTER_LINEAR);
    Transition(commands, largeBytes, AsCopyTarget, AsCopySource);
    // The window's image is free from the stage at which the frame waits for it.
    Transition(commands, window, AsColorAttachment.Discarded(), AsCopyTarget);
    CopyLevel(commands, largeBytes, window);
    // The next frame draws to the small image again.
    Transition(commands, GetView(), AsCopySource, AsColorAttachment);
}

} // namespace tenon::gpu

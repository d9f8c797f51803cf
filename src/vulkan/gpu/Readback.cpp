#include "Readback.h"

#include "Commands.h"

namespace tenon::gpu
{

Readback::Readback(const Device& device, VkExtent2D size)
    : _texture(device, {size, device.GetAdapter().colorFormat,
                        VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                            VK_IMAGE_USAGE_TRANSFER_DST_BIT}),
      _pixels(device, std::size_t{size.width} * size.height * Image::BytesPerPixel, VK_BUFFER_USAGE_TRANSFER_DST_BIT,
              Access::CpuReads),
      _blueFirst(device.GetAdapter().colorFormat == VK_FORMAT_B8G8R8A8_SRGB)
{
}

void Readback::RecordCopy(VkCommandBuffer commands, const Use& lastUse) const
{
    const ImageView source = GetView();
    Transition(commands, source, lastUse, AsCopySource);
    const VkBufferImageCopy region{.imageSubresource = {.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT, .layerCount = 1},
                                   .imageExtent = {source.size.width, source.size.height, 1}};
    vkCmdCopyImageToBuffer(commands, source.image, AsCopySource.layout, _pixels, 1, &region);
    Barrier(commands, AsCopyTarget, AsReadByCpu);
}

Image Readback::Read() const
{
    const auto [width, height] = GetView().size;
    const auto* first = reinterpret_cast<const std::uint8_t*>(_pixels.GetBytes().data());
    Image image{static_cast<int>(width), static_cast<int>(height), {first, first + _pixels.GetBytes().size()}};
    if (_blueFirst)
        for (std::size_t pixel = 0; pixel < image.rgba.size(); pixel += Image::BytesPerPixel)
            std::swap(image.rgba[pixel], image.rgba[pixel + 2]);
    return image;
}

} // namespace tenon::gpu

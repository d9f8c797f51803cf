#pragma once

#include "gpu/Graveyard.h"
#include "gpu/Resources.h"

namespace tenon::gpu
{

/// An image to draw to in place of a window's that is too large, and the way from it to the window.
class Stretcher
{
public:
    Stretcher(const Device& device, Graveyard& graveyard) : _device(device), _graveyard(graveyard) {}

    /// False if the window is to be drawn at its own size.
    bool Prepare(VkExtent2D windowSize, double mostPixels);
    ImageView GetView() const { return _images.small.GetView(); }
    /// The small image must be a colour attachment. Leaves the window's as a copy target.
    void Record(VkCommandBuffer commands, const ImageView& window) const;

private:
    /// The last two hold the same bytes without calling them sRGB, which makes stretching several times cheaper on a
    /// software device.
    struct Images
    {
        Texture small;
        Texture smallBytes;
        Texture largeBytes;
    };

    const Device& _device;
    Graveyard& _graveyard;
    Images _images;
};

} // namespace tenon::gpu

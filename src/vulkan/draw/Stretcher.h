#pragma once

#include "gpu/Graveyard.h"
#include "gpu/Resources.h"

#include <tenon/graphics/ViewModes.h>

namespace tenon::gpu
{

/// At low quality, an image to draw to in place of a large window's, and the way from it to the window.
class Stretcher
{
public:
    Stretcher(const Device& device, Graveyard& graveyard);

    /// False if the window is to be drawn at its own size.
    bool Prepare(Quality quality, VkExtent2D windowSize);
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
    double _mostPixels;
    Images _images;
};

} // namespace tenon::gpu

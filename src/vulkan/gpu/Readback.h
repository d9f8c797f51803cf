#pragma once

#include "Commands.h"
#include "ImageData.h"
#include "Resources.h"

namespace tenon::gpu
{

/// An off-screen image to draw to, and the way back from it to main memory.
class Readback
{
public:
    Readback(const Device& device, VkExtent2D size);

    ImageView GetView() const { return _texture.GetView(); }

    void RecordCopy(VkCommandBuffer commands, const Use& lastUse) const;
    /// The copy must have finished.
    Image Read() const;

private:
    Texture _texture;
    Buffer _pixels;
    bool _blueFirst;
};

} // namespace tenon::gpu

#pragma once

#include "gpu/Graveyard.h"
#include "gpu/Resources.h"

#include <list>

namespace tenon::gpu
{

/// The images that a view is drawn in on its way to its target. Views of one size take turns with them.
struct SceneBuffers
{
    struct BloomLevel
    {
        Texture blurred;
        Texture halfBlurred;
    };

    Texture light;
    Texture depth;
    /// Made when a view first blooms.
    std::vector<BloomLevel> bloom;
    std::uint64_t lastFrame = 0;
};

/// Keeps the buffers that recent frames used.
class SceneBufferPool
{
public:
    SceneBufferPool(const Device& device, Graveyard& graveyard) : _device(device), _graveyard(graveyard) {}

    void BeginFrame();
    /// Good until the next frame.
    SceneBuffers& Get(VkExtent2D size, VkSampleCountFlagBits samples, VkFormat depthFormat);

private:
    void DropIdle(std::uint64_t frameCount);

    const Device& _device;
    Graveyard& _graveyard;
    std::list<SceneBuffers> _buffers;
    std::uint64_t _frame = 0;
};

} // namespace tenon::gpu

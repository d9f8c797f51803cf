#include "SceneBuffers.h"

#include "store/TextureStore.h"

namespace tenon::gpu
{

void SceneBufferPool::BeginFrame()
{
    // Long enough for a view that is drawn only now and then.
    constexpr std::uint64_t Patience = 600;
    ++_frame;
    DropIdle(Patience);
}

SceneBuffers& SceneBufferPool::Get(VkExtent2D size, VkSampleCountFlagBits samples, VkFormat depthFormat)
{
    for (SceneBuffers& buffers : _buffers)
    {
        const TextureSpec& spec = buffers.depth.GetSpec();
        if (spec.size == size && spec.samples == samples && spec.format == depthFormat)
        {
            buffers.lastFrame = _frame;
            return buffers;
        }
    }

    // A window that is being resized asks for new ones in every frame.
    DropIdle(1);
    return _buffers.emplace_back(SceneBuffers{
        {_device, {size, LightFormat, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT, samples}},
        {_device,
         {size, depthFormat, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT,
          samples}},
        {},
        _frame});
}

void SceneBufferPool::DropIdle(std::uint64_t frameCount)
{
    const auto isIdle = [&](const SceneBuffers& buffers) { return buffers.lastFrame + frameCount < _frame; };
    for (SceneBuffers& buffers : _buffers)
        if (isIdle(buffers))
            _graveyard.Bury(std::exchange(buffers, {}));
    _buffers.remove_if([](const SceneBuffers& buffers) { return buffers.lastFrame == 0; });
}

} // namespace tenon::gpu

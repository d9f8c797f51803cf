#include "Renderer.h"

#include "gpu/Frame.h"
#include "gpu/MeshCache.h"
#include "gpu/MeshPass.h"
#include "gpu/Readback.h"
#include "gpu/RenderTarget.h"
#include "gpu/Swapchain.h"

#include <tenon/core/Error.h>

#include <optional>

namespace tenon
{

using namespace gpu;

class Renderer::Backend
{
public:
    explicit Backend(const WindowSurface* surface) : _instance(surface) {}
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    ~Backend() { _device.WaitIdle(); }

    void Present(const FramePacket& packet, int width, int height)
    {
        if (!_instance.GetSurface())
            throw Error("this renderer was made without a window, so it can only capture");
        if (width <= 0 || height <= 0)
            return;
        const VkExtent2D size = _device.CheckPictureSize(width, height);

        Frame& frame = BeginFrame(packet);
        const std::optional<SwapchainImage> image = _swapchain.Acquire(size, frame.imageAcquired);
        if (!image)
            return;
        const VkCommandBuffer commands = frame.commands.Begin();
        Draw(commands, frame, packet, _windowTarget, image->view);
        Transition(commands, image->view.image, AsColorAttachment, AsPresented);
        frame.commands.Submit(frame.imageAcquired, image->drawn);
        _swapchain.Present(*image);
    }

    Image Capture(const FramePacket& packet, int width, int height)
    {
        const VkExtent2D size = _device.CheckPictureSize(width, height);
        if (!_readback || _readback->GetView().size != size)
            _readback.emplace(_device, size);

        Frame& frame = BeginFrame(packet);
        const VkCommandBuffer commands = frame.commands.Begin();
        Draw(commands, frame, packet, _captureTarget, _readback->GetView());
        _readback->RecordCopy(commands);
        frame.commands.Submit();
        frame.commands.Wait();
        return _readback->Read();
    }

private:
    /// Does all that a bad packet can make fail, before any image is acquired.
    Frame& BeginFrame(const FramePacket& packet)
    {
        Frame& frame = _frames[_frameCount++ % _frames.size()];
        frame.commands.Wait();
        frame.Load(packet, _meshes);
        return frame;
    }

    void Draw(VkCommandBuffer commands, const Frame& frame, const FramePacket& packet, RenderTarget& target,
              const ImageView& output)
    {
        target.Begin(commands, output, ToLinear(packet.background));
        _meshPass.Record(commands, frame, packet.batches);
        vkCmdEndRendering(commands);
    }

    Instance _instance;
    Device _device{_instance};
    MeshCache _meshes{_device};
    FrameLayout _frameLayout{_device};
    MeshPass _meshPass{_device, _frameLayout};
    /// The CPU fills one while the GPU draws the other.
    std::array<Frame, 2> _frames{Frame{_device, _frameLayout}, Frame{_device, _frameLayout}};
    std::size_t _frameCount = 0;

    Swapchain _swapchain{_device, _instance.GetSurface()};
    RenderTarget _windowTarget{_device};
    std::optional<Readback> _readback;
    RenderTarget _captureTarget{_device};
};

Renderer::Renderer(const WindowSurface* surface) : _backend(std::make_unique<Backend>(surface)) {}

Renderer::~Renderer() = default;

void Renderer::Present(const FramePacket& packet, int width, int height)
{
    _backend->Present(packet, width, height);
}

Image Renderer::Capture(const FramePacket& packet, int width, int height)
{
    return _backend->Capture(packet, width, height);
}

} // namespace tenon

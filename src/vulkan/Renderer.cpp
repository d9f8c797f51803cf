#include "Renderer.h"

#include "PacketCheck.h"
#include "draw/OverlayPass.h"
#include "draw/PixelBudget.h"
#include "draw/Stretcher.h"
#include "draw/ViewRenderer.h"
#include "gpu/Readback.h"
#include "gpu/Swapchain.h"

#include <tenon/core/Error.h>

#include <optional>
#include <thread>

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
        const auto start = std::chrono::steady_clock::now();
        const VkExtent2D size = _device.CheckPictureSize(width, height);
        Frame& frame = BeginFrame(packet, size);
        const bool shrinks = packet.quality == Quality::Low && _stretcher.Prepare(size, CountAffordablePixels());
        const std::optional<SwapchainImage> image = _swapchain.Acquire(size, frame.imageAcquired);
        if (!image)
        {
            // Later packets may count on what this one draws into targets.
            Record(frame, packet, {.size = size});
            Submit(frame);
            return;
        }

        const ImageView& window = image->view;
        const bool stretches = shrinks && image->takesCopies && window.size == size;
        const Use lastUse = Record(frame, packet, {window, size}, frame.imageAcquired, stretches);
        Transition(frame.commands, window, lastUse, AsPresented);
        Submit(frame, frame.imageAcquired, image->drawn);
        _swapchain.Present(*image);
        if (packet.quality == Quality::Low)
            _softwareBudget.NoteFrame(std::chrono::steady_clock::now() - start);
    }

    Image Capture(const FramePacket& packet, int width, int height, bool mayShrink)
    {
        const auto start = std::chrono::steady_clock::now();
        const VkExtent2D size = _device.CheckPictureSize(width, height);
        if (!_readback || _readback->GetView().size != size)
            _readback.emplace(_device, size);

        Frame& frame = BeginFrame(packet, size);
        const bool stretches = mayShrink && _stretcher.Prepare(size, CountAffordablePixels());
        _readback->RecordCopy(frame.commands, Record(frame, packet, {_readback->GetView(), size}, {}, stretches));
        Submit(frame);
        Finish(frame);
        if (mayShrink)
            _softwareBudget.NoteFrame(std::chrono::steady_clock::now() - start);
        return _readback->Read();
    }

    const Adapter& GetAdapter() const { return _device.GetAdapter(); }
    const RenderStats& GetStats() const { return _stats; }

private:
    double CountAffordablePixels() const { return GetAdapter().IsSoftware() ? _softwareBudget.Get() : 1920 * 1080; }

    Frame& BeginFrame(const FramePacket& packet, VkExtent2D size)
    {
        CheckPacket(packet, size, _device);
        Frame& frame = _frames[_frameCount++ % _frames.size()];
        Finish(frame);
        _kit.DropExpired();
        frame.Begin();
        return frame;
    }

    /// `acquired` is the semaphore of the screen's image, if that is the window's. If it `stretches`, the views are
    /// drawn small, but never the overlay. Returns the image's last use.
    Use Record(Frame& frame, const FramePacket& packet, const Screen& screen, VkSemaphore acquired = {},
               bool stretches = false)
    {
        try
        {
            Recording recording{_kit, frame, packet};
            const bool relitSky =
                _views.Record(recording, {stretches ? _stretcher.GetView() : screen.image, screen.size});
            if (stretches)
                _stretcher.Record(frame.commands, screen.image);
            const Use lastUse = DrawOverlay(recording, screen, stretches ? AsCopyTarget : AsColorAttachment);
            _stats = {recording.drawCalls, _kit.uploader.TakeByteCount() + frame.stream.GetUsedBytes(), relitSky,
                      stretches};
            return lastUse;
        }
        catch (...)
        {
            // An empty frame takes its place, to run the uploads so far and to use up the semaphore's signal.
            _views.Forget();
            if (acquired)
                _swapchain.Abandon();
            frame.Begin();
            Submit(frame, acquired);
            throw;
        }
    }

    void Submit(Frame& frame, VkSemaphore waitFor = {}, VkSemaphore signal = {})
    {
        _kit.uploader.Submit();
        frame.list.Submit(waitFor, signal);
        frame.number = _kit.graveyard.NoteSubmitted();
    }

    void Finish(Frame& frame)
    {
        frame.list.Wait();
        _kit.graveyard.NoteFinished(frame.number);
    }

    Instance _instance;
    Device _device{_instance};
    Toolkit _kit{_device};
    ViewRenderer _views{_kit};
    /// The CPU fills one while the GPU draws the other.
    std::array<Frame, 2> _frames{Frame{_device}, Frame{_device}};
    std::size_t _frameCount = 0;
    RenderStats _stats;

    Swapchain _swapchain{_device, _instance};
    PixelBudget _softwareBudget{std::thread::hardware_concurrency()};
    Stretcher _stretcher{_device, _kit.graveyard};
    std::optional<Readback> _readback;
};

Renderer::Renderer(const WindowSurface* surface) : _backend(std::make_unique<Backend>(surface)) {}

Renderer::~Renderer() = default;

void Renderer::Present(const FramePacket& packet, int width, int height)
{
    _backend->Present(packet, width, height);
}

Image Renderer::Capture(const FramePacket& packet, int width, int height)
{
    return _backend->Capture(packet, width, height, false);
}

Image Renderer::CaptureFluently(const FramePacket& packet, int width, int height)
{
    return _backend->Capture(packet, width, height, packet.quality == Quality::Low);
}

Quality Renderer::GetDefaultQuality() const
{
    const Adapter& adapter = _backend->GetAdapter();
    if (adapter.IsSoftware())
        return Quality::Low;
    return adapter.properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU ? Quality::Medium : Quality::High;
}

std::string Renderer::GetDeviceName() const
{
    return _backend->GetAdapter().properties.deviceName;
}

RenderStats Renderer::GetStats() const
{
    return _backend->GetStats();
}

} // namespace tenon

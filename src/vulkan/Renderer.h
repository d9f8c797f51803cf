#pragma once

#include "FramePacket.h"
#include "ImageData.h"

#include <memory>
#include <string>

namespace tenon
{

struct WindowSurface;

/// What a frame took.
struct RenderStats
{
    /// Of the packet's Draws, in every view and cascade. The sky and the passes over the screen do not count.
    std::uint32_t drawCalls = 0;
    /// All that was copied for the GPU: new meshes and textures, and the packet's own lists.
    std::uint64_t uploadedBytes = 0;
    /// Whether the ambient light and reflections were worked out again.
    bool relitSky = false;
    /// Whether the views were drawn small.
    bool stretched = false;
};

/// Draws frame packets with Vulkan, from one thread. Every failure is thrown as an Error.
/// With TENON_VALIDATE=1 in the environment, the validation layer's messages are logged as errors.
class Renderer
{
public:
    /// The surface's window must outlive the renderer.
    explicit Renderer(const WindowSurface* surface = nullptr);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Shows the frame in the window, whose size in pixels is given, in step with the display. A size of zero draws
    /// nothing. The packet is free to change as soon as this returns. At low quality a large window is drawn smaller
    /// and stretched.
    void Present(const FramePacket& packet, int width, int height);

    /// Draws off screen and waits for the picture, which is opaque. Needs no window.
    Image Capture(const FramePacket& packet, int width, int height);
    /// The same for one of many in a row, which is drawn smaller and stretched when Present would do that.
    Image CaptureFluently(const FramePacket& packet, int width, int height);

    /// Low on a software device, Medium on an integrated one, and else High.
    Quality GetDefaultQuality() const;
    std::string GetDeviceName() const;
    /// Of the last frame that was drawn.
    RenderStats GetStats() const;

private:
    class Backend;
    std::unique_ptr<Backend> _backend;
};

} // namespace tenon

#pragma once

#include "FramePacket.h"
#include "Image.h"

#include <memory>

namespace tenon
{

struct WindowSurface;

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
    /// nothing. The packet is free to change as soon as this returns.
    void Present(const FramePacket& packet, int width, int height);

    /// Draws off screen and waits for the picture, which is opaque. Needs no window.
    Image Capture(const FramePacket& packet, int width, int height);

private:
    class Backend;
    std::unique_ptr<Backend> _backend;
};

} // namespace tenon

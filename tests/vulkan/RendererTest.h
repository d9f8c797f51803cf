#pragma once

#include "GpuTest.h"
#include "Renderer.h"

namespace tenon::test
{

class RendererTest : public GpuTest
{
public:
    /// At this size a metre of the front view is 16 pixels, and the origin is at (32, 32).
    static constexpr int Size = 64;

    Image Capture() { return renderer.Capture(packet, Size, Size); }
    Pixel CaptureCenter() { return CenterOf(Capture()); }

    Renderer renderer;
    FramePacket packet = MakeFrontView();
};

} // namespace tenon::test

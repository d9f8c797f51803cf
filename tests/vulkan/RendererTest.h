#pragma once

#include "GpuTest.h"
#include "Packets.h"
#include "Renderer.h"

namespace tenon::test
{

using testing::AllOf;
using testing::Each;
using testing::Gt;
using testing::Lt;

inline constexpr std::array EveryQuality{Quality::Low, Quality::Medium, Quality::High};

class RendererTest : public GpuTest
{
public:
    /// At this size a metre of the front view is 16 pixels, and the origin is at (32, 32).
    static constexpr int Size = 64;

    Image Capture() { return renderer.Capture(packet, Size, Size); }
    Pixel CaptureCenter() { return CenterOf(Capture()); }
    View& LastView() { return packet.views.back(); }
    MaterialData& LastMaterial() { return packet.materials.back(); }

    /// An unlit quad that faces the front view, `side` metres wide.
    MeshDraw& AddCard(const Color& color, const Vec3& position = {}, float side = 2)
    {
        MeshDraw& draw = AddMesh(packet, "Quad", color, position, {}, Vec3::One * (side / 2));
        LastMaterial().unlit = true;
        return draw;
    }

    /// A card that gives off that much white light.
    MeshDraw& AddGlow(float light, const Vec3& position = {}, float side = 2)
    {
        MeshDraw& draw = AddCard(Color::Black, position, side);
        LastMaterial().emissiveColor = Color::White;
        LastMaterial().emissiveIntensity = light;
        return draw;
    }

    /// Surrounds the scene with it, at full strength.
    void LightBySkyAlone(SharedTexture sky)
    {
        packet.lights.clear();
        packet.sky = {};
        packet.sky.texture = std::move(sky);
    }

    Renderer renderer;
    FramePacket packet = MakeFrontView();
};

} // namespace tenon::test

#include "RendererTest.h"
#include "ThrowsError.h"

namespace tenon::test
{
namespace
{

class BadPacket : public RendererTest
{
public:
    /// Spoils a copy of a good packet, which must draw as before afterwards.
    void ExpectRefused(const std::function<void(FramePacket&, MeshDraw&)>& spoil, const std::string& message)
    {
        FramePacket bad = packet;
        spoil(bad, std::get<MeshDraw>(bad.draws[0]));
        EXPECT_THAT([&] { renderer.Capture(bad, Size, Size); }, ThrowsErrorWith(message));
        EXPECT_THAT(CaptureCenter(), IsRed());
    }

    void SetUp() override
    {
        AddMesh(packet, "Cube", Color::White);
        LastMaterial().baseColorTexture = Plain(Color::White);
        // Only the sky lights it, so a refused frame must not leave the sky's light half made.
        LightBySkyAlone(Plain(Color::Red));
        packet.quality = Quality::Low;
    }
};

TEST_F(BadPacket, ASizeThatCannotBeDrawnIsRefused)
{
    const auto capturing = [this](int width, int height)
    { return [=, this] { renderer.Capture(packet, width, height); }; };
    EXPECT_THAT(capturing(0, 10), ThrowsErrorWith("cannot draw 0x10 pixels"));
    EXPECT_THAT(capturing(10, -1), ThrowsErrorWith("cannot draw 10x-1 pixels"));
    EXPECT_THAT(capturing(100000, 1), ThrowsErrorWith("choose a smaller size"));
    EXPECT_THAT(capturing(16384, 16384), ThrowsErrorWith("choose a smaller size"));
    EXPECT_THAT([this] { renderer.Present(packet, 10, 10); }, ThrowsErrorWith("without a window"));
    EXPECT_THAT(CaptureCenter(), IsRed());
}

TEST_F(BadPacket, BadDataIsRefusedInTheMiddleOfAFrame)
{
    ExpectRefused([](FramePacket&, MeshDraw& draw)
                  { draw.mesh = std::make_shared<MeshData>(MeshData{std::vector<Vertex>(3), {0, 1, 3}, {}}); },
                  "a mesh with 3 vertices uses the index 3");
    const auto withTexture = [](std::uint32_t width, std::size_t bytes)
    {
        return [=](FramePacket& bad, MeshDraw&)
        {
            bad.materials[0].normalTexture = std::make_shared<TextureData>(
                TextureData{width, 1, {}, false, false, std::vector<std::uint8_t>(bytes)});
        };
    };
    ExpectRefused(withTexture(2, 7), "a texture of 2x1 texels needs 8 bytes, and has 7");
    ExpectRefused(withTexture(0, 0), "a texture of 0x1 texels is empty");
    ExpectRefused(withTexture(100000, 400000), "is too large");
    ExpectRefused([](FramePacket& bad, MeshDraw&)
                  { bad.materials[0].shader = std::make_shared<ShaderData>(ShaderData{"a.glsl", {1}, {2}}); },
                  "the shader 'a.glsl' is not SPIR-V");
}

TEST_F(BadPacket, ADrawThatRefersToNothingIsNamed)
{
    ExpectRefused([](FramePacket&, MeshDraw& draw) { draw.mesh = nullptr; }, "draw 0 of the frame has no mesh");
    ExpectRefused([](FramePacket&, MeshDraw& draw) { draw.material = 1; },
                  "draw 0 of the frame needs 2 materials, and there are 1");
    ExpectRefused([](FramePacket&, MeshDraw& draw) { draw.instances.first = UINT32_MAX; },
                  "needs 4294967296 instance indices");
    ExpectRefused([](FramePacket&, MeshDraw& draw) { draw.environment = Quarters(); },
                  "an environment that is not a cube");
    ExpectRefused([](FramePacket& bad, MeshDraw&) { bad.instanceIndices[0] = 1; },
                  "instance index 0 of the frame needs 2 instances");
    ExpectRefused([](FramePacket& bad, MeshDraw&) { bad.instanceIndices[0] = FramePacket::StaticBit; },
                  "needs 1 static instances");
    ExpectRefused([](FramePacket& bad, MeshDraw&) { bad.materials[0].emissiveTexture = ColoredCube(); },
                  "material 0 of the frame has a cube");
    ExpectRefused([](FramePacket& bad, MeshDraw&) { AddDraw(bad, SpriteDraw{}).sprites.count = 1; },
                  "draw 1 of the frame needs 1 sprites");
    ExpectRefused([](FramePacket& bad, MeshDraw&) { AddDraw(bad, TerrainDraw{}); }, "lacks its heights");
    ExpectRefused([](FramePacket& bad, MeshDraw&) { AddDraw(bad, LineDraw{{0, 2}}); }, "needs 2 line vertices");
}

TEST_F(BadPacket, AnOverlayBatchThatCannotBeDrawnIsNamed)
{
    const auto withBatch = [](const SharedTexture& texture, std::uint32_t vertexCount)
    {
        return [=](FramePacket& bad, MeshDraw&)
        {
            bad.overlay.vertices.resize(3);
            bad.overlay.batches.push_back({.texture = texture, .vertices = {0, vertexCount}});
        };
    };
    ExpectRefused(withBatch(nullptr, 6), "overlay batch 0 of the frame needs 6 vertices, and there are 3");
    ExpectRefused(withBatch(ColoredCube(), 3), "overlay batch 0 of the frame has a cube");
}

TEST_F(BadPacket, AViewThatRefersToNothingIsNamed)
{
    ExpectRefused([](FramePacket& bad, MeshDraw&) { bad.views[0].viewport.x = 1; },
                  "view 0 of the frame has a viewport of 64x64 at (1, 0)");
    ExpectRefused([](FramePacket& bad, MeshDraw&) { bad.views[0].late.count = 2; }, "needs 2 draws");
    ExpectRefused([](FramePacket& bad, MeshDraw&) { bad.views[0].cascadeCount = 5; }, "needs 5 cascades");
    ExpectRefused([](FramePacket& bad, MeshDraw&) { bad.views[0].target = Quarters(32); }, "is not a target");
    ExpectRefused([](FramePacket& bad, MeshDraw&) { SetLocalLights(bad, std::vector<LocalLight>(257)); },
                  "the most is 256");
    ExpectRefused(
        [](FramePacket& bad, MeshDraw&)
        {
            SetLocalLights(bad, std::vector<LocalLight>(2));
            bad.cellLights[1] = 2;
        },
        "needs 3 local lights of its own");
}

} // namespace
} // namespace tenon::test

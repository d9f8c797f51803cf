#include "RendererTest.h"
#include "ThrowsError.h"

namespace tenon::test
{
namespace
{

using Raster = RendererTest;
using testing::AllOf;
using testing::Gt;
using testing::Lt;

constexpr Vec3 TurnedAway{0, 180, 0};

template <class Predicate>
int CountPixels(const Image& image, Predicate predicate)
{
    int count = 0;
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            count += predicate(PixelAt(image, x, y));
    return count;
}

int CountDrawn(const Image& image)
{
    return CountPixels(image, [](const Pixel& pixel) { return pixel != Black; });
}

TEST_F(Raster, AnEmptyPacketClearsToItsOpaqueBackgroundAtAnySize)
{
    FramePacket empty;
    empty.background = {0.2f, 0.4f, 0.8f, 0};
    for (const auto& [width, height] : {std::pair{1, 1}, {33, 7}, {200, 301}})
    {
        const Image image = renderer.Capture(empty, width, height);
        ASSERT_EQ(std::pair(image.width, image.height), std::pair(width, height));
        EXPECT_EQ(CountPixels(image, [](const Pixel& pixel) { return pixel == Pixel{51, 102, 204}; }), width * height);
        EXPECT_EQ(image.rgba.back(), 255);
    }
}

TEST_F(Raster, PlusXIsRightAndPlusYIsUp)
{
    AddMesh(packet, "Cube", Color::Red, {1, 0, 0});
    AddMesh(packet, "Cube", Color::Green, {0, 1, 0});
    const Image image = Capture();
    EXPECT_THAT(PixelAt(image, 48, 32), IsRed());
    EXPECT_THAT(PixelAt(image, 32, 16), IsGreen());
    EXPECT_EQ(CountDrawn(image), 2 * 16 * 16);
}

TEST_F(Raster, TheNearerSurfaceWinsInEitherOrder)
{
    AddMesh(packet, "Cube", Color::Red, {0, 0, -1});
    AddMesh(packet, "Quad", Color::Green);
    EXPECT_THAT(CaptureCenter(), IsRed());
    std::swap(packet.batches[0], packet.batches[1]);
    EXPECT_THAT(CaptureCenter(), IsRed());
}

TEST_F(Raster, DepthTellsApartACentimetreAtAKilometre)
{
    packet.viewProjection = Matrix4x4::Perspective(60, 1, 0.1f, 5000);
    AddMesh(packet, "Quad", Color::Green, {0, 0, 1000.01f}, {}, Vec3::One * 100);
    AddMesh(packet, "Quad", Color::Red, {0, 0, 1000}, {}, Vec3::One * 100);
    EXPECT_THAT(CaptureCenter(), IsRed());
}

TEST_F(Raster, EachBatchCullsTheSideThatItNames)
{
    struct Case
    {
        CullMode mode;
        bool counterClockwise;
        bool showsFacing;
        bool showsTurnedAway;
    };
    AddMesh(packet, "Quad", Color::Red, {-1, 0, 0});
    AddMesh(packet, "Quad", Color::Red, {1, 0, 0}, TurnedAway);
    for (const Case& expected : {Case{CullMode::Back, false, true, false}, Case{CullMode::Front, false, false, true},
                                 Case{CullMode::None, false, true, true}, Case{CullMode::Back, true, false, true}})
    {
        for (MeshBatch& batch : packet.batches)
        {
            batch.cullMode = expected.mode;
            batch.frontCounterClockwise = expected.counterClockwise;
        }
        const Image image = Capture();
        EXPECT_EQ(std::pair(PixelAt(image, 16, 32) != Black, PixelAt(image, 48, 32) != Black),
                  std::pair(expected.showsFacing, expected.showsTurnedAway));
    }
}

TEST_F(Raster, AWireframeDrawsEdgesOnlyAndLeavesTheNextBatchSolid)
{
    AddMesh(packet, "Quad", Color::Red, {}, {}, Vec3::One * 1.5f).fillMode = FillMode::Wireframe;
    const Image image = Capture();
    constexpr int Side = 48;
    EXPECT_THAT(CountDrawn(image), AllOf(Gt(4 * Side), Lt(12 * Side)));
    EXPECT_EQ(PixelAt(image, 20, 20), Black);
    EXPECT_THAT(PixelAt(image, 20, 43), IsRed());

    AddMesh(packet, "Quad", Color::Green, {0, 0, 1});
    EXPECT_THAT(PixelAt(Capture(), 20, 20), IsGreen());
}

TEST_F(Raster, AnEdgeThatHalvesAPixelGivesItHalfTheLight)
{
    AddMesh(packet, "Quad", Color::Red, {0.5f / 16, 0, 0});
    const Image image = Capture();
    const auto light = [&image](int x) { return std::pow(PixelAt(image, x, 32)[0] / 255.0, 2.2); };
    EXPECT_NEAR(light(48) / light(47), 0.5, 0.03);
}

TEST_F(Raster, TheInstanceBufferGrowsAndEveryInstanceKeepsItsOwnData)
{
    AddMesh(packet, "Quad", Color::Red);
    for (int frame = 0; frame < 2; ++frame)
        EXPECT_THAT(CaptureCenter(), IsRed());

    // One small quad for each pixel.
    constexpr int Side = 256;
    const auto isRed = [](int x, int y) { return (x * 7 + y * 13) % 5 == 0; };
    const auto metres = [](int pixel) { return (static_cast<float>(pixel) + 0.5f) * 4 / Side - 2; };
    packet.batches[0].firstInstance = 1;
    packet.batches[0].instanceCount = Side * Side;
    for (int y = 0; y < Side; ++y)
        for (int x = 0; x < Side; ++x)
            packet.instances.push_back({Matrix3x4::Compose({metres(x), -metres(y), 0}, {}, Vec3::One * (2.0f / Side)),
                                        isRed(x, y) ? Color::Red : Color::Green});

    const Image image = renderer.Capture(packet, Side, Side);
    for (int y = 0; y < Side; ++y)
        for (int x = 0; x < Side; ++x)
            ASSERT_THAT(PixelAt(image, x, y), isRed(x, y) ? IsRed() : IsGreen()) << x << ", " << y;
}

TEST_F(Raster, BatchesWithNoTrianglesOrNoInstancesDrawNothing)
{
    packet.batches.push_back({.mesh = std::make_shared<MeshData>()});
    EXPECT_EQ(CountDrawn(Capture()), 0);
    AddMesh(packet, "Cube", Color::Red).instanceCount = 0;
    AddMesh(packet, "Cube", Color::Red).mesh = std::make_shared<MeshData>();
    EXPECT_EQ(CountDrawn(Capture()), 0);
}

TEST_F(Raster, BadRequestsAreRefusedAndLeaveTheRendererWorking)
{
    const auto capturing = [this](int width, int height)
    { return [=, this] { renderer.Capture(packet, width, height); }; };
    EXPECT_THAT(capturing(0, 10), ThrowsErrorWith("cannot draw 0x10 pixels"));
    EXPECT_THAT(capturing(10, -1), ThrowsErrorWith("cannot draw 10x-1 pixels"));
    EXPECT_THAT(capturing(100000, 1), ThrowsErrorWith("choose a smaller size"));
    EXPECT_THAT(capturing(16384, 16384), ThrowsErrorWith("choose a smaller size"));
    EXPECT_THAT([this] { renderer.Present(packet, 10, 10); }, ThrowsErrorWith("without a window"));

    MeshBatch& batch = AddMesh(packet, "Cube", Color::Red);
    const MeshBatch good = batch;
    batch.firstInstance = UINT32_MAX;
    EXPECT_THAT(capturing(1, 1), ThrowsErrorWith("batch 0 of the frame needs 4294967296 instances, and there are 1"));
    batch = good;
    batch.mesh = nullptr;
    EXPECT_THAT(capturing(1, 1), ThrowsErrorWith("batch 0 of the frame has no mesh"));
    batch.mesh = std::make_shared<MeshData>(MeshData{std::vector<Vertex>(3), {0, 1, 3}});
    EXPECT_THAT(capturing(1, 1), ThrowsErrorWith("a mesh with 3 vertices uses the index 3"));

    batch = good;
    EXPECT_THAT(CaptureCenter(), IsRed());
}

} // namespace
} // namespace tenon::test

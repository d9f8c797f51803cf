#include "DriverSpy.h"
#include "RendererTest.h"

namespace tenon::test
{
namespace
{

class Uploads : public RendererTest
{
public:
    std::uint64_t MeasureUpload()
    {
        Capture();
        return renderer.GetStats().uploadedBytes;
    }

    static MeshInstance At(float x, const Color& color)
    {
        return {Matrix3x4::Compose({x, 0, 0}, {}, Vec3::One), color};
    }

    DriverSpy driver;
};

TEST_F(Uploads, AMeshAndATextureAreUploadedOnceAndDroppedWithTheirData)
{
    MeshDraw& draw = AddMesh(packet, "Sphere", Color::White);
    const auto shared = draw.mesh;
    Capture();
    const std::uint64_t steady = MeasureUpload();
    const std::pair before(driver.liveBufferCount, driver.liveImageCount);

    draw.mesh = std::make_shared<MeshData>(*shared);
    LastMaterial().baseColorTexture = Quarters();
    EXPECT_EQ(MeasureUpload(), steady + std::span(shared->vertices).size_bytes() +
                                   std::span(shared->indices).size_bytes() + 16 * 16 * 4);
    EXPECT_EQ(MeasureUpload(), steady);
    EXPECT_EQ(std::pair(driver.liveBufferCount - 1, driver.liveImageCount - 1), before);

    draw.mesh = shared;
    LastMaterial().baseColorTexture = nullptr;
    Capture();
    EXPECT_EQ(std::pair(driver.liveBufferCount, driver.liveImageCount), before);
}

TEST_F(Uploads, NewDataAtADeadOnesAddressIsUploadedAfresh)
{
    AddCard(Color::White);
    TextureData storage;
    for (const Color& color : {Color::Red, Color::Green})
    {
        storage = *Plain(color);
        LastMaterial().baseColorTexture = {&storage, [](const TextureData*) {}};
        EXPECT_THAT(CaptureCenter(), color == Color::Red ? IsRed() : IsGreen());
    }
}

TEST_F(Uploads, StaticInstancesAreUploadedOnlyWhenThePointerChanges)
{
    constexpr std::size_t StaticBytes = 10'000 * sizeof(MeshInstance);
    AddMesh(packet, "Cube", Color::Blue).instances.count = 2;
    packet.instanceIndices.push_back(FramePacket::StaticBit | 9'999);
    packet.staticInstances = std::make_shared<std::vector<MeshInstance>>(10'000, At(1, Color::Red));
    EXPECT_GT(MeasureUpload(), StaticBytes);
    EXPECT_LT(MeasureUpload(), StaticBytes / 10);

    // They outlast the growth of the others.
    packet.instances.resize(20'000);
    EXPECT_LT(MeasureUpload(), StaticBytes * 5 / 2);
    EXPECT_THAT(PixelAt(Capture(), 48, 32), IsRed());
    EXPECT_THAT(CaptureCenter(), IsBlue());

    packet.staticInstances = std::make_shared<std::vector<MeshInstance>>(10'000, At(1, Color::Green));
    EXPECT_THAT(PixelAt(Capture(), 48, 32), IsGreen());

    // And they come back after a frame without them.
    const FramePacket withStatics = packet;
    packet.staticInstances = nullptr;
    packet.instanceIndices[1] = 0;
    Capture();
    packet = withStatics;
    EXPECT_THAT(PixelAt(Capture(), 48, 32), IsGreen());
}

TEST_F(Uploads, InstancesMayFillMoreThan128MiB)
{
    constexpr std::uint32_t Count = 2'200'000;
    auto statics = std::make_shared<std::vector<MeshInstance>>(Count);
    statics->back() = At(1, Color::Red);
    packet.staticInstances = std::move(statics);
    AddMesh(packet, "Cube", Color::Blue).instances.count = 2;
    packet.instanceIndices.push_back(FramePacket::StaticBit | (Count - 1));
    const Image image = Capture();
    EXPECT_THAT(PixelAt(image, 48, 32), IsRed());
    EXPECT_THAT(CenterOf(image), IsBlue());
}

TEST_F(Uploads, ThousandsOfMeshesAndTexturesShareAFewAllocations)
{
    constexpr int Side = 48;
    const auto colorOf = [](int index) { return index % 5 == 0 ? Pixel{255, 0, 0} : Pixel{0, 255, 0}; };
    for (int index = 0; index < Side * Side; ++index)
    {
        const auto [row, column] = std::div(index, Side);
        MeshDraw& draw = AddCard(
            Color::White, Vec3{static_cast<float>(column) - 31.5f, 31.5f - static_cast<float>(row), 0} / 16, 1.0f / 16);
        draw.mesh = std::make_shared<MeshData>(*draw.mesh);
        LastMaterial().baseColorTexture = Plain(colorOf(index)[0] > 0 ? Color::Red : Color::Green);
    }
    const Image image = Capture();
    for (int index = 0; index < Side * Side; ++index)
        ASSERT_EQ(PixelAt(image, index % Side, index / Side), colorOf(index)) << index;
    EXPECT_LT(driver.allocationCount, 10);
}

TEST_F(Uploads, TheBuffersOfPastSizesAreDropped)
{
    int afterThree = 0;
    for (int frame = 0; frame < 20; ++frame)
    {
        LastView().viewport.width = Size - frame;
        Capture();
        afterThree = frame == 2 ? driver.liveImageCount : afterThree;
    }
    EXPECT_EQ(driver.liveImageCount, afterThree);
}

} // namespace
} // namespace tenon::test

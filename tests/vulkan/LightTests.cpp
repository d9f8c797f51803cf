#include "RendererTest.h"

namespace tenon::test
{
namespace
{

class LocalLights : public RendererTest
{
public:
    void SetUp() override
    {
        packet.lights.clear();
        AddMesh(packet, "Quad", Color::White, {}, {}, Vec3::One * 2);
    }
};

TEST_F(LocalLights, APointLightFallsWithTheSquareAndEndsAtItsRange)
{
    const auto lightAt = [this](float distance, float range)
    {
        SetLocalLights(packet, {{{0, 0, -distance}, range, Color::White, 0.8f}});
        return LinearRed(CaptureCenter());
    };
    for (const Quality quality : EveryQuality)
    {
        packet.quality = quality;
        EXPECT_NEAR(lightAt(1, 100), 0.8, 0.02);
        EXPECT_NEAR(lightAt(2, 100), 0.2, 0.01);
        EXPECT_THAT(lightAt(2, 2.3f), AllOf(Gt(0.01), Lt(0.1)));
        EXPECT_EQ(lightAt(2, 2), 0);
    }
}

TEST_F(LocalLights, ASpotIsFullInsideItsInnerConeAndGoneOutsideItsOuter)
{
    SetLocalLights(packet, {{{0, 0, -2}, 100, Color::White, 3}});
    const Image point = Capture();
    // On the wall, 8 and 24 pixels from the centre.
    packet.localLights[0].innerCosine = 0.97f;
    packet.localLights[0].outerCosine = 0.8f;
    const Image spot = Capture();
    EXPECT_EQ(PixelAt(spot, 38, 32), PixelAt(point, 38, 32));
    EXPECT_THAT(LinearRed(PixelAt(spot, 48, 32)) / LinearRed(PixelAt(point, 48, 32)), AllOf(Gt(0.3), Lt(0.7)));
    EXPECT_EQ(PixelAt(spot, 57, 32), Black);
}

TEST_F(LocalLights, AllOf256AddUp)
{
    SetLocalLights(packet, std::vector<LocalLight>(256, {{0, 0, -1}, 100, Color::Red, 0.5f / 255}));
    packet.localLights.back() = {{0, 0, -1}, 100, Color::Blue, 0.5f};
    EXPECT_THAT(CaptureCenter(), IsNearPixel({188, 0, 188}));
}

TEST_F(LocalLights, APixelTakesOnlyTheLightsOfItsCell)
{
    packet.localLights = {{{0, 0, -5}, 100, Color::Red, 25}, {{0, 0, -5}, 100, Color::Green, 25}};
    packet.cellLights = {7, 0};
    packet.lightCells.resize(5 + LightGrid::CellCount);
    View& view = LastView();
    view.localLights = {1, 1};
    view.firstLightCell = 5;
    // The wall is 10 m away: log2(10) * 3 + 2 is 11.97.
    view.lightGrid = {3, 2};
    const auto cell = [this](std::size_t slice, std::size_t row, std::size_t column) -> Range&
    { return packet.lightCells[5 + (slice * LightGrid::Rows + row) * LightGrid::Columns + column]; };
    cell(11, 0, 13) = cell(12, 4, 4) = cell(10, 6, 6) = {1, 1};

    const Image image = Capture();
    EXPECT_THAT(PixelAt(image, 52, 0), IsGreen());
    EXPECT_THAT(PixelAt(image, 55, 6), IsGreen());
    EXPECT_EQ(CountDrawn(image), 4 * 7);
}

} // namespace
} // namespace tenon::test

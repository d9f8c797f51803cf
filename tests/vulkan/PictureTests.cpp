#include "RendererTest.h"

namespace tenon::test
{
namespace
{

using Picture = RendererTest;

TEST_F(Picture, EveryBackgroundShadeIsExactWhateverTheView)
{
    LastView().toneMapping = ToneMapping::Filmic;
    LastView().exposure = 3;
    packet.fog.density = 1;
    for (int shade = 0; shade < 256; shade += 3)
    {
        const Pixel expected{shade, std::min(shade + 1, 255), std::min(shade + 2, 255)};
        const auto unit = [&](std::size_t channel) { return static_cast<float>(expected[channel]) / 255; };
        LastView().background = {unit(0), unit(1), unit(2), 0};
        const Image image = Capture();
        ASSERT_EQ(CenterOf(image), expected);
        ASSERT_EQ(image.rgba.back(), 255);
    }
}

TEST_F(Picture, ItCanHaveAnySize)
{
    LastView().background = {0.2f, 0.4f, 0.8f};
    LastView().bloomIntensity = 1;
    for (const auto& [width, height] : {std::pair{1, 1}, {33, 7}, {200, 301}})
    {
        LastView().viewport = {0, 0, width, height};
        const Image image = renderer.Capture(packet, width, height);
        ASSERT_EQ(std::pair(image.width, image.height), std::pair(width, height));
        EXPECT_EQ(CountPixels(image, testing::Matches(Pixel{51, 102, 204})), width * height);
    }
}

TEST_F(Picture, ExposureBringsBackLightAboveWhite)
{
    AddGlow(40);
    LastView().exposure = 0.01f;
    EXPECT_NEAR(LinearRed(CaptureCenter()), 0.4, 0.01);
}

TEST_F(Picture, NeutralTonesKeepColoursAndCompressHighlights)
{
    AddCard({0.2f, 0.4f, 0.8f}, {-1.5f, 0, 0}, 1);
    AddGlow(1, {}, 1);
    AddGlow(2, {1.5f, 0, 0}, 1);
    LastView().toneMapping = ToneMapping::Neutral;
    const Image image = Capture();
    EXPECT_THAT(PixelAt(image, 8, 32), IsNearPixel({51, 102, 204}, 1));
    EXPECT_THAT(CenterOf(image)[0], AllOf(Gt(235), Lt(248)));
    EXPECT_THAT(PixelAt(image, 56, 32)[0], AllOf(Gt(248), Lt(255)));
}

TEST_F(Picture, FilmicTonesHaveMoreContrast)
{
    AddGlow(0.02f, {-1.5f, 0, 0}, 1);
    AddGlow(0.3f, {}, 1);
    AddGlow(2, {1.5f, 0, 0}, 1);
    LastView().toneMapping = ToneMapping::Filmic;
    const Image image = Capture();
    EXPECT_LT(LinearRed(PixelAt(image, 8, 32)), 0.012);
    EXPECT_GT(LinearRed(CenterOf(image)), 0.32);
    EXPECT_THAT(PixelAt(image, 56, 32)[0], AllOf(Gt(230), Lt(250)));
}

TEST_F(Picture, BloomSpreadsOnlyTheLightAboveTheThreshold)
{
    AddGlow(3, {}, 0.5f);
    LastView().bloomIntensity = 0.5f;
    for (const bool multisample : {true, false})
    {
        LastView().multisample = multisample;
        LastView().bloomThreshold = 1;
        const Image image = Capture();
        for (int x = 36; x < 48; ++x)
        {
            EXPECT_GT(PixelAt(image, x, 32)[0], PixelAt(image, x + 1, 32)[0]) << x;
            EXPECT_THAT(PixelAt(image, 32, 63 - x), IsNearPixel(PixelAt(image, x, 32))) << x;
        }
        LastView().bloomThreshold = 3;
        EXPECT_EQ(CountDrawn(Capture()), 8 * 8);
    }
}

TEST_F(Picture, BloomAddsItsShareOfTheExcess)
{
    AddGlow(0.5f, {}, 4);
    LastView().bloomIntensity = 0.5f;
    LastView().bloomThreshold = 0.1f;
    EXPECT_NEAR(LinearRed(CaptureCenter()), 0.7, 0.02);
}

TEST_F(Picture, ABrightEdgeIsAsSmoothAsADimOneUnlessSamplesAreOff)
{
    AddGlow(100, {0.5f / 16, 0, 0});
    EXPECT_NEAR(LinearRed(PixelAt(Capture(), 48, 32)), 0.5, 0.02);
    packet.quality = Quality::Low;
    EXPECT_THAT(PixelAt(Capture(), 48, 32), testing::AnyOf(Black, White));
    packet.quality = Quality::High;
    LastView().multisample = false;
    EXPECT_THAT(PixelAt(Capture(), 48, 32), testing::AnyOf(Black, White));
}

} // namespace
} // namespace tenon::test

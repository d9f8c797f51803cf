#include "RendererTest.h"

namespace tenon::test
{
namespace
{

class Skies : public RendererTest
{
public:
    void SetUp() override { LastView().clearMode = ClearMode::Sky; }

    Image Look(const Vec3& direction, float degrees = 60)
    {
        LookFrom(LastView(), {}, direction, degrees, direction.x == 0 && direction.z == 0 ? Vec3::Forward : Vec3::Up);
        return Capture();
    }

    MeshDraw& AddMirrorBall()
    {
        MeshDraw& ball = AddMesh(packet, "Sphere", Color::White, {}, {}, Vec3::One * 4);
        LastMaterial().metallic = 1;
        LastMaterial().roughness = 0;
        return ball;
    }
};

class Fog : public RendererTest
{
public:
    void SetUp() override
    {
        packet.fog = {0.1f, 0, 0, 0, false, Color::Blue};
        AddCard(Color::Red, {}, 4);
    }
};

TEST_F(Skies, ByDayItHasItsThreeColours)
{
    packet.lights.clear();
    packet.sky.zenithColor = {0.2f, 0.4f, 0.8f};
    packet.sky.horizonColor = {0.8f, 0.6f, 0.4f};
    packet.sky.groundColor = {0.2f, 0.6f, 0.2f};
    EXPECT_THAT(CenterOf(Look(Vec3::Up)), IsNearPixel({51, 102, 204}));
    EXPECT_THAT(CenterOf(Look(Vec3::Right, 1)), IsNearPixel({204, 153, 102}));
    EXPECT_THAT(CenterOf(Look(Vec3::Down)), IsNearPixel({51, 153, 51}));
    packet.sky.intensity = 0.5f;
    EXPECT_NEAR(LinearRed(CenterOf(Look(Vec3::Right, 1))), 0.3, 0.01);
}

TEST_F(Skies, TheSunIsADiscOfItsSizeOppositeTheLight)
{
    const Vec3 toSun = Vec3{1, 1, 2}.Normalized();
    packet.lights[0].direction = -toSun;
    packet.sky.sunSize = 10;
    LastView().exposure = 0.25f;
    const Image image = Look(toSun, 20);
    EXPECT_EQ(CenterOf(image), White);
    EXPECT_NEAR(CountPixels(image, testing::Matches(White)), 3.14 * 16 * 16, 200);
}

TEST_F(Skies, ItReddensAtSunsetAndIsDarkAtNight)
{
    const Vec3 nearTheSun{0.3f, 0.05f, -1};
    packet.lights[0].direction = Vec3{0, -1, 1}.Normalized();
    EXPECT_GT(CenterOf(Look(nearTheSun))[2], CenterOf(Look(nearTheSun))[0] + 20);
    packet.lights[0].direction = Vec3::Forward;
    EXPECT_THAT(CenterOf(Look(nearTheSun)), IsRed());
    packet.lights[0].direction = Vec3{0, 1, 1}.Normalized();
    EXPECT_THAT(CenterOf(Look(nearTheSun)), Each(Lt(40)));
}

TEST_F(Skies, CloudsCoverAboutTheirShare)
{
    packet.lights.clear();
    packet.sky.zenithColor = packet.sky.horizonColor = Color::Blue;
    for (const Quality quality : {Quality::Low, Quality::High})
    {
        for (const float share : {0.0f, 0.35f, 0.7f, 1.0f})
        {
            packet.quality = quality;
            packet.sky.clouds = share;
            const int cloudy = CountPixels(Look(Vec3::Up, 130), [](const Pixel& pixel) { return pixel[0] > 140; });
            EXPECT_NEAR(cloudy / 4096.0, share, 0.15);
        }
    }
}

TEST_F(Skies, ItComesAfterTheOpaqueDrawsAndBeforeTheLateOnes)
{
    LightBySkyAlone(Plain(Color::Blue));
    AddCard(Color::Green, {-1, 0, 0});
    BeginLateDraws(packet);
    AddCard({1, 0, 0, 0.5f}, {1, 0, 0});
    LastMaterial().blend = BlendMode::Transparent;
    const Image image = Capture();
    EXPECT_EQ(PixelAt(image, 16, 32), (Pixel{0, 255, 0}));
    EXPECT_THAT(PixelAt(image, 48, 32), IsNearPixel({188, 0, 188}));
}

TEST_F(Skies, APanoramaIsCentredOnForwardAndTurnsWithItsRotation)
{
    LightBySkyAlone(Quarters(32));
    const Image ahead = Look(Vec3::Forward);
    EXPECT_THAT(PixelAt(ahead, 16, 16), IsRed());
    EXPECT_THAT(PixelAt(ahead, 48, 16), IsGreen());
    EXPECT_THAT(PixelAt(ahead, 16, 48), IsBlue());
    EXPECT_EQ(CenterOf(Look(Vec3::Up))[2], 0);
    packet.sky.rotation = 90;
    EXPECT_THAT(PixelAt(Look(Vec3::Right), 16, 16), IsNearPixel({255, 0, 0}));
    EXPECT_THAT(PixelAt(Look(Vec3::Right), 48, 16), IsNearPixel({0, 255, 0}));
}

TEST_F(Skies, AHalfFloatPanoramaKeepsLightAboveWhite)
{
    // 4, 1, 0 and 1.
    const auto bytes =
        std::bit_cast<std::array<std::uint8_t, 8>>(std::array<std::uint16_t, 4>{0x4400, 0x3c00, 0, 0x3c00});
    LightBySkyAlone(std::make_shared<TextureData>(
        TextureData{1, 1, TexelFormat::Rgba16F, false, false, {bytes.begin(), bytes.end()}}));
    AddMesh(packet, "Quad", Color::White);
    LastView().exposure = 0.125f;
    EXPECT_EQ(CountPixels(Capture(), testing::Matches(IsNearPixel({188, 99, 0}))), Size * Size);
}

TEST_F(Skies, ACubeShowsEachFaceOnItsSide)
{
    LightBySkyAlone(ColoredCube());
    EXPECT_THAT(CenterOf(Look(Vec3::Right)), IsRed());
    EXPECT_THAT(CenterOf(Look(Vec3::Left)), IsGreen());
    EXPECT_THAT(CenterOf(Look(Vec3::Up)), IsBlue());
    EXPECT_EQ(CenterOf(Look(Vec3::Forward)), White);
}

TEST_F(Skies, AWhiteSurfaceVanishesInAnEvenSky)
{
    LightBySkyAlone(Plain({0.6f, 0.6f, 0.6f}));
    AddMirrorBall();
    for (const Quality quality : {Quality::Low, Quality::High})
    {
        for (const auto& [metallic, roughness] : {std::pair{0.0f, 1.0f}, {0, 0.5f}, {0, 0.1f}, {1, 0.1f}, {1, 1}})
        {
            packet.quality = quality;
            LastMaterial().metallic = metallic;
            LastMaterial().roughness = roughness;
            EXPECT_EQ(CountPixels(Capture(), testing::Matches(IsNearPixel({153, 153, 153}))), Size * Size);
        }
    }
}

TEST_F(Skies, AMattSurfaceTakesTheColourOfTheSideThatItFaces)
{
    LightBySkyAlone(ColoredCube());
    AddMesh(packet, "Sphere", Color::White, {}, {}, Vec3::One * 4);
    for (const Quality quality : EveryQuality)
    {
        packet.quality = quality;
        const Image image = Capture();
        EXPECT_THAT(PixelAt(image, 58, 32), IsRed());
        EXPECT_THAT(PixelAt(image, 5, 32), IsGreen());
        EXPECT_THAT(PixelAt(image, 32, 5), IsBlue());
    }
    packet.sky.ambientIntensity = 0;
    EXPECT_THAT(PixelAt(Capture(), 58, 32), Each(Lt(50)));
}

TEST_F(Skies, AMirrorReflectsItAndRoughnessBlursThat)
{
    LightBySkyAlone(ColoredCube());
    AddMirrorBall();
    for (const Quality quality : EveryQuality)
    {
        packet.quality = quality;
        LastMaterial().roughness = 0;
        const Image mirror = Capture();
        EXPECT_THAT(PixelAt(mirror, 54, 32), IsNearPixel({255, 0, 0}));
        EXPECT_THAT(PixelAt(mirror, 32, 9), IsNearPixel({0, 0, 255}));
        EXPECT_THAT(PixelAt(mirror, 40, 32), IsNearPixel(Black));
        LastMaterial().roughness = 0.6f;
        EXPECT_THAT(PixelAt(Capture(), 40, 32)[0], AllOf(Gt(90), Lt(200)));
    }
    packet.sky.reflectionIntensity = 0;
    EXPECT_EQ(PixelAt(Capture(), 54, 32), Black);
}

TEST_F(Skies, ItsLightIsWorkedOutOnlyWhenItChanges)
{
    const auto relights = [this]
    {
        Capture();
        return renderer.GetStats().relitSky;
    };
    packet.sky.ambientIntensity = 1;
    packet.lights[0] = {Vec3::Down, Color::White, 0};
    AddMesh(packet, "Quad", Color::White);
    const Pixel noon = CaptureCenter();
    packet.time = 5;
    EXPECT_FALSE(relights());
    packet.lights[0].direction = Vec3::Up;
    EXPECT_TRUE(relights());
    EXPECT_LT(CaptureCenter()[0], noon[0] / 3);

    packet.sky.texture = Plain(Color::Red);
    EXPECT_TRUE(relights());
    packet.lights[0].direction = Vec3::Down;
    EXPECT_FALSE(relights());
    packet.sky.texture = Plain(Color::Green);
    EXPECT_THAT(CaptureCenter(), IsGreen());
}

TEST_F(Fog, ItFollowsTheExponentFromItsStart)
{
    for (const Quality quality : EveryQuality)
    {
        packet.quality = quality;
        packet.fog.start = 0;
        EXPECT_NEAR(LinearRed(CaptureCenter()), std::exp(-1), 0.01);
        EXPECT_NEAR(LinearRed({CaptureCenter()[2]}), 1 - std::exp(-1), 0.01);
        packet.fog.start = 5;
        EXPECT_NEAR(LinearRed(CaptureCenter()), std::exp(-0.5), 0.01);
    }
}

TEST_F(Fog, ItThinsWithHeight)
{
    packet.fog.heightFalloff = 1;
    packet.fog.baseHeight = -1;
    EXPECT_NEAR(LinearRed(CaptureCenter()), std::exp(-std::exp(-1)), 0.01);
    // From 5 m up, along a path that falls by half its length.
    LookFrom(LastView(), {0, 5, -8.66f}, {}, 10);
    EXPECT_NEAR(LinearRed(CaptureCenter()), std::exp(-0.2 * (std::exp(-1) - std::exp(-6))), 0.01);
}

TEST_F(Fog, ItCanTakeTheColourOfTheSkyAndHidesTheHorizon)
{
    LightBySkyAlone(Plain(Color::Green));
    LastView().clearMode = ClearMode::Sky;
    LookFrom(LastView(), {0, 0, -500}, {}, 120);
    packet.fog.density = 0.02f;
    const Image ownColor = Capture();
    EXPECT_THAT(PixelAt(ownColor, 8, 31), IsBlue());
    EXPECT_THAT(PixelAt(ownColor, 32, 0), IsGreen());

    packet.fog.matchesSky = true;
    LookFrom(LastView(), {0, 0, -500}, {}, 0.1f);
    for (const Quality quality : EveryQuality)
    {
        packet.quality = quality;
        EXPECT_THAT(CaptureCenter(), IsNearPixel({0, 255, 0}));
    }
}

TEST_F(Fog, AnAdditiveSurfaceOnlyFades)
{
    LastMaterial().blend = BlendMode::Additive;
    EXPECT_THAT(CaptureCenter(), IsNearPixel({163, 0, 0}));
}

} // namespace
} // namespace tenon::test

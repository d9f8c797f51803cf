#include "RendererTest.h"

namespace tenon::test
{
namespace
{

/// A wall fills the view. The light comes from the left at 45 degrees, so what is a metre before the wall casts its
/// shadow 16 pixels to the right.
class Shadows : public RendererTest
{
public:
    void SetUp() override
    {
        packet.lights[0].direction = Vec3{1, 0, 1}.Normalized();
        AddMesh(packet, "Quad", Color::White, {}, {}, Vec3::One * 2);
    }

    MeshDraw& AddCaster() { return AddCard(Color::White, {-1, 0, -1}, 1); }

    /// As a share of the light on the open wall.
    static double LightAt(const Image& image, int x, int y = 32)
    {
        return LinearRed(PixelAt(image, x, y)) / LinearRed(PixelAt(image, 32, 2));
    }
};

TEST_F(Shadows, ACasterDarkensTheKnownSpotAtEveryQuality)
{
    // Fine enough that the widest filter ends within two pixels of an edge.
    packet.shadowMapSize = 512;
    AddCard(Color::White, {-1, 0.5f, -1}, 1);
    AddCascade(packet, {}, 4);
    for (const Quality quality : EveryQuality)
    {
        packet.quality = quality;
        const Image image = Capture();
        for (const auto& [x, y, light] : {std::tuple{26, 18, 0}, {37, 29, 0}, {42, 24, 1}, {32, 34, 1}, {32, 13, 1}})
            EXPECT_NEAR(LightAt(image, x, y), light, 0.02) << x << ", " << y;
        EXPECT_EQ(renderer.GetStats().drawCalls, 4U);
    }
}

TEST_F(Shadows, TheyTakeAShareOfTheFirstLightFromDrawsThatReceiveThem)
{
    AddCaster();
    AddCascade(packet, {}, 4);
    packet.shadowStrength = 0.75f;
    EXPECT_NEAR(LightAt(Capture(), 32), 0.25, 0.02);
    packet.lights[0].intensity = 0.5f;
    packet.lights.push_back(packet.lights[0]);
    EXPECT_NEAR(LightAt(Capture(), 32), 0.625, 0.02);
    std::get<MeshDraw>(packet.draws[0]).receivesShadows = false;
    EXPECT_NEAR(LightAt(Capture(), 32), 1, 0.02);
}

TEST_F(Shadows, ASurfaceDoesNotShadowItselfAtAnySlant)
{
    for (const Quality quality : EveryQuality)
    {
        for (const float slope : {0.0f, 0.3f, 1.0f, 3.0f, 8.0f})
        {
            packet.quality = quality;
            packet.lights[0] = {Vec3{slope, slope * 0.6f, 1}.Normalized(), Color::White, 0.5f + slope / 2};
            LastView().cascadeCount = 0;
            const Pixel open = CaptureCenter();
            AddCascade(packet, {}, 4);
            EXPECT_EQ(CountPixels(Capture(), testing::Matches(IsNearPixel(open))), Size * Size) << slope;
        }
    }
}

TEST_F(Shadows, AShadowTouchesItsCaster)
{
    AddMesh(packet, "Cube", Color::White, {0, 0, -0.5f});
    AddCascade(packet, {}, 4);
    for (const Quality quality : EveryQuality)
    {
        packet.quality = quality;
        EXPECT_NEAR(LightAt(Capture(), 40), 0, 0.02);
    }
}

TEST_F(Shadows, ABetterQualityHasASofterEdge)
{
    packet.shadowMapSize = 64;
    AddCaster();
    AddCascade(packet, {}, 4);
    int widthBefore = 0;
    for (const Quality quality : EveryQuality)
    {
        packet.quality = quality;
        const Image image = Capture();
        int width = 0;
        for (int y = 8; y < 56; ++y)
            width += std::abs(LightAt(image, 32, y) - 0.5) < 0.49;
        EXPECT_GT(width, std::exchange(widthBefore, width));
    }
}

TEST_F(Shadows, ACutoutCastsItsHoles)
{
    AddCaster();
    LastMaterial().blend = BlendMode::Cutout;
    LastMaterial().baseColorTexture = Paint(1, 16, [](int, int y) { return Color(1, 1, 1, y < 8 ? 1.0f : 0.0f); });
    AddCascade(packet, {}, 4);
    const Image image = Capture();
    EXPECT_NEAR(LightAt(image, 32, 28), 0, 0.02);
    EXPECT_NEAR(LightAt(image, 32, 36), 1, 0.02);
}

TEST_F(Shadows, ACasterNearerTheLightThanTheMapStillCasts)
{
    AddCard(Color::White, {-50, 0, -50}, 1);
    AddCascade(packet, {}, 4);
    EXPECT_NEAR(LightAt(Capture(), 32), 0, 0.02);
}

TEST_F(Shadows, ACascadeBlendsIntoTheNextAndTheLastIntoFullLight)
{
    // Only the last has the caster, which covers the wall.
    const Vec3 center{-10, 0, 0};
    for (const float radius : {1.0f, 2.0f, 10.0f})
        AddCascade(packet, center, radius);
    const double open = LinearRed(CaptureCenter());
    AddCard(Color::White, {-20, 0, -20}, 8);
    AddCascade(packet, center, 11.5f);

    const Image image = Capture();
    for (const auto& [x, light] : {std::pair{8, 1.0}, {23, 0.53}, {34, 0.0}, {46, 0.48}, {60, 1.0}})
        EXPECT_NEAR(LinearRed(PixelAt(image, x, 32)) / open, light, 0.03) << x;
}

} // namespace
} // namespace tenon::test

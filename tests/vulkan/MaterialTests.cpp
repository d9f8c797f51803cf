#include "RendererTest.h"

namespace tenon::test
{
namespace
{

using Materials = RendererTest;

SharedTexture Stripes(int side, int width)
{
    return Paint(side, side, [width](int x, int) { return x / width % 2 == 0 ? Color::White : Color::Black; });
}

TEST_F(Materials, AnUnlitTextureShowsItsOwnColoursTheRightWayUp)
{
    packet.lights.clear();
    AddCard(Color::White);
    LastMaterial().baseColorTexture = Quarters();
    const Image image = Capture();
    EXPECT_EQ(PixelAt(image, 24, 24), (Pixel{255, 0, 0}));
    EXPECT_EQ(PixelAt(image, 40, 24), (Pixel{0, 255, 0}));
    EXPECT_EQ(PixelAt(image, 24, 40), (Pixel{0, 0, 255}));
    LastMaterial().baseColorTexture = Plain({0.2f, 0.4f, 0.8f});
    EXPECT_THAT(CaptureCenter(), IsNearPixel({51, 102, 204}, 1));
}

TEST_F(Materials, TheColoursOfMaterialInstanceAndVertexMultiply)
{
    MeshDraw& draw = AddCard({0.5f, 1, 1});
    LastMaterial().baseColor = {1, 0.5f, 1};
    auto painted = std::make_shared<MeshData>(*draw.mesh);
    for (Vertex& vertex : painted->vertices)
        vertex.color = PackedColor::From({1, 1, 0.5f});
    draw.mesh = painted;
    EXPECT_THAT(CaptureCenter(), IsNearPixel({128, 128, 128}));
}

TEST_F(Materials, MipmapsAverageLightNotBytes)
{
    AddCard(Color::White);
    LastMaterial().baseColorTexture = Stripes(512, 1);
    LastMaterial().tiling = {1.37f, 1};
    const Image image = Capture();
    for (int x = 20; x < 44; ++x)
        EXPECT_THAT(PixelAt(image, x, 32), IsNearPixel({188, 188, 188}, 3));
}

TEST_F(Materials, AnisotropyKeepsASlantedTextureSharp)
{
    AddMesh(packet, "Quad", Color::White, {}, {82, 0, 0}, {2, 2, 1});
    LastMaterial().unlit = true;
    LastMaterial().baseColorTexture = Stripes(128, 8);
    const auto contrast = [this](Quality quality)
    {
        packet.quality = quality;
        const Image image = Capture();
        return PixelAt(image, 33, 32)[0] - PixelAt(image, 37, 32)[0];
    };
    EXPECT_GT(contrast(Quality::High), 180);
    EXPECT_LT(contrast(Quality::Low), 30);
}

TEST_F(Materials, TilingAndOffsetReachEachWrapMode)
{
    AddCard(Color::White, {}, 4);
    LastMaterial().baseColorTexture = Quarters();
    LastMaterial().tiling = {2, 0};
    LastMaterial().offset = {0, 0.25f};
    const auto beyondTheEdge = [this](TextureWrap wrap)
    {
        LastMaterial().wrap = wrap;
        const Image image = Capture();
        return std::pair(PixelAt(image, 40, 60), PixelAt(image, 56, 60));
    };
    EXPECT_THAT(beyondTheEdge(TextureWrap::Repeat), testing::Pair(IsRed(), IsGreen()));
    EXPECT_THAT(beyondTheEdge(TextureWrap::Clamp), testing::Pair(IsGreen(), IsGreen()));
    EXPECT_THAT(beyondTheEdge(TextureWrap::Mirror), testing::Pair(IsGreen(), IsRed()));
}

TEST_F(Materials, TheNearestFilterKeepsTexelsSquare)
{
    AddCard(Color::White, {}, 4);
    LastMaterial().baseColorTexture = Stripes(2, 1);
    EXPECT_THAT(PixelAt(Capture(), 30, 32)[0], AllOf(Gt(150), Lt(220)));
    LastMaterial().filter = TextureFilter::Nearest;
    EXPECT_EQ(PixelAt(Capture(), 30, 32), White);
}

TEST_F(Materials, ANormalMapsRedIsRightAndItsGreenIsUp)
{
    MeshDraw& draw = AddMesh(packet, "Quad", Color::White);
    const auto lightFrom = [this](const Vec3& side)
    {
        packet.lights[0].direction = (Vec3::Forward - side).Normalized();
        return LinearRed(CaptureCenter());
    };
    // Tilted by 45 degrees.
    LastMaterial().normalTexture = Plain({0.5f, 0.854f, 0.854f});
    EXPECT_NEAR(lightFrom(Vec3::Up), 1, 0.03);
    EXPECT_NEAR(lightFrom(Vec3::Down), 0, 0.03);
    LastMaterial().normalTexture = Plain({0.854f, 0.5f, 0.854f});
    EXPECT_NEAR(lightFrom(Vec3::Right), 1, 0.03);

    packet.instances[0].world = Matrix3x4::Compose({}, {}, {-1, 1, 1});
    draw.frontCounterClockwise = true;
    EXPECT_NEAR(lightFrom(Vec3::Left), 1, 0.03);
    LastMaterial().normalTexture = Plain({0.5f, 0.854f, 0.854f});
    EXPECT_NEAR(lightFrom(Vec3::Up), 1, 0.03);
    LastMaterial().normalStrength = 0;
    EXPECT_NEAR(lightFrom(Vec3::Up), 0.71, 0.03);
}

TEST_F(Materials, GreenScalesRoughnessAndBlueMetallicAsLinearNumbers)
{
    AddMesh(packet, "Sphere", {0.8f, 0.4f, 0.2f}, {}, {}, Vec3::One * 4);
    LastMaterial().roughness = 0.4f;
    LastMaterial().metallic = 0.8f;
    const Image expected = Capture();
    LastMaterial().roughness = LastMaterial().metallic = 1;
    LastMaterial().metallicRoughnessTexture = Plain({0, 0.4f, 0.8f});
    const Image textured = Capture();
    for (const int x : {32, 40, 56})
        EXPECT_THAT(PixelAt(textured, x, 32), IsNearPixel(PixelAt(expected, x, 32)));
}

TEST_F(Materials, OneTextureCanBeAColourAndAnOcclusionThatDimsOnlyTheSky)
{
    AddMesh(packet, "Quad", Color::White);
    LastMaterial().baseColorTexture = LastMaterial().occlusionTexture = Plain(Color::Gray);
    EXPECT_NEAR(LinearRed(CaptureCenter()), 0.216, 0.02);
    LightBySkyAlone(Plain(Color::White));
    EXPECT_NEAR(LinearRed(CaptureCenter()), 0.216 / 2, 0.015);
}

TEST_F(Materials, EmissionNeedsNoLight)
{
    packet.lights.clear();
    AddMesh(packet, "Quad", Color::White);
    LastMaterial().emissiveColor = Color::Yellow;
    LastMaterial().emissiveIntensity = 0.5f;
    LastMaterial().emissiveTexture = Quarters();
    const Image image = Capture();
    EXPECT_THAT(PixelAt(image, 40, 40), IsNearPixel({188, 188, 0}));
    EXPECT_EQ(PixelAt(image, 24, 40), Black);
}

TEST_F(Materials, ACutoutIsSolidOrAbsentAndHidesOnlyWhereItIsSolid)
{
    LastView().background = Color::Blue;
    AddCard(Color::Red);
    LastMaterial().blend = BlendMode::Cutout;
    LastMaterial().alphaCutoff = 0.3f;
    LastMaterial().baseColorTexture = Paint(32, 1, [](int x, int) { return Color(1, 1, 1, x < 16 ? 0.35f : 0.25f); });
    AddCard(Color::Green, {0, 1, 1});
    for (const Quality quality : {Quality::Low, Quality::High})
    {
        packet.quality = quality;
        const Image image = Capture();
        EXPECT_EQ(PixelAt(image, 24, 24), (Pixel{255, 0, 0}));
        EXPECT_EQ(PixelAt(image, 40, 24), (Pixel{0, 255, 0}));
        EXPECT_EQ(PixelAt(image, 40, 40), (Pixel{0, 0, 255}));
    }
}

TEST_F(Materials, WithSeveralSamplesACutoutHasASmoothEdge)
{
    LastView().background = Color::Blue;
    AddCard(Color::Red, {}, 4);
    LastMaterial().blend = BlendMode::Cutout;
    LastMaterial().wrap = TextureWrap::Clamp;
    LastMaterial().baseColorTexture =
        Paint(8, 8, [](int x, int y) { return Color(1, 1, 1, static_cast<float>(7 * x + 2 * y) / 63); });
    const auto countMixed = [this]
    {
        const auto isMixed = [](const Pixel& pixel) { return pixel[0] > 0 && pixel[2] > 0; };
        const auto isWhole = [](const Pixel& pixel)
        { return std::abs(LinearRed(pixel) + LinearRed({pixel[2]}) - 1) < 0.02; };
        const Image image = Capture();
        EXPECT_EQ(CountPixels(image, isWhole), Size * Size);
        return CountPixels(image, isMixed);
    };
    EXPECT_GT(countMixed(), 30);
    LastView().multisample = false;
    EXPECT_EQ(countMixed(), 0);
}

TEST_F(Materials, TransparentMixesAndAdditiveAddsAndNeitherWritesDepth)
{
    LastView().background = Color::Blue;
    AddCard(Color::Green, {-1, 0, 1});
    AddCard({1, 0, 0, 0.5f}, {}, 3);
    MaterialData& material = LastMaterial();
    AddCard(Color::White, {0, 1.5f, 0.5f}, 1);

    material.blend = BlendMode::Transparent;
    const Image mixed = Capture();
    EXPECT_THAT(PixelAt(mixed, 24, 32), IsNearPixel({188, 188, 0}));
    EXPECT_THAT(PixelAt(mixed, 40, 32), IsNearPixel({188, 0, 188}));
    EXPECT_EQ(PixelAt(mixed, 32, 12), White);

    material.blend = BlendMode::Additive;
    const Image added = Capture();
    EXPECT_THAT(PixelAt(added, 24, 32), IsNearPixel({188, 255, 0}));
    EXPECT_THAT(PixelAt(added, 40, 32), IsNearPixel({188, 0, 255}));
    EXPECT_EQ(PixelAt(added, 32, 12), White);
}

} // namespace
} // namespace tenon::test

#include "RendererTest.h"

#include <set>

namespace tenon::test
{
namespace
{

class Shading : public RendererTest
{
public:
    /// The picture of one grey mesh under a light from the upper right, with both its sides drawn.
    Image CaptureAlone(std::string_view mesh, const Vec3& degrees, const Vec3& scale)
    {
        packet = MakeFrontView();
        packet.lights[0].direction = Vec3{-2, -1, 1}.Normalized();
        AddMesh(packet, mesh, Color::Gray, {}, degrees, scale).cullMode = CullMode::None;
        return Capture();
    }

    MeshDraw& LastMesh() { return std::get<MeshDraw>(packet.draws.back()); }
};

TEST_F(Shading, TheSideThatALightReachesIsBrighter)
{
    AddMesh(packet, "Sphere", Color::White, {}, {}, Vec3::One * 4);
    for (const Vec3& direction : {Vec3::Left, Vec3::Right, Vec3::Down, Vec3::Up})
    {
        packet.lights[0].direction = direction;
        const Image image = Capture();
        const int x = static_cast<int>(direction.x) * 20;
        const int y = static_cast<int>(direction.y) * -20;
        EXPECT_GT(PixelAt(image, 32 - x, 32 - y)[0], PixelAt(image, 32 + x, 32 + y)[0] + 50) << ToString(direction);
    }
}

TEST_F(Shading, FourLightsAddUpInLinearSpaceAndAFifthIsIgnored)
{
    AddMesh(packet, "Quad", Color::White);
    packet.lights.clear();
    std::vector<double> brightness;
    for (int count = 0; count <= 5; ++count)
    {
        brightness.push_back(LinearRed(CaptureCenter()));
        packet.lights.push_back({Vec3::Forward, Color::White, 0.1f});
    }
    const double step = brightness[1] - brightness[0];
    EXPECT_GT(step, 0.05);
    for (std::size_t count = 2; count <= 4; ++count)
        EXPECT_NEAR(brightness[count] - brightness[count - 1], step, 0.01);
    EXPECT_EQ(brightness[5], brightness[4]);
}

TEST_F(Shading, AWhiteMattSurfaceThatFacesAFullLightIsWhite)
{
    AddMesh(packet, "Quad", Color::White);
    for (const Quality quality : EveryQuality)
    {
        packet.quality = quality;
        packet.lights[0].intensity = 1;
        EXPECT_EQ(CaptureCenter(), White);
        packet.lights[0].intensity = 0.5f;
        EXPECT_NEAR(LinearRed(CaptureCenter()), 0.5, 0.015);
    }
}

TEST_F(Shading, SurfaceAndLightColoursAreDecodedFromSrgb)
{
    constexpr double LinearGray = 0.214;
    AddMesh(packet, "Quad", Color::Gray);
    EXPECT_NEAR(LinearRed(CaptureCenter()), LinearGray, 0.015);
    packet.instances[0].color = Color::White;
    packet.lights[0].color = Color::Gray;
    EXPECT_NEAR(LinearRed(CaptureCenter()), LinearGray, 0.015);
}

TEST_F(Shading, ASmootherSurfaceHasASmallerAndBrighterHighlight)
{
    AddMesh(packet, "Sphere", Color::Black, {}, {}, Vec3::One * 4);
    LastMaterial().roughness = 0.6f;
    const Image rough = Capture();
    LastMaterial().roughness = 0.3f;
    const Image smooth = Capture();
    EXPECT_GT(CenterOf(smooth)[0], CenterOf(rough)[0] + 100);
    EXPECT_LT(PixelAt(smooth, 44, 32)[0], PixelAt(rough, 44, 32)[0] - 10);
}

TEST_F(Shading, AMetalTintsItsHighlightAndHasNoMattColour)
{
    AddMesh(packet, "Sphere", Color::Red, {}, {}, Vec3::One * 4);
    LastMaterial().roughness = 0.3f;
    const Image paint = Capture();
    LastMaterial().metallic = 1;
    const Image metal = Capture();
    EXPECT_GT(CenterOf(paint)[1], 150);
    EXPECT_THAT(CenterOf(metal), IsNearPixel({255, 0, 0}));
    EXPECT_GT(PixelAt(paint, 56, 32)[0], 180);
    EXPECT_LT(PixelAt(metal, 56, 32)[0], 40);
}

TEST_F(Shading, NormalsStaySquareToAStretchedSurface)
{
    // Stretching a quad that is turned by 45 degrees to thrice its width leaves it turned by atan(1/3).
    const Pixel expected = CenterOf(CaptureAlone("Quad", {0, std::atan(1 / 3.0f) * Mathf::Rad2Deg, 0}, Vec3::One));
    auto turned = std::make_shared<MeshData>(*LastMesh().mesh);
    for (Vertex& vertex : turned->vertices)
        vertex = {Quat::Euler(0, 45, 0) * vertex.position,
                  Quat::Euler(0, 45, 0) * vertex.normal,
                  vertex.uv,
                  vertex.tangent,
                  {}};
    LastMesh().mesh = turned;
    packet.instances[0].world = Matrix3x4::Compose({}, {}, {3, 1, 1});
    EXPECT_THAT(CaptureCenter(), IsNearPixel(expected));
}

TEST_F(Shading, AMirroredSphereLooksLikeAPlainOne)
{
    const Image plain = CaptureAlone("Sphere", {}, {4, 4, 4});
    for (const Vec3& scale : {Vec3{-4, 4, 4}, Vec3{4, 4, -4}, Vec3{-4, -4, 4}, Vec3{-4, -4, -4}})
    {
        CaptureAlone("Sphere", {}, scale);
        LastMesh().cullMode = CullMode::Back;
        const Image mirrored = Capture();
        for (const int x : {12, 32, 52})
            EXPECT_THAT(PixelAt(mirrored, x, 24), IsNearPixel(PixelAt(plain, x, 24))) << ToString(scale);
    }
}

TEST_F(Shading, TheSideInViewIsLitWhicheverCountsAsTheFront)
{
    const Pixel front = CenterOf(CaptureAlone("Quad", {}, Vec3::One));
    EXPECT_THAT(CenterOf(CaptureAlone("Quad", {}, {1, 1, 0})), IsNearPixel(front));
    EXPECT_THAT(CenterOf(CaptureAlone("Quad", {0, 180, 0}, Vec3::One)), IsNearPixel(front));
    LastMesh().frontCounterClockwise = true;
    EXPECT_THAT(CaptureCenter(), IsNearPixel(front));
}

TEST_F(Shading, APlaceholderHasTwoSquaresToATextureRepeat)
{
    AddMesh(packet, "Quad", Color::White);
    const Pixel plain = CaptureCenter();
    LastMaterial().placeholder = true;
    const Image image = Capture();
    EXPECT_EQ(PixelAt(image, 24, 24), plain);
    EXPECT_EQ(PixelAt(image, 40, 40), plain);
    EXPECT_EQ(PixelAt(image, 24, 40), PixelAt(image, 40, 24));
    EXPECT_LT(PixelAt(image, 40, 24)[0], plain[0] - 10);
}

TEST_F(Shading, AChequerFinerThanThePixelsFadesToOneShade)
{
    AddMesh(packet, "Grid", Color::White, {-2.3f, -2.3f, 0}, {-90, 0, 0}, Vec3::One * 0.047f);
    LastMaterial().placeholder = true;
    const Image image = Capture();
    std::set<Pixel> shades;
    for (int x = 0; x < Size; ++x)
        shades.insert(PixelAt(image, x, x / 2));
    EXPECT_THAT(shades, testing::ElementsAre(testing::Ne(Black)));
}

} // namespace
} // namespace tenon::test

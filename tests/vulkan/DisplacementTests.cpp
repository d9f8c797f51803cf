#include "RendererTest.h"

namespace tenon::test
{
namespace
{

class Displacement : public RendererTest
{
public:
    void AddDisplaced(std::string_view mesh, const SharedTexture& heights, const Vec3& degrees = {}, float scale = 1)
    {
        AddMesh(packet, mesh, Color::White, {}, degrees, Vec3::One * scale).style = MeshStyle::Tessellated;
        LastMaterial().heightTexture = heights;
        LastMaterial().displacement = 0.5f;
    }

    /// High in the middle and nothing at the edges, where the mesh's own vertices are.
    static SharedTexture Mound()
    {
        return Paint(32, 32,
                     [](int x, int y) { return std::hypot(x - 15.5, y - 15.5) < 8 ? Color::White : Color::Black; });
    }
};

TEST_F(Displacement, ItMovesTheSurfaceAlongItsNormalInMetres)
{
    AddDisplaced("Sphere", Plain(Color::Gray), {}, 2);
    LastMaterial().unlit = true;
    LastView().multisample = false;
    EXPECT_NEAR(CountDrawn(Capture()), 3.14 * 20 * 20, 25);
    std::get<MeshDraw>(packet.draws[0]).style = MeshStyle::Surface;
    EXPECT_NEAR(CountDrawn(Capture()), 3.14 * 16 * 16, 25);
}

TEST_F(Displacement, ItIsFinerNearTheEyeAndNoFinerThanTheMaterialAllows)
{
    AddDisplaced("Quad", Plain(Color::Black));
    LastMaterial().unlit = true;
    std::get<MeshDraw>(packet.draws[0]).fillMode = FillMode::Wireframe;
    LastView().multisample = false;
    const auto countLinesCrossed = [this](float distance)
    {
        LookFrom(LastView(), {0, 0, -distance}, {}, 90);
        const Image image = Capture();
        int count = 0;
        for (int x = 1; x < Size; ++x)
            count += PixelAt(image, x - 1, 30) == Black && PixelAt(image, x, 30) != Black;
        return count;
    };
    EXPECT_GT(countLinesCrossed(1.1f), countLinesCrossed(4) + 3);
    LastMaterial().tessellation = 1;
    EXPECT_EQ(countLinesCrossed(1.1f), 3);
}

TEST_F(Displacement, SeamsAndHardEdgesStayClosed)
{
    // No two edges of it match.
    const SharedTexture ramps =
        Paint(32, 32, [](int x, int y) { return Color(static_cast<float>((x + 2 * y) % 47) / 47, 0, 0); });
    for (const std::string_view mesh : {"Cube", "Sphere", "Cylinder"})
    {
        packet = MakeFrontView(256, 256);
        AddDisplaced(mesh, ramps, {25, 40, 10}, 2);
        LastMaterial().unlit = true;
        LastMaterial().wrap = TextureWrap::Clamp;
        // From inside, a crack is the only way to see the background.
        std::get<MeshDraw>(packet.draws[0]).cullMode = CullMode::None;
        for (const Vec3& direction :
             {Vec3{1, 0.1f, 0}, Vec3{-1, 0.1f, 0}, Vec3{0, 1, 0.1f}, Vec3{0, -1, 0.1f}, Vec3::Forward, Vec3::Back})
        {
            LookFrom(LastView(), {0.1f, 0.2f, 0}, direction * 10, 110);
            EXPECT_EQ(
                CountPixels(renderer.Capture(packet, 256, 256), [](const Pixel& pixel) { return pixel != White; }), 0)
                << mesh;
        }
    }
}

TEST_F(Displacement, ItsSlopesAreLitAndItCastsItsOwnShadow)
{
    AddDisplaced("Quad", Mound(), {}, 2);
    LastMaterial().displacement = 0.8f;
    packet.lights[0].direction = Vec3{1, 0, 1}.Normalized();
    const Image open = Capture();
    EXPECT_LT(PixelAt(open, 48, 32)[0], PixelAt(open, 16, 32)[0] - 100);
    EXPECT_GT(PixelAt(open, 54, 32)[0], 180);

    AddCascade(packet, {}, 4);
    const Image shadowed = Capture();
    EXPECT_LT(PixelAt(shadowed, 54, 32)[0], 40);
    EXPECT_THAT(CenterOf(shadowed), IsNearPixel(CenterOf(open)));
}

} // namespace
} // namespace tenon::test

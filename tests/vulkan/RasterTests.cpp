#include "RendererTest.h"

#include <numeric>

namespace tenon::test
{
namespace
{

using Raster = RendererTest;

constexpr Vec3 TurnedAway{0, 180, 0};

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
    std::swap(packet.draws[0], packet.draws[1]);
    EXPECT_THAT(CaptureCenter(), IsRed());
}

TEST_F(Raster, DepthTellsApartACentimetreAtAKilometre)
{
    LookFrom(LastView(), {}, Vec3::Forward);
    AddMesh(packet, "Quad", Color::Green, {0, 0, 1000.01f}, {}, Vec3::One * 100);
    AddMesh(packet, "Quad", Color::Red, {0, 0, 1000}, {}, Vec3::One * 100);
    EXPECT_THAT(CaptureCenter(), IsRed());
}

TEST_F(Raster, EachDrawCullsTheSideThatItNames)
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
        for (Draw& draw : packet.draws)
        {
            std::get<MeshDraw>(draw).cullMode = expected.mode;
            std::get<MeshDraw>(draw).frontCounterClockwise = expected.counterClockwise;
        }
        const Image image = Capture();
        EXPECT_EQ(std::pair(PixelAt(image, 16, 32) != Black, PixelAt(image, 48, 32) != Black),
                  std::pair(expected.showsFacing, expected.showsTurnedAway));
    }
}

TEST_F(Raster, AWireframeDrawsEdgesOnlyAndLeavesTheNextDrawSolid)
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
    std::get<MeshDraw>(packet.draws[0]).instances = {1, Side * Side};
    LastView().viewport = {0, 0, Side, Side};
    packet.instanceIndices.resize(1 + Side * Side);
    std::iota(packet.instanceIndices.begin(), packet.instanceIndices.end(), 0U);
    for (int y = 0; y < Side; ++y)
        for (int x = 0; x < Side; ++x)
            packet.instances.push_back({Matrix3x4::Compose({metres(x), -metres(y), 0}, {}, Vec3::One * (2.0f / Side)),
                                        isRed(x, y) ? Color::Red : Color::Green});

    const Image image = renderer.Capture(packet, Side, Side);
    for (int y = 0; y < Side; ++y)
        for (int x = 0; x < Side; ++x)
            ASSERT_THAT(PixelAt(image, x, y), isRed(x, y) ? IsRed() : IsGreen()) << x << ", " << y;
}

TEST_F(Raster, DrawsWithNothingInThemDrawNothing)
{
    AddMesh(packet, "Cube", Color::Red).instances.count = 0;
    AddMesh(packet, "Cube", Color::Red).mesh = std::make_shared<MeshData>();
    AddDraw(packet, SpriteDraw{}).lasting = std::make_shared<std::vector<Sprite>>();
    AddDraw(packet, MakeTerrain(2, [](int, int) { return 0.0f; }));
    AddDraw(packet, LineDraw{});
    EXPECT_EQ(CountDrawn(Capture()), 0);
    EXPECT_EQ(renderer.GetStats().drawCalls, 0U);
}

TEST_F(Raster, TheLocalMatrixComesBeforeTheInstances)
{
    AddMesh(packet, "Cube", Color::Red, {}, {0, 0, 90}).local = Matrix3x4::Compose({1, 0, 0}, {}, Vec3::One);
    EXPECT_THAT(PixelAt(Capture(), 32, 16), IsRed());
}

TEST_F(Raster, ADoubleSidedMaterialShowsItsBack)
{
    AddMesh(packet, "Quad", Color::Red, {}, TurnedAway);
    LastMaterial().doubleSided = true;
    EXPECT_THAT(CaptureCenter(), IsRed());
}

TEST_F(Raster, DepthCanBeLeftUnwrittenOrUntested)
{
    MeshDraw& near = AddCard(Color::Red);
    MeshDraw& far = AddCard(Color::Green, {0, 0, 1});
    near.depthStencil = DepthStencilState::NoDepthWrite;
    EXPECT_THAT(CaptureCenter(), IsGreen());

    near.depthStencil = DepthStencilState::Default;
    far.depthStencil = DepthStencilState::NoDepthTest;
    AddCard(Color::Blue, {0, 0, 0.5f});
    EXPECT_THAT(CaptureCenter(), IsGreen());
}

TEST_F(Raster, TheStencilKeepsADrawInsideOrOutsideAMark)
{
    AddCard(Color::Red, {}, 1).depthStencil = DepthStencilState::WriteStencil;
    MeshDraw& cover = AddCard(Color::Green, {0, 0, -1}, 4);
    const auto countGreen = [this] { return CountPixels(Capture(), testing::Matches(IsGreen())); };
    cover.depthStencil = DepthStencilState::InsideStencil;
    EXPECT_EQ(countGreen(), 16 * 16);
    cover.depthStencil = DepthStencilState::OutsideStencil;
    EXPECT_EQ(countGreen(), Size * Size - 16 * 16);
}

TEST_F(Raster, AnOutlineIsAsWideAtAnyDistanceAndClosesRoundHardCorners)
{
    MeshDraw& cube = AddMesh(packet, "Cube", Color::Red);
    cube.depthStencil = DepthStencilState::WriteStencil;
    MeshDraw& outline = AddDraw(packet, cube);
    outline.style = MeshStyle::Outline;
    outline.depthStencil = DepthStencilState::OutsideStencil;
    outline.outlineColor = Color::Green;
    outline.outlineWidth = 5;
    // From there the near face is 32 or 16 pixels wide.
    for (const int halfSide : {16, 8})
    {
        LookFrom(LastView(), {0, 0, -0.5f - 16.0f / static_cast<float>(halfSide)}, {}, 90);
        const Image image = Capture();
        for (int y = 0; y < Size; ++y)
        {
            for (int x = 0; x < Size; ++x)
            {
                const Vec2 away{std::max(std::abs(static_cast<float>(x) - 31.5f) - static_cast<float>(halfSide), 0.0f),
                                std::max(std::abs(static_cast<float>(y) - 31.5f) - static_cast<float>(halfSide), 0.0f)};
                // Only a round corner cuts through pixels.
                const bool isCut = away.x > 0 && away.y > 0 && away.Length() > 3.8f && away.Length() < 5.7f;
                const Pixel rim = away.Length() < 5 ? Pixel{0, 255, 0} : Black;
                ASSERT_TRUE(isCut || (away == Vec2::Zero ? IsRed() : IsNearPixel(rim)).Matches(PixelAt(image, x, y)))
                    << x << ", " << y;
            }
        }
    }
}

TEST_F(Raster, LinesBlendAndMayIgnoreDepth)
{
    AddCard(Color::Blue, {1, 0, 0});
    const PackedColor halfRed = PackedColor::From({1, 0, 0, 0.5f});
    packet.lineVertices = {{}, {}, {{-2, -0.5f / 16, 1}, halfRed}, {{2, -0.5f / 16, 1}, halfRed}};
    packet.fog.density = 1;
    packet.fog.start = 10.5f;
    LineDraw& line = AddDraw(packet, LineDraw{{2, 2}});
    const Image tested = Capture();
    EXPECT_THAT(PixelAt(tested, 16, 32), IsNearPixel({188, 0, 0}));
    EXPECT_EQ(PixelAt(tested, 16, 30), Black);
    EXPECT_THAT(PixelAt(tested, 48, 32), IsNearPixel({0, 0, 255}));
    line.testsDepth = false;
    EXPECT_THAT(PixelAt(Capture(), 48, 32), IsNearPixel({188, 0, 187}));
}

} // namespace
} // namespace tenon::test

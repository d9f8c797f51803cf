#include "RendererTest.h"

namespace tenon::test
{
namespace
{

float Flat(int, int)
{
    return 0;
}

class Terrains : public RendererTest
{
public:
    /// One patch that fills X and Z from -2 to 2, under a light from above.
    TerrainDraw& AddTerrain(const std::function<float(int, int)>& heightAt, int side = 17)
    {
        packet.lights[0].direction = Vec3::Down;
        packet.terrainPatches = {{}, {}};
        TerrainDraw& terrain = AddDraw(packet, MakeTerrain(side, heightAt));
        terrain.origin = {-2, 0, -2};
        terrain.scale = Vec3::One * 0.25f;
        terrain.patches = {1, 1};
        return terrain;
    }

    /// +Z is up in the picture.
    void LookDown()
    {
        const Matrix4x4 projection = LastView().projection;
        LookFrom(LastView(), {0, 10, 0}, {}, 60, Vec3::Forward);
        LastView().projection = projection;
    }

    /// How many pixels of the front view the terrain rises above the middle, in a column.
    int MeasureHeight(int x)
    {
        const Image image = Capture();
        int height = 0;
        while (height < 32 && PixelAt(image, x, 31 - height) != Black)
            ++height;
        return height;
    }
};

TEST_F(Terrains, HeightsRaiseIt)
{
    AddTerrain([](int column, int row) { return row > 8 ? (column > 8 ? 6.0f : 2.0f) : 0; });
    LightBySkyAlone(Plain(Color::White));
    EXPECT_EQ(MeasureHeight(16), 8);
    EXPECT_EQ(MeasureHeight(48), 24);
}

TEST_F(Terrains, AnOddVertexSlidesToTheEvenOneBetweenTheTwoDistances)
{
    TerrainDraw& terrain = AddTerrain([](int, int row) { return row == 9 ? 6.0f : 0; });
    LightBySkyAlone(Plain(Color::White));
    packet.terrainPatches[1].morphStart = 1000;
    packet.terrainPatches[1].morphEnd = 2000;
    for (const auto& [distance, height] : {std::pair{900.0f, 24}, {1500, 12}, {2100, 0}})
    {
        terrain.lodEye = {0, distance, 0};
        EXPECT_EQ(MeasureHeight(32), height);
    }
}

TEST_F(Terrains, APatchThatHasSlidMeetsACoarserOneWithoutCracks)
{
    TerrainDraw& terrain =
        AddTerrain([](int column, int row) { return static_cast<float>((column * 7 + row * row * 3) % 5) / 2; }, 49);
    LightBySkyAlone(Plain(Color::White));
    terrain.lodEye = {0, 100, 0};
    terrain.patches = {0, 3};
    packet.terrainPatches = {{0, 0, 1, 1, 2}, {0, 16, 1, 1, 2}, {16, 0, 2, 1000, 2000}};
    LookFrom(LastView(), {4, 8, 2}, {2, 0, 2}, 25, Vec3::Forward);
    const auto countWhole = [this] { return CountPixels(Capture(), testing::Matches(IsNearPixel(White))); };
    EXPECT_EQ(countWhole(), Size * Size);
    terrain.lodEye.y = 0;
    packet.terrainPatches[0].morphEnd = packet.terrainPatches[0].morphStart = 0;
    EXPECT_LT(countWhole(), Size * Size);
}

TEST_F(Terrains, APatchEndsAtTheLastSample)
{
    AddTerrain(Flat, 9);
    LookDown();
    const Image image = Capture();
    EXPECT_EQ(PixelAt(image, 16, 48), White);
    EXPECT_EQ(CountDrawn(image), 32 * 32);
}

TEST_F(Terrains, TheBlendMixesFiveLayersInOrder)
{
    TerrainDraw& terrain = AddTerrain(Flat);
    LookDown();
    const std::array colors{Color::White, Color::Red, Color::Green, Color::Blue, Color::Yellow};
    // Each band has its own layer and all those before it.
    terrain.blend = Paint(60, 1, [](int x, int) { return Color(x >= 12, x >= 24, x >= 36, x >= 48); });
    for (const bool textured : {false, true})
    {
        for (std::size_t layer = 0; layer < colors.size(); ++layer)
            terrain.layers[layer] = {textured ? Plain(colors[layer]) : nullptr,
                                     textured ? Color::White : colors[layer]};
        packet.quality = textured ? Quality::Low : Quality::High;
        const Image image = Capture();
        EXPECT_EQ(PixelAt(image, 6, 32), White);
        EXPECT_THAT(PixelAt(image, 19, 32), IsRed());
        EXPECT_THAT(PixelAt(image, 32, 32), IsGreen());
        EXPECT_THAT(PixelAt(image, 45, 32), IsBlue());
        EXPECT_THAT(PixelAt(image, 58, 32), IsNearPixel({255, 255, 0}, 30));
    }
}

TEST_F(Terrains, LayersThatShareATextureLookAsTheyDoWithCopiesOfIt)
{
    TerrainDraw& terrain = AddTerrain(Flat);
    LookDown();
    terrain.blend = Paint(60, 1, [](int x, int) { return Color(x >= 12, x >= 24, x >= 36, x >= 48); });
    const SharedTexture shared = Quarters(2);
    terrain.layers = {{{shared, Color::White, {8, 8}},
                       {shared, Color::Yellow, {8, 8}},
                       {shared, Color::White, {3, 3}},
                       {nullptr, Color::Gray, {3, 3}},
                       {shared, Color::White, {3, 3}}}};
    const Image sharing = Capture();
    for (TerrainLayerData& layer : terrain.layers)
        layer.texture = layer.texture ? Quarters(2) : nullptr;
    const Image copied = Capture();
    for (int x = 0; x < 64; ++x)
        EXPECT_THAT(PixelAt(sharing, x, 30), IsNearPixel(PixelAt(copied, x, 30), 1)) << x;
}

TEST_F(Terrains, ALayerRepeatsAndAboveLowQualityNotExactly)
{
    AddTerrain(Flat).layers[0] = {Quarters(2), Color::White, {8, 8}};
    LookDown();
    const auto countRepeats = [this](Quality quality)
    {
        packet.quality = quality;
        const Image image = Capture();
        int count = 0;
        for (int tile = 0; tile < 64; ++tile)
            count += IsRed().Matches(PixelAt(image, tile % 8 * 8 + 2, tile / 8 * 8 + 6));
        return count;
    };
    EXPECT_EQ(countRepeats(Quality::Low), 64);
    EXPECT_THAT(countRepeats(Quality::High), AllOf(Gt(16), Lt(56)));
}

TEST_F(Terrains, ItsNormalsTurnItToTheLight)
{
    AddTerrain([](int column, int) { return 8 - static_cast<float>(std::abs(column - 8)); });
    LookDown();
    packet.lights[0].direction = Vec3{1, -1, 0}.Normalized();
    const Image image = Capture();
    EXPECT_NEAR(LinearRed(PixelAt(image, 16, 32)), 1, 0.02);
    EXPECT_NEAR(LinearRed(PixelAt(image, 48, 32)), 0, 0.02);
}

TEST_F(Terrains, ARidgeShadowsTheGroundBehindIt)
{
    AddTerrain([](int column, int) { return column == 4 ? 6.0f : 0; });
    LookDown();
    packet.lights[0].direction = Vec3{1, -1, 0}.Normalized();
    AddCascade(packet, {}, 4);
    for (const Quality quality : EveryQuality)
    {
        packet.quality = quality;
        const Image image = Capture();
        EXPECT_EQ(PixelAt(image, 34, 32), Black);
        EXPECT_NEAR(LinearRed(PixelAt(image, 46, 32)), 0.71, 0.02);
    }
}

TEST_F(Terrains, AWireframeShowsItsCells)
{
    AddTerrain(Flat, 3).fillMode = FillMode::Wireframe;
    std::get<TerrainDraw>(packet.draws[0]).scale = Vec3::One * 2;
    LookDown();
    const Image image = Capture();
    EXPECT_NE(PixelAt(image, 16, 47), Black);
    EXPECT_EQ(PixelAt(image, 8, 40), Black);
}

} // namespace
} // namespace tenon::test

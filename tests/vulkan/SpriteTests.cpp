#include "RendererTest.h"

namespace tenon::test
{
namespace
{

class Sprites : public RendererTest
{
public:
    /// One unlit sprite, 2 m square, at the origin.
    void SetUp() override
    {
        packet.sprites = {{}, {{}, 0, {2, 2}, {}, 0}};
        draw.sprites = {1, 1};
        draw.material = AddMaterial(packet);
        LastMaterial().unlit = true;
    }

    Sprite& GetSprite() { return packet.sprites[1]; }

    SpriteDraw& draw = AddDraw(packet, SpriteDraw{});
};

TEST_F(Sprites, TheMatrixPlacesOneAndItsPivotAndSizeShapeIt)
{
    draw.world = Matrix3x4::Compose({-1, 0, 0}, {}, Vec3::One * 4);
    draw.pivot = {0, 0};
    GetSprite().position = {0, 0.25f, 0};
    GetSprite().size = {2, 0.5f};
    const Image image = Capture();
    EXPECT_EQ(PixelAt(image, 16, 15), White);
    EXPECT_EQ(PixelAt(image, 47, 8), White);
    EXPECT_EQ(CountDrawn(image), 32 * 8);
}

TEST_F(Sprites, ItsTextureIsUprightAndTurnsClockwise)
{
    LastMaterial().baseColorTexture = Quarters();
    EXPECT_THAT(PixelAt(Capture(), 24, 24), IsRed());
    EXPECT_THAT(PixelAt(Capture(), 40, 24), IsGreen());
    GetSprite().rotation = Mathf::Pi / 2;
    EXPECT_THAT(PixelAt(Capture(), 40, 24), IsRed());
}

TEST_F(Sprites, FramesCountRowByRow)
{
    LastMaterial().baseColorTexture = Quarters();
    draw.sheetColumns = draw.sheetRows = 2;
    for (const Pixel& expected : {Pixel{255, 0, 0}, Pixel{0, 255, 0}, Pixel{0, 0, 255}, White})
    {
        EXPECT_EQ(PixelAt(Capture(), 24, 24), expected);
        ++GetSprite().frame;
    }
}

TEST_F(Sprites, ColoursAndBrightnessMultiply)
{
    GetSprite().color = PackedColor::From({0.5f, 1, 1});
    draw.color = {1, 0.5f, 1};
    LastMaterial().baseColor = {1, 1, 0.5f};
    draw.brightness = 2;
    EXPECT_THAT(CaptureCenter(), IsNearPixel({175, 175, 175}));
}

TEST_F(Sprites, ItFacesTheCameraOrStaysUpright)
{
    LastMaterial().baseColorTexture = Quarters();
    // From the side, and 60 degrees up.
    LookFrom(LastView(), Vec3{0.5f, 0.866f, 0} * 100, {}, 2 * std::atan(0.02f) * Mathf::Rad2Deg);
    EXPECT_NEAR(CountDrawn(Capture()), 32 * 32, 70);
    draw.facing = Facing::Upright;
    const Image upright = Capture();
    EXPECT_NEAR(CountDrawn(upright), 32 * 16, 70);
    EXPECT_THAT(PixelAt(upright, 24, 28), IsRed());
}

TEST_F(Sprites, ALitOneIsShadedAsIfItFacedUp)
{
    LastMaterial().unlit = false;
    for (const Quality quality : EveryQuality)
    {
        packet.quality = quality;
        packet.lights[0].direction = Vec3::Forward;
        EXPECT_EQ(CaptureCenter(), Black);
        packet.lights[0].direction = {0, -0.5f, -0.866f};
        EXPECT_NEAR(LinearRed(CaptureCenter()), 0.5, 0.01);
    }
}

TEST_F(Sprites, ALitOneTakesShadowsLampsAndFog)
{
    LastMaterial().unlit = false;
    packet.lights[0] = {Vec3{0, -1, 0.1f}.Normalized(), Color::Green, 1};
    AddMesh(packet, "Cube", Color::White, {0, 4, 0}, {}, {4, 1, 4});
    AddCascade(packet, {}, 6);
    SetLocalLights(packet, {{{0, 50, 0}, 1000, Color::Red, 2500}});
    packet.fog = {0.0693f, 0, 0, 0, false, Color::Blue};
    for (const Quality quality : EveryQuality)
    {
        packet.quality = quality;
        EXPECT_THAT(CaptureCenter(), IsNearPixel({188, 0, 188}));
    }
}

TEST_F(Sprites, SwayMovesTheTopWithTimeAndNotTheFoot)
{
    draw.sway = 0.25f;
    packet.time = 1;
    const Image right = Capture();
    packet.time = 3;
    const Image left = Capture();
    EXPECT_EQ(std::pair(PixelAt(right, 50, 17), PixelAt(left, 50, 17)), std::pair(White, Black));
    EXPECT_EQ(std::pair(PixelAt(right, 50, 47), PixelAt(left, 46, 47)), std::pair(Black, White));
}

TEST_F(Sprites, TheyShrinkAwayOverTheLastFifthOfTheirDistance)
{
    for (const auto& [distance, side] : {std::pair{12.5f, 32}, {10 / 0.9f, 16}, {10, 0}})
    {
        draw.maxDistance = distance;
        EXPECT_EQ(CountDrawn(Capture()), side * side);
    }
}

TEST_F(Sprites, AHundredThousandThatLastAreOneDrawAndOneUpload)
{
    constexpr int Width = 400;
    constexpr int Height = 250;
    const auto isRed = [](int index) { return index % 7 == 0; };
    auto field = std::make_shared<std::vector<Sprite>>();
    const Vec2 size{4.0f / Width, 4.0f / Height};
    for (int index = 0; index < Width * Height; ++index)
    {
        const auto [row, column] = std::div(index, Width);
        field->push_back({{static_cast<float>(column) * size.x - 2, 2 - static_cast<float>(row) * size.y, 0},
                          0,
                          size,
                          PackedColor::From(isRed(index) ? Color::Red : Color::Green),
                          0});
    }
    draw.lasting = field;
    draw.sprites = {0, Width * Height};
    draw.pivot = {0, 1};
    LastView().viewport = {0, 0, Width, Height};

    renderer.Capture(packet, Width, Height);
    EXPECT_GT(renderer.GetStats().uploadedBytes, field->size() * sizeof(Sprite));
    const Image image = renderer.Capture(packet, Width, Height);
    EXPECT_LT(renderer.GetStats().uploadedBytes, 10'000U);
    EXPECT_EQ(renderer.GetStats().drawCalls, 1U);
    for (int index = 0; index < Width * Height; ++index)
        ASSERT_EQ(PixelAt(image, index % Width, index / Width), (isRed(index) ? Pixel{255, 0, 0} : Pixel{0, 255, 0}))
            << index;
}

} // namespace
} // namespace tenon::test

#include "RendererTest.h"

namespace tenon::test
{
namespace
{

class Views : public RendererTest
{
public:
    /// The last view draws into the target, and a new one, as the last was before, onto the screen.
    void DrawInto(const SharedTexture& target)
    {
        AddView(packet);
        View& first = packet.views.front();
        first.target = target;
        first.viewport = {0, 0, static_cast<int>(target->width), static_cast<int>(target->height)};
    }

    /// Six views from the origin of the draws so far, then one for the screen.
    SharedTexture DrawEnvironment()
    {
        const SharedTexture cube = MakeRenderTarget(32, true);
        AddView(packet);
        const std::array sides{Vec3::Right, Vec3::Left, Vec3::Up, Vec3::Down, Vec3::Forward, Vec3::Back};
        View face = packet.views.front();
        packet.views.erase(packet.views.begin());
        face.target = cube;
        face.viewport = {0, 0, 32, 32};
        for (const Vec3& side : sides)
        {
            LookFrom(face, {}, side, 90, side.y == 0 ? Vec3::Up : Vec3::Back * side.y);
            packet.views.insert(packet.views.end() - 1, face);
            ++face.targetFace;
        }
        return cube;
    }
};

TEST_F(Views, EachFillsItsViewportAndTheRestIsBlack)
{
    LastView().background = Color::White;
    Capture();
    LastView().viewport = {0, 0, 32, 16};
    AddView(packet).viewport = {40, 32, 16, 32};
    LastView().background = Color::Blue;
    AddCard(Color::Red, {1, 1, 0});
    const Image image = Capture();
    EXPECT_EQ(PixelAt(image, 31, 15), White);
    EXPECT_THAT(PixelAt(image, 48, 47), IsRed());
    EXPECT_THAT(PixelAt(image, 47, 47), IsBlue());
    EXPECT_THAT(PixelAt(image, 48, 48), IsBlue());
    EXPECT_EQ(CountDrawn(image), 2 * 32 * 16);

    packet.views.clear();
    EXPECT_EQ(CountDrawn(Capture()), 0);
}

TEST_F(Views, DepthOnlyDrawsOverEarlierViewsAndLeavesTheirColoursAlone)
{
    LastView().toneMapping = ToneMapping::Neutral;
    AddGlow(1.2f, {}, 4);
    const Pixel alone = CaptureCenter();

    AddView(packet).clearMode = ClearMode::DepthOnly;
    LastView().background = Color::Green;
    AddCard({0.8f, 0, 0}, {-1.5f, 0, 5}, 1);
    AddCard({0, 0, 0, 0.5f}, {1.5f, 0, 5}, 1);
    LastMaterial().blend = BlendMode::Transparent;
    const Image image = Capture();
    EXPECT_EQ(CenterOf(image), alone);
    EXPECT_THAT(PixelAt(image, 8, 32), IsNearPixel({204, 0, 0}));
    EXPECT_NEAR(LinearRed(PixelAt(image, 56, 32)), LinearRed(alone) / 2, 0.01);
    EXPECT_EQ(image.rgba.back(), 255);
}

TEST_F(Views, AFlatTargetHoldsTheFinishedPictureAndKeepsIt)
{
    const SharedTexture target = MakeRenderTarget(32);
    LastView().exposure = 0.5f;
    LastView().background = {0.2f, 0.4f, 0.8f};
    AddCard(Color::Red, {1, 1, 0});
    DrawInto(target);
    LastView().exposure = 1;
    AddCard(Color::White, {}, 4);
    LastMaterial().baseColorTexture = target;
    for (int frame = 0; frame < 2; ++frame)
    {
        const Image image = Capture();
        EXPECT_THAT(PixelAt(image, 48, 16), IsNearPixel({188, 0, 0}));
        EXPECT_THAT(PixelAt(image, 48, 48), IsNearPixel({51, 102, 204}));
        packet.views = {LastView()};
    }
    LastMaterial().baseColorTexture = MakeRenderTarget(32);
    EXPECT_EQ(CountDrawn(Capture()), 0);
}

TEST_F(Views, AFlatTargetHasMipmaps)
{
    const SharedTexture target = MakeRenderTarget(64);
    AddCard(Color::White, {1, 1, 0});
    DrawInto(target);
    AddCard(Color::White, {}, 4);
    LastMaterial().baseColorTexture = target;
    LastMaterial().tiling = {128, 128};
    EXPECT_NEAR(LinearRed(CaptureCenter()), 0.25, 0.02);
}

TEST_F(Views, AnEnvironmentIsReflectedInPlaceOfTheSkyWithItsLightUnmapped)
{
    LightBySkyAlone(Plain(Color::Blue));
    LastView().toneMapping = ToneMapping::Filmic;
    LastView().exposure = 0.125f;
    // Behind the front view's camera, above and to its right.
    AddMesh(packet, "Cube", Color::Black, {2, 2, -6}, {}, {3, 3, 0.1f});
    LastMaterial().unlit = true;
    LastMaterial().emissiveColor = Color::Red;
    LastMaterial().emissiveIntensity = 4;
    const SharedTexture cube = DrawEnvironment();
    LastView().toneMapping = ToneMapping::None;
    AddMesh(packet, "Sphere", Color::White, {}, {}, Vec3::One * 4).environment = cube;
    LastMaterial().metallic = 1;
    LastMaterial().roughness = 0;

    const Image mirror = Capture();
    EXPECT_THAT(PixelAt(mirror, 36, 27), IsNearPixel({188, 0, 0}, 4));
    EXPECT_THAT(PixelAt(mirror, 27, 27), IsNearPixel(Black));
    EXPECT_THAT(PixelAt(mirror, 36, 36), IsNearPixel(Black));

    LastMaterial().roughness = 0.6f;
    const Image rough = Capture();
    EXPECT_THAT(PixelAt(rough, 36, 27)[0], AllOf(Gt(60), Lt(150)));
    EXPECT_GT(PixelAt(rough, 27, 27)[0], 20);
}

} // namespace
} // namespace tenon::test

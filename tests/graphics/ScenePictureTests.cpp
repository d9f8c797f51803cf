#include "PictureTest.h"

namespace tenon::test
{

using ScenePictures = PictureTest;

TEST_F(ScenePictures, AMaskedLayerIsAbsentUntilAnOverlayCameraDrawsItOnTop)
{
    Card({0, 0, 3}, Color::Green);
    Card({0, 0, 9}, Color::Red)->GetGameObject()->SetLayerIndex(31);
    Card({4, 0, 9}, Color::Red)->GetGameObject()->SetLayerIndex(31);
    camera->SetLayerMask(1);
    EXPECT_EQ(BrightnessAt({4, 0, 9}), 0);

    auto* overlay = Add<Camera>();
    overlay->SetLayerMask(1U << 31U);
    overlay->SetClearMode(ClearMode::DepthOnly);
    overlay->SetOrder(1);
    EXPECT_THAT(CenterOf(Shoot()), IsRed());
    EXPECT_THAT(At({0.8f, 0.8f, 3}), IsGreen());
}

TEST_F(ScenePictures, AViewportCountsFromTheBottomLeft)
{
    auto* inset = Add<Camera>();
    inset->SetOrder(1);
    inset->SetClearMode(ClearMode::Color);
    inset->SetBackgroundColor(Color::Blue);
    inset->SetViewportSize({0.5f, 0.25f});
    EXPECT_EQ(CountDrawn(Shoot()), 48 * 24);
    EXPECT_THAT(PixelAt(picture, 47, 72), IsBlue());
}

TEST_F(ScenePictures, AMaterialShowsWhatAnotherCameraSeesInTheSameFrame)
{
    auto* watcher = Add<Camera>({100, 0, 0});
    watcher->SetTargetTexture(Texture::CreateTarget(32, 32));
    watcher->SetClearMode(ClearMode::Color);
    watcher->SetBackgroundColor(Color::Blue);
    Card({99, 1, 2}, Color::Red);
    Card({0, 0, 3}, Color::White)->GetMaterial()->SetBaseColorTexture(watcher->GetTargetTexture());
    Shoot();
    EXPECT_THAT(At({-0.5f, 0.5f, 3}), IsRed());
    EXPECT_THAT(At({-0.5f, -0.5f, 3}), IsBlue());
    EXPECT_THAT(At({0.5f, 0.5f, 3}), IsBlue());
}

TEST_F(ScenePictures, ABlendMapPlacesFiveLayersWithItsTopAtPlusZ)
{
    LookDownOnAFloor()->SetEnabled(false);
    Add<Light>({}, {90, 0, 0});
    auto* terrain = Add<Terrain>();
    terrain->SetSize({10, 0, 10});
    terrain->SetLayers({{.color = Color::Red},
                        {.color = Color::Green},
                        {.color = Color::Blue},
                        {.color = Color::Black},
                        {.texture = Texture::Create(2, 2)}});
    terrain->SetBlendMap(Texture::Create(1, 20));
    const std::array<Color, 5> bands{{{0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    for (int row = 0; row < 20; ++row)
        terrain->GetBlendMap()->SetPixel(0, row, bands[row / 4]);
    Shoot();
    EXPECT_THAT(At({0, 0, 4.2f}), IsRed());
    EXPECT_THAT(At({0, 0, 2}), IsGreen());
    EXPECT_THAT(At({0, 0, 0}), IsBlue());
    EXPECT_THAT(At({0, 0, -2}), IsNearPixel(Black, 70));
    EXPECT_THAT(At({0, 0, -4.2f}), IsNearPixel(White, 20));
}

TEST_F(ScenePictures, TerrainHasNoHolesAndIsWhereItsQueriesSay)
{
    SetScreenSize(320, 200);
    Screen::SetQuality(Quality::Low);
    camera->SetBackgroundColor({1, 0, 1});
    auto* terrain = Add<Terrain>();
    terrain->SetNoise({.resolution = 700, .frequency = 6, .roughness = 0.6f});
    terrain->SetSize({256, 12, 256});
    camera->GetTransform()->SetPosition({-100, 15, -100});
    camera->GetTransform()->SetEulerAngles({27, 45, 0});
    camera->SetFieldOfView(42);
    EXPECT_EQ(CountPixels(Shoot(), [](const Pixel& pixel) { return pixel == Pixel{255, 0, 255}; }), 0);

    const Vec3 ground{3.3f, terrain->GetHeightAt({3.3f, 0, 7.7f}), 7.7f};
    camera->GetTransform()->SetPosition(ground + Vec3::Up * 3);
    camera->GetTransform()->SetEulerAngles({90, 0, 0});
    Debug::DrawLine(ground + Vec3::Up * 0.02f - Vec3::Right * 0.02f, ground + Vec3{0.02f, 0.02f, 0}, Color::Red);
    EXPECT_GT(CountPixels(Shoot(), [](const Pixel& pixel) { return testing::Value(pixel, IsRed()); }), 0);
    terrain->GetTransform()->SetPosition({0, 0.08f, 0});
    EXPECT_EQ(CountPixels(Shoot(), [](const Pixel& pixel) { return testing::Value(pixel, IsRed()); }), 0);
}

TEST_F(ScenePictures, ParticlesShowWhereTheyAreAndAddUp)
{
    auto* system = Add<ParticleSystem>({0, 0, 5});
    system->SetLook({.blend = BlendMode::Additive});
    system->SetSettings({.rate = 0, .radius = 0, .angle = 0, .lifetime = 9, .size = 1, .color = {0, 0.5f, 0}});
    system->Emit(1);
    system->Simulate(1);
    EXPECT_EQ(BrightnessAt({0, 0, 5}), 0);
    const int one = BrightnessAt({0, 2, 5});
    EXPECT_NEAR(one, 125, 10);
    system->Emit(3);
    EXPECT_GT(BrightnessAt({0, 0, 5}), one + 50);
}

TEST_F(ScenePictures, ABillboardFacesTheCameraOrStaysUpright)
{
    auto* billboard = Add<Billboard>({0, 0, 0}, {0, 70, 0});
    billboard->SetLook({.texture = LeftAndRight(Color::Red, Color::Green), .blend = BlendMode::Cutout});
    camera->GetTransform()->SetPosition({2, 0, 0});
    camera->GetTransform()->LookAt({});
    const double whole = CountDrawn(Shoot());
    EXPECT_THAT(At({0, 0, -0.25f}), IsRed());
    camera->GetTransform()->SetPosition({1, 1.732f, 0});
    camera->GetTransform()->LookAt({});
    EXPECT_NEAR(CountDrawn(Shoot()), whole, whole / 20);
    billboard->SetFacing(Facing::Upright);
    EXPECT_NEAR(CountDrawn(Shoot()), whole / 2, whole / 6);
}

TEST_F(ScenePictures, ADebugLineIsHiddenUnlessOnTop)
{
    Card({0, 0, 2}, Color::Black);
    Debug::DrawSphere({0, 0, 5}, 1);
    EXPECT_EQ(CountDrawn(Shoot()), 0);
    Debug::DrawCapsule({0, -0.5f, 5}, {0, 0.5f, 5}, 1, {Color::Green, 0, true});
    EXPECT_GT(CountDrawn(Shoot()), 100);
}

TEST_F(ScenePictures, NonsenseInFieldsDrawsWithoutAFault)
{
    for (const float bad : {0.0f, -1.0f, 1e30f, INFINITY, NAN})
    {
        const Vec3 all = Vec3::One * bad;
        Place("Cube")->GetTransform()->SetLocalScale(all);
        Place("Cube", all, {bad, bad, bad, bad})->SetUseEnvironmentMap(true);
        for (const LightType type : {LightType::Directional, LightType::Spot})
        {
            auto* light = Add<Light>(type == LightType::Spot ? all : Vec3::Zero);
            light->SetLightType(type);
            light->SetRange(bad);
            light->SetShadowDistance(bad);
        }
        auto* terrain = Add<Terrain>();
        terrain->SetNoise({.resolution = -3, .frequency = bad, .roughness = bad});
        terrain->SetSize(all);
        terrain->SetDetail(bad);
        terrain->GetHeightAt(all);
        Add<Billboard>()->SetScatter({.count = 9, .area = {bad, bad}, .terrain = terrain});
        Add<ParticleSystem>()->SetSettings({.rate = bad,
                                            .bursts = {{bad, 3}},
                                            .duration = bad,
                                            .prewarm = true,
                                            .lifetime = bad,
                                            .speed = bad,
                                            .drag = bad,
                                            .size = bad});
        camera->SetFieldOfView(bad);
        camera->SetNearClip(bad);
        world.Tick(0.1);
        EXPECT_EQ(Shoot().width, 96);
    }
}

} // namespace tenon::test

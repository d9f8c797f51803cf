#include "PictureTest.h"

namespace tenon::test
{

using LightPictures = PictureTest;

TEST_F(LightPictures, AShadowDarkensTheKnownSpotAtEveryQuality)
{
    MeshRenderer* floor = LookDownOnAFloor();
    MeshRenderer* box = Place("Cube", {0, 3, 0});
    Add<Light>({}, {45, 90, 0})->SetShadowDistance(40);
    const Vec3 spot{3, 0, 0};
    const int lit = BrightnessAt(-spot);
    for (const Quality quality : {Quality::Low, Quality::High, Quality::Medium})
    {
        Screen::SetQuality(quality);
        EXPECT_LT(BrightnessAt(spot), lit - 150);
    }
    box->SetPasses({{PassKind::ShadowMap}});
    EXPECT_LT(BrightnessAt(spot), lit - 150);
    floor->SetReceiveShadows(false);
    EXPECT_NEAR(BrightnessAt(spot), lit, 12);
    floor->SetReceiveShadows(true);
    box->SetCastShadows(false);
    EXPECT_NEAR(BrightnessAt(spot), lit, 12);
}

TEST_F(LightPictures, EachOf256LightsLightsItsOwnSpot)
{
    LookDownOnAFloor();
    SetScreenSize(256, 256);
    Add<Sky>()->SetIntensity(0);
    const auto spotOf = [](int index) { return Vec3(index % 16 - 7.5f, 0, (index >> 4) - 7.5f) * 0.6f; };
    for (int index = 0; index < 256; ++index)
    {
        auto* light = Add<Light>(spotOf(index) + Vec3::Up * 0.2f);
        light->SetLightType(LightType::Point);
        light->SetColor(index % 3 == 0 ? Color::Red : Color::Green);
        light->SetIntensity(0.05f);
        light->SetRange(0.4f);
    }
    Shoot();
    for (int index = 0; index < 256; ++index)
        ASSERT_THAT(At(spotOf(index)), index % 3 == 0 ? IsRed() : IsGreen()) << index;
}

TEST_F(LightPictures, ASpotLightsOnlyItsCone)
{
    LookDownOnAFloor();
    Add<Sky>()->SetIntensity(0);
    auto* light = Add<Light>({0, 2, 0}, {90, 0, 0});
    light->SetLightType(LightType::Spot);
    light->SetIntensity(3);
    light->SetSpotAngle(90);
    EXPECT_GT(BrightnessAt({1.2f, 0, 0}), 400);
    EXPECT_EQ(BrightnessAt({2.3f, 0, 0}), 0);
    light->SetLightType(LightType::Point);
    EXPECT_GT(BrightnessAt({2.3f, 0, 0}), 200);
}

TEST_F(LightPictures, TheSkyIsBlueUntilItIsAPanoramaWhichAlsoLights)
{
    camera->SetClearMode(ClearMode::Sky);
    auto* sky = Add<Sky>();
    sky->SetClouds(0);
    Add<Light>({}, {50, 0, 0});
    Shoot();
    EXPECT_GT(At({0, 5, 10})[2], At({0, 5, 10})[0] + 60);

    sky->SetTexture(LeftAndRight(Color::Red, Color::Green));
    Place("Cube", {3, -3, 10});
    Shoot();
    EXPECT_THAT(At({-5, 3, 10}), IsRed());
    EXPECT_THAT(At({5, 3, 10}), IsGreen());
    EXPECT_GT(At({2.5f, -3, 10})[0], At({2.5f, -3, 10})[2] + 80);
    sky->SetRotation(180);
    Shoot();
    EXPECT_THAT(At({5, 3, 10}), IsRed());
}

TEST_F(LightPictures, FogHidesWhatIsFar)
{
    Card({-1, 0, 3}, Color::Red);
    Card({3, 0, 20}, Color::Red);
    auto* fog = Add<Fog>();
    fog->SetMatchSky(false);
    fog->SetColor(Color::Blue);
    fog->SetStartDistance(5);
    fog->SetDensity(0.5f);
    Shoot();
    EXPECT_THAT(At({-1, 0, 3}), IsRed());
    EXPECT_THAT(At({3, 0, 20}), IsBlue());
}

TEST_F(LightPictures, ExposureToneMappingBloomAndMultisamplingFollowTheCamera)
{
    Screen::SetQuality(Quality::High);
    Card({0, 0, 10}, Color::White)->GetTransform()->SetEulerAngles({0, 0, 20});
    const auto countGreys = [&]
    { return CountPixels(Shoot(), [](const Pixel& pixel) { return pixel[0] > 20 && pixel[0] < 235; }); };
    EXPECT_GT(countGreys(), 20);
    camera->SetMultisampled(false);
    EXPECT_EQ(countGreys(), 0);

    camera->SetExposure(1.5f);
    EXPECT_EQ(CenterOf(Shoot()), White);
    camera->SetToneMapping(ToneMapping::Neutral);
    EXPECT_LT(CenterOf(Shoot())[0], 254);

    camera->SetExposure(20);
    EXPECT_GT(BrightnessAt({1.7f, 0, 10}), 60);
    camera->SetBloomIntensity(0);
    EXPECT_EQ(BrightnessAt({1.7f, 0, 10}), 0);
}

TEST_F(LightPictures, AFadingObjectCastsItsShadowUntilItIsHalfGone)
{
    LookDownOnAFloor();
    MeshRenderer* box = Place("Cube", {0, 3, 0}, {1, 1, 1, 0.6f});
    Add<Light>({}, {45, 90, 0})->SetShadowDistance(40);
    const int lit = BrightnessAt({-3, 0, 0});
    EXPECT_LT(BrightnessAt({3, 0, 0}), lit - 150);
    box->SetColor({1, 1, 1, 0.4f});
    EXPECT_NEAR(BrightnessAt({3, 0, 0}), lit, 12);
}

TEST_F(LightPictures, SunsInAPanoramaLeaveNoBlotchesOnTheSideAwayFromThem)
{
    const AssetRef<Texture> panorama = Texture::CreateHdr(128, 64, {0.5f, 0.5f, 0.5f});
    Add<Sky>()->SetTexture(panorama);
    Add<Light>()->SetIntensity(0);
    MeshRenderer* ball = Place("Sphere", {0, 0, 1.5f});
    ball->SetMaterial(Material::Create());
    ball->GetMaterial()->SetRoughness(1);
    for (const Quality quality : {Quality::Low, Quality::High})
    {
        Screen::SetQuality(quality);
        const int unsunned = BrightnessAt({0, 0, 1});
        panorama->SetPixel(64, 32, {50, 50, 50});
        Shoot();
        for (const float x : {-0.3f, -0.15f, 0.0f, 0.15f, 0.3f})
            EXPECT_NEAR(BrightnessAt({x, 0, 1.1f}), unsunned, 45);

        panorama->SetPixel(64, 8, {45, 45, 45});
        EXPECT_GT(BrightnessAt({0, -0.2f, 1.1f}), unsunned - 75);
        panorama->SetPixel(64, 32, {0.5f, 0.5f, 0.5f});
        panorama->SetPixel(64, 8, {0.5f, 0.5f, 0.5f});
    }
}

} // namespace tenon::test

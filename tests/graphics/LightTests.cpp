#include "PacketTest.h"

namespace tenon::test
{
namespace
{

struct Lights : PacketTest
{
    /// As the renderer finds them.
    std::span<const std::uint32_t> LightsAt(const Vec3& screenPoint) const
    {
        const View& view = packet->views[0];
        const float slice =
            std::log2(std::max(screenPoint.z, 0.001f)) * view.lightGrid.sliceScale + view.lightGrid.sliceBias;
        const auto column = static_cast<std::uint32_t>(screenPoint.x / 200 * LightGrid::Columns);
        const auto row = static_cast<std::uint32_t>((1 - screenPoint.y / 100) * LightGrid::Rows);
        const auto depth = static_cast<std::uint32_t>(Mathf::Clamp(slice, 0, LightGrid::Slices - 1));
        const Range cell = packet->lightCells.at((depth * LightGrid::Rows + row) * LightGrid::Columns + column);
        return std::span(packet->cellLights).subspan(cell.first, cell.count);
    }
};

bool Reaches(const LocalLight& light, const Vec3& point)
{
    return Vec3::Distance(point, light.position) < light.range &&
           Vec3::Dot((point - light.position).Normalized(), light.direction) > light.outerCosine;
}

} // namespace

TEST_F(Lights, TheBrightestShineAlongTheirObjectOrTheirOverride)
{
    for (const float intensity : {2.0f, 5.0f, 1.0f, 4.0f, 3.0f})
    {
        auto* light = Add<Light>({}, {90, 0, 0});
        light->SetIntensity(intensity);
        light->SetDirectionOverride(intensity == 4 ? Vec3{2, 0, 0} : Vec3::Zero);
    }
    const std::vector<DirectionalLight>& lights = Build().lights;
    ASSERT_THAT(lights, SizeIs(4));
    EXPECT_THAT(lights[0].direction, IsNear(Vec3::Down));
    EXPECT_EQ(lights[1].direction, Vec3::Right);
    EXPECT_EQ(lights[3].intensity, 2);
}

TEST_F(Lights, ACellListsEveryLightThatReachesItAndFewOthers)
{
    for (int i = 0; i < 250; ++i)
    {
        auto* light = Add<Light>(Random::InsideUnitSphere() * 25 + Vec3{0, 0, 20}, Random::Rotation().ToEuler());
        light->SetLightType(i % 2 == 0 ? LightType::Point : LightType::Spot);
        light->SetRange(Random::Range(1.0f, 6.0f));
        light->SetSpotAngle(Random::Range(10.0f, 170.0f));
    }
    for (const Projection projection : {Projection::Perspective, Projection::Orthographic})
    {
        camera->SetProjection(projection);
        Build();
        std::size_t listed = 0;
        std::size_t reaching = 0;
        for (int i = 0; i < 2000; ++i)
        {
            const Vec3 spot{Random::Range(0.1f, 199.9f), Random::Range(0.1f, 99.9f), Random::Range(0.3f, 45.0f)};
            const Vec3 point = camera->ScreenToWorldPoint(spot);
            listed += LightsAt(spot).size();
            for (std::uint32_t light = 0; light < packet->localLights.size(); ++light)
            {
                if (!Reaches(packet->localLights[light], point))
                    continue;
                ASSERT_EQ(std::ranges::count(LightsAt(spot), light), 1);
                ++reaching;
            }
        }
        EXPECT_GT(reaching, 200U);
        EXPECT_LT(listed, 2000U * 8);
    }
}

TEST_F(Lights, OfTooManyTheNearestCount)
{
    for (int i = 300; i > -20; --i)
        Add<Light>({0, 0, static_cast<float>(i > 0 ? i : -50)})->SetLightType(LightType::Point);
    ASSERT_THAT(Build().localLights, SizeIs(256));
    for (const LocalLight& light : packet->localLights)
        EXPECT_THAT(light.position.z, AllOf(testing::Gt(0), testing::Le(256)));
}

TEST_F(Lights, CascadesCoverTheViewAndMoveByWholeTexels)
{
    Add<Light>({}, {50, -30, 0});
    Place("Cube")->GetGameObject()->SetCheckFrustum(false);
    const auto first = Build().views[0].cascades;
    for (int move = 0; move < 20; ++move)
    {
        camera->GetTransform()->SetPosition(Random::InsideUnitSphere() * 10);
        camera->GetTransform()->SetRotation(Random::Rotation());
        const View& view = Build().views[0];
        ASSERT_EQ(view.cascadeCount, 4U);
        for (std::size_t index = 0; index < 4; ++index)
        {
            EXPECT_EQ(view.cascades[index].texelSize, first[index].texelSize);
            const Vec4 texel = view.cascades[index].viewProjection * Vec4{0, 0, 0, 1} * 1024;
            EXPECT_LT(Vec2::Distance({texel.x, texel.y}, {std::round(texel.x), std::round(texel.y)}), 0.01f);
        }
        const Vec3 corner = camera->ScreenToWorldPoint({0, 100, Random::Range(0.3f, 100.0f)});
        EXPECT_TRUE(std::ranges::any_of(view.cascades, [&](const ShadowCascade& cascade)
                                        { return Vec3::Distance(cascade.center, corner) <= cascade.radius; }));
    }
}

TEST_F(Lights, WhatIsOutOfViewTowardsTheSunStillCastsUnlessToldNotTo)
{
    auto* sun = Add<Light>({}, {90, 0, 0});
    Place("Plane", {0, -1, 3})->SetCastShadows(false);
    Place("Cube", {0, 500, 3});
    Place("Sphere", {0, 5, 3}, {1, 1, 1, 0.5f});
    const std::vector<MeshDraw> casters = DrawsIn<MeshDraw>(Build().views[0].cascades[0].casters);
    ASSERT_THAT(casters, SizeIs(1));
    EXPECT_EQ(InstanceOf(casters[0]).world.GetTranslation().y, 500);
    sun->SetCastShadows(false);
    EXPECT_EQ(Build().views[0].cascadeCount, 0U);
}

TEST_F(Lights, TheSunGoesOutBelowTheProceduralSkysHorizon)
{
    Add<Light>({}, {-30, 0, 0});
    EXPECT_EQ(Build().lights.at(0).intensity, 0);
    Add<Sky>()->SetTexture(Texture::Create(2, 1));
    EXPECT_EQ(Build().lights.at(0).intensity, 1);
}

TEST_F(Lights, AnOrthographicCameraFarBackStillHasShadowsWhereThingsAre)
{
    Add<Light>({}, {50, 0, 0});
    camera->SetProjection(Projection::Orthographic);
    Place("Grid", {-50, -1, 0});
    Place("Cube", {0, 0, 400});
    const ShadowCascade first = Build().views[0].cascades[0];
    EXPECT_LT(Vec3::Distance(first.center, {0, 0, 400}), first.radius);
}

TEST_F(Lights, ANewSkyIsTheDefaultAndTheOldestSkyAndFogCount)
{
    auto* sky = Add<Sky>();
    Add<Sky>()->SetClouds(1);
    EXPECT_EQ(Build().sky, SkyData{});
    EXPECT_EQ(packet->fog.density, 0);
    sky->SetEnabled(false);
    Add<Fog>({0, 7, 0});
    Add<Fog>();
    EXPECT_EQ(Build().sky.clouds, 1);
    EXPECT_EQ(packet->fog.baseHeight, 7);
}

} // namespace tenon::test

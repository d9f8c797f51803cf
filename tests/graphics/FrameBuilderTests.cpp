#include "BuiltinMeshes.h"
#include "FrameBuilder.h"
#include "SceneTest.h"

namespace tenon::test
{
namespace
{

struct Packets : SceneTest
{
    static MeshRenderer* Place(const char* mesh, const Vec3& position = {0, 0, 10})
    {
        auto* renderer = Create(mesh)->AddComponent<MeshRenderer>();
        renderer->SetMesh(mesh);
        renderer->GetTransform()->SetPosition(position);
        return renderer;
    }

    const FramePacket& Build() { return builder.Build(*world, 2); }

    Vec2 OnScreen(const Vec3& point)
    {
        const Vec4 clip = Build().viewProjection * Vec4{point, 1};
        return Vec2{clip.x, clip.y} / clip.w;
    }

    Camera* camera = Create("eye")->AddComponent<Camera>();
    FrameBuilder builder;
};

} // namespace

TEST_F(Packets, ObjectsThatShareAMeshAndStateShareADraw)
{
    for (int i = 0; i < 50; ++i)
        Place(i % 2 == 0 ? "Cube" : "Sphere")->SetColor({static_cast<float>(i), 0, 0});
    Place("Cube")->SetFillMode(FillMode::Wireframe);
    Place("Cube")->GetTransform()->SetLocalScale({-1, 1, 1});
    const FramePacket& packet = Build();
    ASSERT_EQ(packet.batches.size(), 4U);
    EXPECT_EQ(packet.batches[1].mesh, FindBuiltinMesh("Sphere"));
    EXPECT_EQ(packet.batches[1].instanceCount, 25U);
    EXPECT_EQ(packet.instances[packet.batches[1].firstInstance + 1].color.r, 3);
    EXPECT_EQ(packet.batches[2].fillMode, FillMode::Wireframe);
    EXPECT_TRUE(packet.batches[3].frontCounterClockwise);
}

TEST_F(Packets, Rule18_WhatIsInactiveDisabledOrDestroyedIsNotDrawn)
{
    Place("Cube")->GetGameObject()->SetActive(false);
    Place("Cube")->SetEnabled(false);
    Destroy(Place("Cube")->GetGameObject());
    Create("lamp")->AddComponent<Light>()->SetEnabled(false);
    EXPECT_THAT(Build().instances, IsEmpty());
    EXPECT_THAT(Build().lights, IsEmpty());
}

TEST_F(Packets, Rule8_Rule15_WhatLateUpdateMovedIsDrawnThereAlsoWhilePaused)
{
    Place("Cube")->GetGameObject()->AddComponent<Probe>();
    On("Cube.LateUpdate", [](Probe& self) { self.GetTransform()->SetPosition({1, 2, 30}); });
    Tick();
    EXPECT_EQ(Build().instances.at(0).world.GetTranslation(), Vec3(1, 2, 30));
    world->Pause();
    Tick();
    EXPECT_EQ(Build().instances.size(), 1U);
}

TEST_F(Packets, OnlyWhatIsWhollyOutOfViewIsCulled)
{
    GameObject* behind = Place("Cube", {0, 0, -5})->GetGameObject();
    Place("Grid", {-50, -1, -50});
    EXPECT_EQ(Build().instances.size(), 1U);
    behind->SetCheckFrustum(false);
    EXPECT_EQ(Build().instances.size(), 2U);
}

TEST_F(Packets, MissingAssetsGetAPlaceholderThatCanBeSeen)
{
    Place("Teapot");
    MeshRenderer* tiny = Place("");
    tiny->SetModel("Knight");
    tiny->GetTransform()->SetLocalScale({0.001f, 0.001f, 0.001f});
    Place("");
    const FramePacket& packet = Build();
    ASSERT_EQ(packet.instances.size(), 2U);
    EXPECT_TRUE(packet.batches.at(0).placeholder);
    EXPECT_FLOAT_EQ(packet.instances[1].world.Determinant(), 1);
}

TEST_F(Packets, BothProjectionsFollowTheCameraAndIgnoreItsScale)
{
    camera->GetTransform()->SetPosition({0, 1, 0});
    camera->GetTransform()->SetEulerAngles({0, 90, 0});
    camera->GetTransform()->SetLocalScale({100, 100, 100});
    camera->SetFieldOfView(90);
    EXPECT_LT(Vec2::Distance(OnScreen({10, 6, -10}), {0.5f, 0.5f}), 1e-5f);
    camera->SetProjection(Projection::Orthographic);
    EXPECT_LT(Vec2::Distance(OnScreen({70, 6, -10}), {1, 1}), 1e-5f);
}

TEST_F(Packets, TheMainCameraIsTaggedOrElseNamedOrElseTheOldest)
{
    Camera* other = Create("other")->AddComponent<Camera>();
    EXPECT_EQ(Camera::GetMain(), camera);
    Camera* named = Create("MainCamera")->AddComponent<Camera>();
    EXPECT_EQ(Camera::GetMain(), named);
    other->GetGameObject()->SetTag("MainCamera");
    EXPECT_EQ(Camera::GetMain(), other);
    for (Camera* each : {camera, other, named})
        each->SetEnabled(false);
    Build();
    Build();
    EXPECT_EQ(log.Take(), "warning: no Camera is active and enabled, so the view is from (0, 1, -10)\n");
}

TEST_F(Packets, TheBrightestLightsShineAlongTheirObjectOrTheirOverride)
{
    for (const float intensity : {2.0f, 5.0f, 1.0f, 4.0f, 3.0f})
    {
        auto* light = Create("lamp")->AddComponent<Light>();
        light->SetIntensity(intensity);
        light->GetTransform()->SetEulerAngles({90, 0, 0});
        light->SetDirectionOverride(intensity == 4 ? Vec3{2, 0, 0} : Vec3::Zero);
    }
    const std::vector<DirectionalLight>& lights = Build().lights;
    ASSERT_EQ(lights.size(), 4U);
    EXPECT_THAT(lights[0].direction, IsNear(Vec3::Down));
    EXPECT_EQ(lights[1].direction, Vec3::Right);
    EXPECT_EQ(lights[3].intensity, 2);
}

} // namespace tenon::test

#include "PacketTest.h"

namespace tenon::test
{

using Cameras = PacketTest;

TEST_F(Cameras, BothProjectionsFollowTheCameraAndIgnoreItsScale)
{
    camera->GetTransform()->SetPosition({0, 1, 0});
    camera->GetTransform()->SetEulerAngles({0, 90, 0});
    camera->GetTransform()->SetLocalScale({100, 100, 100});
    camera->SetFieldOfView(90);
    EXPECT_LT(Vec3::Distance(camera->WorldToScreenPoint({10, 6, -10}), {150, 75, 10}), 1e-3f);
    camera->SetProjection(Projection::Orthographic);
    EXPECT_LT(Vec3::Distance(camera->WorldToScreenPoint({70, 6, -10}), {200, 100, 70}), 1e-3f);
}

TEST_F(Cameras, AScreenPointLeadsIntoTheWorldAndBackWithinTheViewport)
{
    camera->GetTransform()->SetPosition({3, 4, 5});
    camera->GetTransform()->SetEulerAngles({20, 130, 15});
    camera->SetViewportPosition({0.5f, 0.2f});
    camera->SetViewportSize({0.5f, 0.4f});
    EXPECT_EQ(Build().views.at(0).viewport, (PixelRect{100, 40, 100, 40}));
    EXPECT_FLOAT_EQ(camera->GetAspect(), 2.5f);
    for (const Projection projection : {Projection::Perspective, Projection::Orthographic})
    {
        camera->SetProjection(projection);
        EXPECT_THAT(camera->ScreenPointToRay({150, 40}).direction, IsNear(camera->GetTransform()->GetLook()));
        const Ray ray = camera->ScreenPointToRay({112, 55});
        EXPECT_NEAR(camera->WorldToScreenPoint(ray.origin).z, camera->GetNearClip(), 1e-4f);
        const Vec3 seen = camera->WorldToScreenPoint(ray.GetPoint(30));
        EXPECT_LT(Vec2::Distance({seen.x, seen.y}, {112, 55}), 1e-3f);
        EXPECT_LT(Vec3::Distance(camera->ScreenToWorldPoint(seen), ray.GetPoint(30)), 1e-3f);
    }
}

TEST_F(Cameras, TheMainCameraIsTaggedOrElseNamedOrElseTheOldest)
{
    auto* other = Add<Camera>();
    EXPECT_EQ(Camera::GetMain(), camera);
    auto* named = Create("MainCamera")->AddComponent<Camera>();
    EXPECT_EQ(Camera::GetMain(), named);
    other->GetGameObject()->SetTag("MainCamera");
    EXPECT_EQ(Camera::GetMain(), other);
    for (Camera* each : {camera, other, named})
        each->SetEnabled(false);
    Build();
    EXPECT_THAT(Build().views, SizeIs(1));
    EXPECT_EQ(log.Take(), "warning: no Camera is active and enabled, so the view is from (0, 1, -10)\n");
}

TEST_F(Cameras, TargetsComeFirstThenOrderAndWhatWouldBeCoveredIsLeftOut)
{
    auto* overlay = Add<Camera>({1, 0, 0});
    overlay->SetOrder(5);
    overlay->SetClearMode(ClearMode::DepthOnly);
    auto* monitor = Add<Camera>({2, 0, 0});
    monitor->SetOrder(9);
    monitor->SetTargetTexture(Texture::CreateTarget(8, 4));
    Add<Camera>({3, 0, 0});
    Add<Camera>({4, 0, 0})->SetViewportSize({0, 1});
    std::vector<float> places;
    for (const View& view : Build().views)
        places.push_back(view.eyePosition.x);
    EXPECT_THAT(places, ElementsAre(2, 0, 1));
    EXPECT_EQ(packet->views[0].viewport, (PixelRect{0, 0, 8, 4}));
}

TEST_F(Cameras, OneThatSeesItsOwnTargetDoesNotReadItAndAPictureIsNoTarget)
{
    auto* monitor = Add<Camera>();
    monitor->SetTargetTexture(Texture::CreateTarget(8, 8));
    MeshRenderer* screen = Place("Quad");
    screen->SetMaterial(Material::Create());
    screen->GetMaterial()->SetBaseColorTexture(monitor->GetTargetTexture());
    const MeshDraw shown = Draws().at(0);
    EXPECT_EQ(packet->materials[shown.material].baseColorTexture, packet->views[0].target);
    EXPECT_EQ(packet->materials[DrawsIn<MeshDraw>(packet->views[0].opaque).at(0).material].baseColorTexture, nullptr);

    monitor->SetTargetTexture(Texture::Create(8, 8));
    EXPECT_THAT(Build().views, SizeIs(1));
    EXPECT_THAT(log.Take(), HasSubstr("is a picture, and not a target"));
    Build();
}

TEST_F(Cameras, DebugLinesLastAFrameOrTheirDurationAndStayWhilePaused)
{
    Tick();
    Debug::DrawLine({}, Vec3::One);
    Debug::DrawBox({}, Vec3::One, {}, {Color::Red, 0.25f, true});
    EXPECT_THAT(Draws<LineDraw>(), SizeIs(2));
    world->Pause();
    Tick();
    EXPECT_THAT(Build().lineVertices, SizeIs(2 + 24));
    world->Play();
    world->Tick(0.2);
    EXPECT_FALSE(Draws<LineDraw>().at(0).testsDepth);
    EXPECT_THAT(packet->lineVertices, SizeIs(24));
    world->Tick(0.2);
    EXPECT_THAT(Build().lineVertices, IsEmpty());
}

} // namespace tenon::test

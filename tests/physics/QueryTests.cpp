#include "PhysicsTest.h"

namespace tenon::test
{
namespace
{

/// In Edit mode, where nothing simulates but queries work.
struct Queries : PhysicsTest
{
    Queries() : PhysicsTest(EngineMode::Edit) {}
};

TEST_F(Queries, ARayFindsThePointAndNormalOfEachShape)
{
    const auto expectHit = [](const Vec3& origin, const Vec3& point, const Vec3& normal)
    {
        const RaycastHit hit = Physics::Raycast(origin, {0, -3, 0});
        EXPECT_THAT(hit.point, IsNear(point, 1e-4f));
        EXPECT_THAT(hit.normal, IsNear(normal, 1e-3f));
        EXPECT_NEAR(hit.distance, origin.y - point.y, 1e-4);
    };
    Make<SphereCollider>("Ball");
    expectHit({0.3f, 500, 0}, {0.3f, 0.4f, 0}, {0.6f, 0.8f, 0});
    Make<CapsuleCollider>("Capsule", {5, 0, 0});
    expectHit({5, 9, 0.3f}, {5, 0.9f, 0.3f}, {0, 0.8f, 0.6f});
    Make<BoxCollider>("Box", {10, 0, 0})->GetTransform()->SetLocalEulerAngles({0, 0, 45});
    const float half = std::sqrt(0.5f);
    expectHit({10.2f, 9, 0.499f}, {10.2f, half - 0.2f, 0.499f}, {half, half, 0});
    auto* ramp = Make<MeshCollider>("Ramp", {20, 0, 0});
    ramp->SetMesh(Mesh::Create({.positions = {{0, 0, -1}, {0, 0, 1}, {1, 1, 0}}, .indices = {0, 1, 2}}));
    ramp->GetTransform()->SetLocalScale({-4, 3, 1});
    expectHit({18, 9, 0}, {18, 1.5f, 0}, {0.6f, 0.8f, 0});
}

TEST_F(Queries, CastsAtABallAgreeWithTheClosedForm)
{
    Make<SphereCollider>("Ball")->SetRadius(2);
    for (int i = 0; i < 3000; ++i)
    {
        const Vec3 origin = Random::OnUnitSphere() * Random::Range(4.0f, 40.0f);
        const Ray ray{origin, (Random::InsideUnitSphere() * 3.5f - origin).Normalized()};
        const float radius = i % 2 == 0 ? 0 : Random::Value();
        const float along = -Vec3::Dot(origin, ray.direction);
        const float spare = (2 + radius) * (2 + radius) - ray.GetPoint(along).LengthSquared();
        if (std::abs(spare) < 0.01f)
            continue;
        const RaycastHit hit = Physics::SphereCast(ray, radius);
        ASSERT_EQ(static_cast<bool>(hit), spare > 0) << i;
        ASSERT_NEAR(hit.distance, spare > 0 ? along - std::sqrt(spare) : 0, 1e-3) << i;
    }
}

TEST_F(Queries, ARayMissesWhatIsTooFarBesideItOrAroundItsStart)
{
    Make<SphereCollider>("Ball");
    Make<BoxCollider>("Box", {5, 0, 0});
    EXPECT_TRUE(Physics::Raycast({0, 2, 0}, Vec3::Down, 1.51f));
    EXPECT_FALSE(Physics::Raycast({0, 2, 0}, Vec3::Down, 1.49f));
    EXPECT_FALSE(Physics::Raycast({0.36f, 2, 0.36f}, Vec3::Down));
    EXPECT_FALSE(Physics::Raycast({0, 0.2f, 0}, Vec3::Down));
    EXPECT_FALSE(Physics::Raycast({5, 0.2f, 0}, Vec3::Down));
    EXPECT_FALSE(Physics::Raycast({0, 2, 0}, Vec3::Zero));
}

TEST_F(Queries, FilterByLayerAndTriggerAndSortByDistance)
{
    const auto* far = Make<BoxCollider>("Far", {0, 0, 9});
    const BoxCollider* trigger = MakeTrigger("Trigger", {0, 0, 3}, Vec3::One);
    const auto* middle = Make<SphereCollider>("Middle", {0, 0, 6});
    middle->GetGameObject()->SetLayerIndex(4);
    const auto is = [](const Collider* collider) { return testing::Field(&RaycastHit::collider, collider); };
    EXPECT_THAT(Physics::RaycastAll({}), ElementsAre(is(trigger), is(middle), is(far)));
    EXPECT_THAT(Physics::SphereCastAll({{0, 1, 0}}, 0.6f, 7), ElementsAre(is(trigger), is(middle)));
    EXPECT_EQ(Physics::Raycast(Ray{}, 20, {.hitTriggers = false}).collider, middle);
    EXPECT_EQ(Physics::Raycast(Ray{}, 20, {.layerMask = 1, .hitTriggers = false}).collider, far);
    EXPECT_THAT(Physics::OverlapSphere({}, 20, {.layerMask = 1U << 4}), ElementsAre(middle));
}

TEST_F(Queries, SeeEveryChangeAtOnce)
{
    GameObject* root = Create("Root");
    auto* ball = Make<SphereCollider>("Ball", {}, Create("Middle", root));
    const auto distance = [] { return Physics::Raycast({0, 0, -10}, Vec3::Forward).distance; };
    EXPECT_NEAR(distance(), 9.5, 1e-5);
    for (const float z : {1.0f, 2.0f})
    {
        root->GetTransform()->SetPosition({0, 0, z});
        EXPECT_NEAR(distance(), 9.5 + z, 1e-5);
    }
    root->GetTransform()->SetLocalScale({2, 2, 2});
    Tick();
    EXPECT_NEAR(distance(), 11, 1e-5);
    ball->SetRadius(1);
    EXPECT_NEAR(distance(), 10, 1e-5);
    root->SetActive(false);
    EXPECT_EQ(distance(), 0);
    root->SetActive(true);
    EXPECT_NEAR(distance(), 10, 1e-5);
    Destroy(root);
    EXPECT_EQ(distance(), 0);
}

TEST_F(Queries, ASphereStopsWhereItTouches)
{
    Make<SphereCollider>("Ball", {0, 0, 10});
    const RaycastHit hit = Physics::SphereCast({{0.9f, 0, 0}}, 1);
    EXPECT_NEAR(hit.distance, 8.8, 1e-4);
    EXPECT_THAT(hit.point, IsNear({0.3f, 0, 9.6f}, 1e-4f));

    Make<MeshCollider>("Grid", {-50, -20, -50})->SetMesh("Grid");
    const RaycastHit onGround = Physics::SphereCast({{-30, -5, 0.3f}, {0.8f, -0.6f, 0}}, 3);
    EXPECT_NEAR(onGround.distance, 20, 1e-4);
    EXPECT_THAT(onGround.point, IsNear({-14, -20, 0.3f}, 1e-3f));
}

TEST_F(Queries, OverlapsTestShapesAndNotBounds)
{
    const auto* ball = Make<SphereCollider>("Ball");
    auto* plane = Make<MeshCollider>("Plane", {0, -2, 0});
    plane->SetMesh("Plane");
    EXPECT_THAT(Physics::OverlapSphere({0.8f, 0.8f, 0}, 0.6f), IsEmpty());
    EXPECT_THAT(Physics::OverlapSphere({}, 0), ElementsAre(ball));
    EXPECT_THAT(Physics::OverlapSphere({0, -1, 0}, 1.01f), ElementsAre(ball, plane));
    EXPECT_THAT(Physics::OverlapBox({1, 1, 0}, {1, 0.1f, 1}, Quat::Euler(0, 0, 45)), ElementsAre(ball));
    EXPECT_THAT(Physics::OverlapBox({1, 1, 0}, {1, 0.1f, 1}, Quat::Euler(0, 0, -45)), IsEmpty());
    EXPECT_THAT(Physics::OverlapCapsule({-5, 1, 0}, {5, 1, 0}, 0.51f), ElementsAre(ball));
    EXPECT_THAT(Physics::OverlapCapsule({3, 1, 0}, {3, -1.6f, 0}, 0.5f), ElementsAre(plane));
}

TEST_F(Queries, Rule14BodiesMoveOnlyBetweenPlayAndStop)
{
    MakeBody("Ball", {});
    const auto top = [] { return Physics::Raycast({0, 9, 0}, Vec3::Down).point.y; };
    Step(20);
    EXPECT_NEAR(top(), 0.5, 1e-5);
    world->Play();
    Step(20);
    EXPECT_NEAR(top(), 0.5 - Gravity * StepSeconds * StepSeconds * 210, 1e-4);
    world->Stop();
    EXPECT_NEAR(top(), 0.5, 1e-5);
}

} // namespace
} // namespace tenon::test

#include "PhysicsTest.h"

namespace tenon::test
{
namespace
{

using Colliders = PhysicsTest;

/// 20 by 20, in 800 triangles.
AssetRef<Mesh> MakeGrid()
{
    MeshGeometry grid;
    for (std::uint32_t z = 0; z <= 20; ++z)
        for (std::uint32_t x = 0; x <= 20; ++x)
        {
            const std::uint32_t at = z * 21 + x;
            grid.positions.emplace_back(static_cast<float>(x) - 10, 0, static_cast<float>(z) - 10);
            if (x < 20 && z < 20)
                grid.indices.insert(grid.indices.end(), {at, at + 21, at + 22, at, at + 22, at + 1});
        }
    return Mesh::Create(grid);
}

TEST_F(Colliders, EachShapeRestsAtItsScaledHeight)
{
    MakeFloor();
    const Rigidbody* ball = MakeBody("Ball", {0, 3, 0});
    ball->GetTransform()->SetLocalScale({1, 1, -3});
    const Rigidbody* box = MakeBody<BoxCollider>("Box", {5, 3, 0});
    box->GetTransform()->SetLocalScale({1, 0.5f, 1});
    box->GetComponent<BoxCollider>()->SetCenter({0, 2, 0});
    const Rigidbody* capsule = MakeBody<CapsuleCollider>("Capsule", {10, 3, 0});
    capsule->GetComponent<CapsuleCollider>()->SetDirection(CapsuleDirection::X);
    const Rigidbody* hull = MakeBody<MeshCollider>("Hull", {15, 3, 0});
    hull->GetGameObject()->AddComponent<MeshRenderer>()->SetMesh("Cube");
    hull->GetTransform()->SetLocalScale({2, 2, 2});
    Step(250);
    for (const auto& [body, height] : {std::pair(ball, 1.5), {box, -0.75}, {capsule, 0.5}, {hull, 1.0}})
    {
        EXPECT_NEAR(PositionOf(body).y, height, 0.005) << body->GetName();
        EXPECT_TRUE(body->IsSleeping()) << body->GetName();
    }
    ball->GetTransform()->SetLocalScale(Vec3::One);
    Step(100);
    EXPECT_NEAR(PositionOf(ball).y, 0.5, 0.005);
}

TEST_F(Colliders, ShareOneSlotAndAreFoundByTheirBase)
{
    BoxCollider* box = MakeBox("Box", {1, 0, 0}, {2, 4, 6});
    EXPECT_EQ(box->GetComponent<Collider>(), box);
    EXPECT_EQ(box->GetGameObject()->GetCollider(), box);
    EXPECT_EQ(box->GetComponent<SphereCollider>(), nullptr);
    EXPECT_THAT(box->GetBounds().max, IsNear({2, 2, 3}));
    EXPECT_EQ(box->GetGameObject()->AddComponent<SphereCollider>(), nullptr);
    EXPECT_THAT(log.Take(), HasSubstr("it already has a BoxCollider"));
}

TEST_F(Colliders, ASlideEndsWhereTheAverageFrictionSays)
{
    MakeFloor()->SetFriction(0.1f);
    Rigidbody* box = MakeBody<BoxCollider>("Box", {0, 0.5f, 0});
    box->GetComponent<Collider>()->SetFriction(0.3f);
    Listen(box);
    Step(5);
    box->SetVelocity({5, 0, 0});
    for (int i = 0; i < 200; ++i)
    {
        Step();
        ASSERT_NEAR(PositionOf(box).y, 0.5, 0.002);
    }
    EXPECT_EQ(TakeEvents(), "Box.CollisionEnter(Floor)");
    EXPECT_NEAR(PositionOf(box).x, 25 / (2 * 0.2 * Gravity), 0.1);
}

TEST_F(Colliders, ABoxHoldsOnASlopeUpToItsAngleOfFriction)
{
    const auto slipOn = [&](float degrees)
    {
        const Quat tilt = Quat::Euler(0, 30, degrees);
        const Vec3 place{degrees * 10, 0, 0};
        MakeBox("Slope", place, {30, 1, 30})->GetTransform()->SetRotation(tilt);
        const Rigidbody* box = MakeBody<BoxCollider>("Box", place + tilt * Vec3::Up);
        box->GetTransform()->SetRotation(tilt);
        Step(100);
        return box->GetVelocity().Length();
    };
    EXPECT_LT(slipOn(29), 0.001);
    const double radians = 36 / 57.29578;
    EXPECT_NEAR(slipOn(36), 2 * Gravity * (std::sin(radians) - 0.6 * std::cos(radians)), 0.1);
}

TEST_F(Colliders, ABounceReachesTheSquareOfItsBounciness)
{
    MakeFloor();
    const Rigidbody* ball = MakeBody("Ball", {0, 5.5f, 0});
    ball->GetComponent<Collider>()->SetBounciness(0.8f);
    ball->GetComponent<Collider>()->SetBounceCombine(PhysicsCombine::Maximum);
    Step(55);
    float highest = 0;
    for (int i = 0; i < 70; ++i)
    {
        Step();
        highest = std::max(highest, PositionOf(ball).y - 0.5f);
    }
    EXPECT_NEAR(highest, 5 * 0.64, 0.2);
}

TEST_F(Colliders, ChildrenJoinTheNearestBodyAndLeaveIt)
{
    MakeFloor();
    auto* table = Make<Rigidbody>("Table", {0, 3, 0});
    auto* left = Make<BoxCollider>("Left", {-1, -1, 0}, table->GetGameObject());
    auto* right = Make<BoxCollider>("Right", {3, -1, 0}, Create("Joint", table->GetGameObject()));
    right->SetSize({1, 1, 3});
    EXPECT_EQ(right->GetAttachedRigidbody(), table);
    EXPECT_THAT(table->GetWorldCenterOfMass(), IsNear({2, 2, 0}));
    Step(200);
    EXPECT_THAT(PositionOf(table), IsNear({0, 1.5f, 0}, 0.02f));
    EXPECT_TRUE(table->IsSleeping());

    left->GetTransform()->SetParent(nullptr);
    EXPECT_EQ(left->GetAttachedRigidbody(), nullptr);
    EXPECT_THAT(table->GetWorldCenterOfMass(), IsNear(PositionOf(right)));
    table->SetVelocity({0, 5, 0});
    Step(10);
    EXPECT_GT(PositionOf(right).y, 1);
    EXPECT_NEAR(PositionOf(left).y, 0.5, 0.005);

    Destroy(table);
    Step();
    const Vec3 stopped = PositionOf(right);
    Step(10);
    EXPECT_EQ(PositionOf(right), stopped);
    EXPECT_EQ(Physics::Raycast(stopped + Vec3::Up * 5, Vec3::Down).collider, right);
}

TEST_F(Colliders, LayersThatIgnoreEachOtherPassAlsoWithinOneBody)
{
    MakeFloor();
    const Rigidbody* ghost = MakeBody("Ghost", {5, 0.5f, 0});
    const Rigidbody* body = MakeBody("Body", {0, 3, 0});
    Make<SphereCollider>("Below", {0, -1, 0}, body->GetGameObject())->GetGameObject()->SetLayerIndex(31);
    Step(150);
    EXPECT_NEAR(PositionOf(body).y, 1.5, 0.005);
    Physics::IgnoreLayerCollision(31, 0);
    EXPECT_TRUE(Physics::GetIgnoreLayerCollision(0, 31));
    Step(50);
    EXPECT_NEAR(PositionOf(body).y, 0.5, 0.005);
    ghost->GetGameObject()->SetLayerIndex(31);
    Step(50);
    EXPECT_LT(PositionOf(ghost).y, -3);
}

TEST_F(Colliders, ThingsSlideOverTheSeamsOfAMeshWithoutABump)
{
    auto* ground = Make<MeshCollider>("Ground");
    ground->SetMesh(MakeGrid());
    ground->GetTransform()->SetLocalScale({2, 1, 2});
    ground->SetFriction(0);
    ground->SetFrictionCombine(PhysicsCombine::Minimum);
    for (Rigidbody* body : {MakeBody("Ball", {-15, 0.5f, 0.3f}), MakeBody<BoxCollider>("Box", {-15, 0.5f, 5.3f})})
    {
        Step(50);
        body->SetVelocity({5, 0, 0});
        float highest = 0;
        for (int i = 0; i < 150; ++i)
        {
            Step();
            highest = std::max(highest, PositionOf(body).y);
        }
        EXPECT_NEAR(highest, 0.5, 0.01) << body->GetName();
        EXPECT_NEAR(body->GetVelocity().x, 5, 0.05) << body->GetName();
    }
}

TEST_F(Colliders, AMeshIsHollowUnlessItIsConvex)
{
    folder.Write("assets/Vee.obj", "v -2 2 -2\nv -2 2 2\nv 0 0 2\nv 0 0 -2\nv 2 2 2\nv 2 2 -2\nf 1 2 3 4\nf 4 3 5 6\n");
    auto* trough = Make<MeshCollider>("Trough");
    trough->GetGameObject()->AddComponent<MeshRenderer>()->SetModel("assets/Vee.obj");
    const Rigidbody* ball = MakeBody("Ball", {0, 1.5f, 0});
    Step(100);
    EXPECT_NEAR(PositionOf(ball).y, 0.5 * std::sqrt(2), 0.01);
    trough->SetConvex(true);
    EXPECT_NEAR(Physics::Raycast({0, 5, 0}, Vec3::Down).point.y, 2, 1e-4);
}

TEST_F(Colliders, AHullOfAnyMeshRestsOnItsSurface)
{
    MakeFloor();
    std::vector<std::pair<const Rigidbody*, double>> bodies;
    for (const auto& [mesh, height] : {std::pair("Sphere", 0.5), {"Cylinder", 1.5}, {"Plane", 0.0}})
    {
        const Rigidbody* body = MakeBody<MeshCollider>(mesh, {static_cast<float>(bodies.size()) * 20, 1.6f, 0});
        body->GetComponent<MeshCollider>()->SetMesh(mesh);
        bodies.emplace_back(body, height);
    }
    Step(300);
    for (const auto& [body, height] : bodies)
        EXPECT_NEAR(PositionOf(body).y, height, 0.015) << body->GetName();
}

TEST_F(Colliders, ATerrainsIsWhereGetHeightAtSaysAndFollowsIt)
{
    auto* terrain = Make<TerrainCollider>("Land", {7, 2, -3})->GetComponent<Terrain>();
    terrain->SetNoise({.resolution = 33});
    terrain->GetTransform()->SetLocalEulerAngles({0, 40, 0});
    for (const Vec3& size : {Vec3{60, 10, 40}, Vec3{50, 25, 80}})
    {
        terrain->SetSize(size);
        for (int i = 0; i < 200; ++i)
        {
            const Vec3 origin{Random::Range(-10.0f, 20.0f), 50, Random::Range(-15.0f, 10.0f)};
            const RaycastHit hit =
                Physics::Raycast(origin, {i % 2 == 0 ? 0 : Random::Range(-0.1f, 0.1f), -1, i % 4 == 1 ? 0.1f : 0});
            ASSERT_TRUE(hit);
            EXPECT_NEAR(hit.point.y, terrain->GetHeightAt(hit.point), 1e-3);
            EXPECT_GT(hit.normal.y, 0);
        }
    }
}

TEST_F(Colliders, NothingFallsThroughATerrain)
{
    auto* terrain = Make<TerrainCollider>("Land")->GetComponent<Terrain>();
    terrain->SetSize({128, 4, 128});
    std::vector<Rigidbody*> bodies;
    for (int i = 0; i < 20; ++i)
    {
        const Vec3 place{static_cast<float>(i) * 3 - 30, 5 + static_cast<float>(i), 0.3f};
        bodies.push_back(i % 2 == 0 ? MakeBody("Ball", place) : MakeBody<BoxCollider>("Box", place));
        bodies.back()->SetAngularDrag(5);
    }
    Step(250);
    for (const Rigidbody* body : bodies)
    {
        const float height = PositionOf(body).y - terrain->GetHeightAt(PositionOf(body));
        EXPECT_NEAR(height * terrain->GetNormalAt(PositionOf(body)).y, 0.5, 0.06) << body->GetName();
    }
}

TEST_F(Colliders, LoadFromAnUnversionedFileWithNoWarning)
{
    const auto file = folder.Write("old.xml", R"(<Scene>
        <GameObject name="Box"><BoxCollider scaleX="2" scaleY="4" scaleZ="2" centerX="0" centerY="1" centerZ="0"/></GameObject>
        <GameObject name="Ball"><SphereCollider radius="2" centerX="9" centerY="0" centerZ="0"/></GameObject></Scene>)");
    ASSERT_TRUE(world->OpenScene(file.string()));
    EXPECT_NEAR(Physics::Raycast({0, 9, 0}, Vec3::Down).point.y, 3, 1e-5);
    EXPECT_NEAR(Physics::Raycast({9, 9, 0}, Vec3::Down).point.y, 2, 1e-5);
}

} // namespace
} // namespace tenon::test

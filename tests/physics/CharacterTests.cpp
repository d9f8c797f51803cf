#include "PhysicsTest.h"

namespace tenon::test
{
namespace
{

/// The middle of one that stands: half its height, and its skin.
constexpr float Standing = 1.08f;

struct Character : PhysicsTest
{
    /// Returns in how many of the frames it was off the ground.
    int Walk(const Vec3& velocity, int frames) const
    {
        int inTheAir = 0;
        for (int i = 0; i < frames; ++i)
        {
            Step();
            inTheAir += hero->SimpleMove(velocity) ? 0 : 1;
        }
        return inTheAir;
    }

    /// It rises along +X from x = 2.
    static void MakeRamp(float degrees)
    {
        BoxCollider* ramp = MakeBox("Ramp", {2, 0, 0}, {40, 1, 20});
        ramp->SetCenter({20, -0.5f, 0});
        ramp->GetTransform()->SetLocalEulerAngles({0, 0, degrees});
    }

    BoxCollider* floor = MakeFloor();
    CharacterController* hero = Make<CharacterController>("Hero", {0, Standing, 0});
};

TEST_F(Character, FallsLandsAndWalks)
{
    hero->GetTransform()->SetPosition({0, 5, 0});
    EXPECT_EQ(Walk({}, 10), 10);
    Walk({}, 50);
    EXPECT_EQ(Walk({3, 0, 4}, 50), 0);
    EXPECT_THAT(PositionOf(hero), IsNear({3, Standing, 4}, 1e-3f));
    EXPECT_THAT(hero->GetVelocity(), IsNear({3, 0, 4}, 1e-3f));
    EXPECT_EQ(hero->Move({0, 0.1f, 0}), CollisionFlags{});
    EXPECT_FALSE(hero->IsGrounded());
}

TEST_F(Character, SlidesAlongAWallIntoACornerAndBumpsItsHead)
{
    MakeBox("East", {2.5f, 0, 0}, {1, 20, 50});
    MakeBox("North", {0, 0, 9.5f}, {50, 20, 1});
    MakeBox("Roof", {0, 3.5f, 0}, {50, 1, 50});
    Listen(hero);
    EXPECT_EQ(hero->Move({5, 0, 5}), CollisionFlags{.sides = true});
    EXPECT_THAT(PositionOf(hero), IsNear({1.42f, Standing, 5}, 1e-3f));
    EXPECT_EQ(TakeEvents(), "Hero.Hit(East)");
    Walk({3, 0, 3}, 100);
    EXPECT_THAT(PositionOf(hero), IsNear({1.42f, Standing, 8.42f}, 1e-3f));
    EXPECT_EQ(hero->Move({0, 100, 0}), CollisionFlags{.above = true});
    EXPECT_NEAR(PositionOf(hero).y, 1.92, 1e-3);
}

TEST_F(Character, GoesUpAndDownAGentleSlopeWithoutLeavingOrSlipping)
{
    MakeRamp(30);
    EXPECT_EQ(Walk({4, 0, 0}, 100), 0);
    const Vec3 top = PositionOf(hero);
    EXPECT_THAT(top, IsNear({8, 6 * std::tan(0.5236f) + 0.5f + 0.58f / std::cos(0.5236f), 0}, 0.01f));
    Walk({}, 100);
    EXPECT_THAT(PositionOf(hero), IsNear(top, 1e-3f));
    EXPECT_EQ(Walk({-4, 0, 0}, 100), 0);
    EXPECT_THAT(PositionOf(hero), IsNear({0, Standing, 0}, 0.01f));
}

TEST_F(Character, CannotClimbOrStandOnASteepSlope)
{
    MakeRamp(55);
    Walk({4, 0, 0}, 100);
    EXPECT_NEAR(PositionOf(hero).y, Standing, 0.01);
    hero->GetTransform()->SetPosition({5, 7, 0});
    Walk({}, 150);
    EXPECT_NEAR(PositionOf(hero).y, Standing, 0.01);
}

TEST_F(Character, ClimbsStairsAtAnySpeedButNotAHighStep)
{
    for (const float step : {1.0f, 2.0f, 3.0f, 4.0f})
        MakeBox("Stair", {10.6f + step * 0.4f, 0, 0}, {20, step * 0.5f, 20});
    MakeBox("High", {10, 0, 0}, {10, 2.7f, 20});
    for (const float speed : {0.5f, 3.0f, 9.0f})
    {
        hero->GetTransform()->SetPosition({0, Standing, 0});
        EXPECT_EQ(Walk({speed, 0, 0}, static_cast<int>(300 / speed)), 0) << speed;
        EXPECT_NEAR(PositionOf(hero).y, 1 + Standing, 0.01) << speed;
        EXPECT_NEAR(PositionOf(hero).x, 4.47, 0.05) << speed;
        EXPECT_EQ(Walk({-3, 0, 0}, 80), 0);
        EXPECT_NEAR(PositionOf(hero).y, Standing, 0.01);
    }
}

TEST_F(Character, RidesAPlatformThatRisesTurnsAndSinks)
{
    Transform* platform = MakeBox("Platform", {-2, 4.5f, 0}, {8, 1, 8})->GetTransform();
    hero->GetTransform()->SetPosition({0, 5 + Standing, 0});
    Walk({}, 2);
    for (const float rise : {0.1f, -0.1f})
    {
        for (int i = 0; i < 30; ++i)
        {
            platform->SetPosition(platform->GetPosition() + Vec3{0.2f, rise, 0});
            platform->Rotate({0, 3, 0});
            ASSERT_EQ(Walk({}, 1), 0);
        }
        EXPECT_THAT(platform->InverseTransformCoord(PositionOf(hero)), IsNear({2, 0.5f + Standing, 0}, 0.01f));
    }
}

TEST_F(Character, IsPushedAsideByWhatMovesIntoIt)
{
    Transform* pusher = MakeBox("Pusher", {-2, 1, 0}, {1, 4, 4})->GetTransform();
    for (int i = 0; i < 40; ++i)
    {
        pusher->Translate({0.1f, 0, 0});
        Walk({}, 1);
    }
    EXPECT_THAT(PositionOf(hero), IsNear({3.08f, Standing, 0}, 0.01f));
}

TEST_F(Character, IsNotStoppedByWhatItCarries)
{
    Make<BoxCollider>("Shield", {0.8f, 0, 0}, hero->GetGameObject());
    Walk({2, 0, 0}, 50);
    EXPECT_THAT(PositionOf(hero), IsNear({2, Standing, 0}, 1e-3f));
}

TEST_F(Character, NeverEndsUpInsideClutter)
{
    for (int i = 0; i < 240; ++i)
    {
        const Vec3 place{Random::Range(-15.0f, 15.0f), Random::Range(-0.7f, 1.0f), Random::Range(-15.0f, 15.0f)};
        GameObject* rock = Create("Rock");
        rock->AddComponent<MeshRenderer>()->SetMesh("Cube");
        rock->AddComponent(
            std::array{"BoxCollider", "CapsuleCollider", "MeshCollider"}[static_cast<std::size_t>(i % 3)]);
        rock->GetTransform()->SetPosition(place);
        rock->GetTransform()->SetRotation(Random::Rotation());
    }
    hero->GetTransform()->SetPosition({0, 5, 0});
    Vec3 velocity;
    float travelled = 0;
    for (int frame = 0; frame < 4000; ++frame)
    {
        if (frame % 20 == 0)
            velocity = Random::OnUnitSphere() * 12 - PositionOf(hero) * 0.5f;
        velocity.y -= 0.4f;
        hero->Move(velocity * StepSeconds);
        travelled += hero->GetVelocity().Length() * Time::DeltaTime();
        const Vec3 middle = PositionOf(hero);
        ASSERT_THAT(Physics::OverlapCapsule(middle + Vec3::Down / 2, middle + Vec3::Up / 2, 0.55f), ElementsAre(hero))
            << frame;
        Tick();
    }
    EXPECT_GT(travelled, 200);
}

TEST_F(Character, SetsOffTriggersAndIsSeenByRays)
{
    Listen(MakeTrigger("Zone", {3, 1, 0}, Vec3::One));
    Walk({5, 0, 0}, 60);
    EXPECT_EQ(TakeEvents(), "Zone.TriggerEnter(Hero) Zone.TriggerExit(Hero)");
    EXPECT_EQ(Physics::Raycast({6, 9, 0}, Vec3::Down).collider, hero);
}

TEST_F(Character, CrossesATerrainOnItsSurface)
{
    floor->SetEnabled(false);
    auto* terrain = Make<TerrainCollider>("Land")->GetComponent<Terrain>();
    terrain->SetSize({128, 6, 128});
    hero->GetTransform()->SetPosition({-20, 8, -10});
    Walk({}, 80);
    for (int i = 0; i < 30; ++i)
    {
        ASSERT_EQ(Walk({6, 0, 3}, 10), 0);
        ASSERT_NEAR(PositionOf(hero).y - terrain->GetHeightAt(PositionOf(hero)), Standing + 0.05, 0.06);
    }
    EXPECT_NEAR(PositionOf(hero).x, 16, 0.2);
    EXPECT_NEAR(PositionOf(hero).z, 8, 0.2);
}

} // namespace
} // namespace tenon::test

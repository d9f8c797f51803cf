#include "PhysicsTest.h"

namespace tenon::test
{
namespace
{

/// What games do all the time, and the player would feel going wrong.
struct Playability : PhysicsTest
{
    /// The middle of a character that stands: half its height, and its skin.
    static constexpr float Standing = 1.08f;

    static void MakeBlock(bool isMesh, const Vec3& position, const Vec3& size)
    {
        GameObject* block = Create("Block");
        block->GetTransform()->SetPosition(position);
        block->GetTransform()->SetLocalScale(size);
        if (isMesh)
            block->AddComponent<MeshCollider>()->SetMesh("Cube");
        else
            block->AddComponent<BoxCollider>();
    }

    void Clear() const { ASSERT_TRUE(Open("")); }
};

TEST_F(Playability, BodiesSlideOverTheSeamsBetweenTilesAndStopAtAStep)
{
    for (const bool isMesh : {false, true})
        for (const float speed : {0.5f, 8.0f})
        {
            Clear();
            for (float x = 0; x < 20; ++x)
                MakeBlock(isMesh, {x, -0.5f, 0}, {1, 1, 9});
            const float stop = speed * 2.25f;
            MakeBlock(isMesh, {stop + 1, 0, 0}, {1, speed / 8, 2});
            const std::array bodies{MakeBody<BoxCollider>("Box", {0, 0.5f, 0}), MakeBody("Ball", {0, 0.5f, 2}),
                                    MakeBody<CapsuleCollider>("Capsule", {0, 1, -2})};
            for (Rigidbody* body : bodies)
            {
                body->SetFreezeRotation(Axes::All);
                body->GetComponent<Collider>()->SetFriction(0);
                body->GetComponent<Collider>()->SetFrictionCombine(PhysicsCombine::Minimum);
            }
            Step(20);
            for (Rigidbody* body : bodies)
                body->SetVelocity({speed, 0, 0});
            Step(110);
            for (const Rigidbody* body : bodies)
                EXPECT_THAT(body->GetVelocity(), IsNear({speed, 0, 0}, 0.02f)) << body->GetName() << isMesh;
            Step(15);
            EXPECT_LT(PositionOf(bodies[0]).x, stop + 0.01f) << isMesh;
        }
}

TEST_F(Playability, MovePositionAndMoveRotationLeaveAnInterpolatedBodySmooth)
{
    Physics::SetGravity({});
    Rigidbody* walker = MakeBody("Walker", {});
    Rigidbody* looker = MakeBody("Looker", {0, 0, 5});
    walker->SetInterpolate(true);
    looker->SetInterpolate(true);
    looker->SetVelocity({1, 0, 0});
    CreateProbe("a");
    On("a.FixedUpdate", [=](Probe&) { walker->MovePosition(walker->GetPosition() + Vec3::Right * StepSeconds); });
    On("a.Update", [=](Probe&) { looker->MoveRotation(looker->GetRotation() * Quat::Euler(0, 1, 0)); });
    Step();
    for (int frame = 1; frame <= 29; ++frame)
    {
        world->Tick(0.007);
        ASSERT_NEAR(PositionOf(walker).x, frame * 0.007, 1e-5);
        ASSERT_NEAR(PositionOf(looker).x, frame * 0.007, 1e-5);
    }
    EXPECT_NEAR(looker->GetTransform()->GetEulerAngles().y, 30, 1e-3);
}

TEST_F(Playability, ACharacterStandsStillOnAnInterpolatedLift)
{
    Rigidbody* lift = MakeBody<BoxCollider>("Lift", {0, -0.5f, 0});
    lift->SetKinematic(true);
    lift->SetInterpolate(true);
    auto* hero = Make<CharacterController>("Hero", {0, Standing, 0});
    float speed = 0;
    CreateProbe("a");
    On("a.FixedUpdate", [&](Probe&) { lift->MovePosition(lift->GetPosition() + Vec3::Up * speed * StepSeconds); });
    for (const float next : {0.0f, 3.0f, -10.0f})
    {
        speed = next;
        for (int frame = 0; frame < 20; ++frame)
        {
            world->Tick(1.0 / 60);
            ASSERT_TRUE(hero->SimpleMove({}));
            ASSERT_NEAR(PositionOf(hero).y - PositionOf(lift).y, Standing + 0.5f, 1e-3) << speed;
        }
    }
}

TEST_F(Playability, ACeilingDoesNotPressACharacterIntoTheFloor)
{
    MakeFloor();
    Transform* ceiling = MakeBox("Ceiling", {0, 3, 0}, {9, 1, 9})->GetTransform();
    auto* hero = Make<CharacterController>("Hero", {0, Standing, 0});
    for (int frame = 0; frame < 75; ++frame)
    {
        ceiling->Translate(Vec3::Down * StepSeconds);
        Step();
        hero->SimpleMove({});
    }
    EXPECT_THAT(PositionOf(hero), IsNear({0, Standing, 0}, 0.01f));
}

TEST_F(Playability, ACharacterThatBeginsHalfInAMeshFloorComesUp)
{
    Make<MeshCollider>("Floor")->SetMesh("Plane");
    for (const Vec3& start : {Vec3{0, 0, 0}, Vec3{2.3f, 0.2f, 0.1f}, Vec3{-3, 0.7f, 1}})
    {
        auto* hero = Make<CharacterController>("Hero", start);
        Step();
        hero->SimpleMove({});
        EXPECT_THAT(PositionOf(hero), IsNear({start.x, Standing, start.z}, 0.01f));
    }
}

TEST_F(Playability, ACharacterClimbsStairsWhileItLeansOnTheWall)
{
    for (const bool isMesh : {false, true})
        for (const float lean : {0.0f, 0.3f, 2.0f, 6.0f})
        {
            Clear();
            MakeBlock(isMesh, {0, -0.5f, 0}, {50, 1, 50});
            MakeBlock(isMesh, {0, 1, 1.5f}, {40, 6, 1});
            for (float step = 0; step < 5; ++step)
                MakeBlock(isMesh, {8 + step * 0.3f, 0.1f + step * 0.2f, 0}, {10, 0.2f, 3});
            auto* hero = Make<CharacterController>("Hero", {0, Standing, 0});
            for (int frame = 0; frame < 240; ++frame)
            {
                world->Tick(1.0 / 60);
                hero->SimpleMove({2, 0, lean});
            }
            EXPECT_NEAR(PositionOf(hero).x, 8, 0.3) << isMesh << ' ' << lean;
            EXPECT_NEAR(PositionOf(hero).y, 1 + Standing, 1e-3) << isMesh << ' ' << lean;
        }
}

TEST_F(Playability, AMistakeInEveryFrameIsToldOnce)
{
    Rigidbody* body = MakeBody("Ball", {});
    auto* idle = Make<CharacterController>("Idle", {5, 0, 0});
    idle->SetEnabled(false);
    auto* heavy = MakeBody<CharacterController>("Heavy", {9, 0, 0})->GetComponent<CharacterController>();
    for (int frame = 0; frame < 5; ++frame)
    {
        body->AddForce({NaN, 0, 0});
        body->MoveRotation({NaN, 0, 0, 0});
        idle->Move({});
        heavy->Move({});
        Physics::Raycast({NaN, 0, 0}, Vec3::Up);
        Time::SetTimeScale(NaN);
        Step();
    }
    const std::string lines = log.Take();
    EXPECT_THAT(lines,
                AllOf(HasSubstr("'Idle': CharacterController.enabled"), HasSubstr("'Heavy': Rigidbody.isKinematic")));
    EXPECT_EQ(std::ranges::count(lines, '\n'), 6) << lines;
}

TEST_F(Playability, StopPutsBackGravityAndTheLayerMatrix)
{
    world->Stop();
    Physics::SetGravity({0, -3, 0});
    Physics::IgnoreLayerCollision(1, 2);
    world->Play();
    Physics::SetGravity({1, 0, 0});
    Physics::SetGravity({2, 0, 0});
    Physics::IgnoreLayerCollision(1, 2, false);
    Physics::IgnoreLayerCollision(3, 3);
    world->Stop();
    EXPECT_EQ(Physics::GetGravity(), Vec3(0, -3, 0));
    EXPECT_TRUE(Physics::GetIgnoreLayerCollision(2, 1));
    EXPECT_FALSE(Physics::GetIgnoreLayerCollision(3, 3));
}

} // namespace
} // namespace tenon::test

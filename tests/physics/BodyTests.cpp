#include "PhysicsTest.h"

namespace tenon::test
{
namespace
{

using Bodies = PhysicsTest;

TEST_F(Bodies, FallAsTheClosedFormSaysWhateverTheirMass)
{
    const Rigidbody* light = MakeBody("Light", {0, 100, 0});
    Rigidbody* heavy = MakeBody<BoxCollider>("Heavy", {5, 100, 0});
    heavy->SetMass(500);
    const Rigidbody* bare = Make<Rigidbody>("Bare", {10, 100, 0});
    Step(100);
    // Each step adds its speed first, and then moves.
    const float drop = Gravity * StepSeconds * StepSeconds * 100 * 101 / 2;
    for (const Rigidbody* body : std::array<const Rigidbody*, 3>{light, heavy, bare})
    {
        EXPECT_NEAR(PositionOf(body).y, 100 - drop, 1e-4);
        EXPECT_THAT(body->GetVelocity(), IsNear({0, -2 * Gravity, 0}, 1e-4f));
    }
}

TEST_F(Bodies, DragGivesATerminalVelocityAndSlowsASpin)
{
    Rigidbody* body = MakeBody("Ball", {});
    body->SetDrag(2);
    body->SetAngularDrag(0.5f);
    body->SetAngularVelocity({0, 4, 0});
    Step(400);
    EXPECT_NEAR(body->GetVelocity().y, -Gravity / 2, 1e-3);
    EXPECT_NEAR(body->GetAngularVelocity().y, 4 * std::pow(0.99, 400), 1e-4);
}

TEST_F(Bodies, KeepMomentumAndSpendEnergyByTheirBounciness)
{
    Physics::SetGravity({});
    for (const float bounciness : {0.0f, 0.5f, 1.0f})
    {
        Rigidbody* striker = MakeBody("Striker", {-2, bounciness * 10, 0});
        Rigidbody* struck = MakeBody("Struck", {0, bounciness * 10, 0});
        struck->SetMass(3);
        striker->SetVelocity({4, 0, 0});
        for (const Rigidbody* body : {striker, struck})
            body->GetComponent<Collider>()->SetBounciness(bounciness);
        Step(40);
        EXPECT_THAT(striker->GetVelocity() + struck->GetVelocity() * 3, IsNear({4, 0, 0}, 1e-4f));
        EXPECT_NEAR(struck->GetVelocity().x - striker->GetVelocity().x, 4 * bounciness, 0.01);
    }
}

TEST_F(Bodies, EachForceModeHasItsUnits)
{
    Physics::SetGravity({});
    for (const auto& [mode, gain] : {std::pair(ForceMode::Force, StepSeconds / 4),
                                     {ForceMode::Acceleration, StepSeconds},
                                     {ForceMode::Impulse, 0.25f},
                                     {ForceMode::VelocityChange, 1.0f}})
    {
        Rigidbody* body = MakeBody("Ball", {0, gain * 1000, 0});
        body->SetMass(4);
        body->SetAngularDrag(0);
        body->AddForce({10, 0, 0}, mode);
        body->AddTorque({0, 0, 1}, mode);
        Step(3);
        EXPECT_THAT(body->GetVelocity(), IsNear({10 * gain, 0, 0}));
        // A solid ball's inertia is 2/5 m r r.
        const bool feelsMass = mode == ForceMode::Force || mode == ForceMode::Impulse;
        EXPECT_THAT(body->GetAngularVelocity(), IsNear({0, 0, feelsMass ? gain * 10 : gain}));
    }
}

TEST_F(Bodies, AnImpulseOffCentreTurnsItTheWayThatAngleAxisDoes)
{
    Rigidbody* body = MakeBody("Ball", {});
    body->SetUseGravity(false);
    body->SetAngularDrag(0);
    body->AddForceAtPosition({0.2f, 0, 0}, {0, 0, 0.5f}, ForceMode::Impulse);
    EXPECT_THAT(body->GetAngularVelocity(), IsNear({0, 1, 0}));
    EXPECT_THAT(body->GetPointVelocity({0, 0, 1}), IsNear({1.2f, 0, 0}));
    Step(50);
    EXPECT_THAT(body->GetTransform()->GetLook(), IsNear(Quat::AngleAxis(57.29578f, Vec3::Up) * Vec3::Forward, 1e-3f));
}

TEST_F(Bodies, FrozenAxesHold)
{
    Rigidbody* body = MakeBody<BoxCollider>("Box", {0, 5, 0});
    body->SetFreezePosition({.y = true});
    body->SetFreezeRotation(Axes::All);
    body->SetVelocity({1, 7, 0});
    body->AddForceAtPosition({0, 3, 1}, {1, 6, 0}, ForceMode::Impulse);
    Step(50);
    EXPECT_THAT(PositionOf(body), IsNear({1, 5, 1}));
    EXPECT_THAT(body->GetTransform()->GetUp(), IsNear(Vec3::Up));
}

TEST_F(Bodies, SleepUntilWhatTheyRestOnMovesOrGoes)
{
    const BoxCollider* shelf = MakeBox("Shelf", {0, -0.5f, 0}, {4, 1, 4});
    const Rigidbody* box = MakeBody<BoxCollider>("Box", {0, 0.5f, 0});
    Step(150);
    EXPECT_TRUE(box->IsSleeping());
    shelf->GetTransform()->Translate({0, -1, 0});
    Step(200);
    EXPECT_NEAR(PositionOf(box).y, -0.5, 0.005);
    EXPECT_TRUE(box->IsSleeping());
    Destroy(shelf->GetGameObject());
    Step(50);
    EXPECT_LT(PositionOf(box).y, -4);
}

TEST_F(Bodies, ATowerOfTenStandsAndFallsAsleep)
{
    MakeFloor();
    const Rigidbody* top = nullptr;
    for (int i = 0; i < 10; ++i)
        top = MakeBody<BoxCollider>("Box", {0, 0.5f + static_cast<float>(i), 0});
    Step(500);
    EXPECT_THAT(PositionOf(top), IsNear({0, 9.5f, 0}, 0.1f));
    EXPECT_TRUE(top->IsSleeping());
}

TEST_F(Bodies, CanBePutToSleepAndWoken)
{
    Rigidbody* body = MakeBody("Ball", {0, 5, 0});
    body->Sleep();
    Step(10);
    EXPECT_EQ(PositionOf(body).y, 5);
    body->WakeUp();
    Step();
    EXPECT_LT(PositionOf(body).y, 5);
}

TEST_F(Bodies, SettingTheTransformTeleportsAndKeepsTheVelocity)
{
    GameObject* parent = Create("Parent");
    Rigidbody* body = MakeBody("Ball", {});
    body->GetTransform()->SetParent(parent->GetTransform());
    body->SetUseGravity(false);
    body->SetVelocity({1, 0, 0});
    Step(10);
    body->GetTransform()->SetPosition({0, 20, 0});
    Step(50);
    EXPECT_THAT(PositionOf(body), IsNear({1, 20, 0}));
    parent->GetTransform()->Translate({0, 0, 3});
    EXPECT_THAT(body->GetPosition(), IsNear({1, 20, 3}));
}

TEST_F(Bodies, OneInsideAnotherMovesByItselfUnlessItIsKinematic)
{
    const Rigidbody* parent = MakeBody("Parent", {});
    auto* hovering = Make<Rigidbody>("Hovering", {3, 0, 0}, parent->GetGameObject());
    hovering->SetUseGravity(false);
    hovering->Sleep();
    auto* carried = Make<Rigidbody>("Carried", {-3, 0, 0}, parent->GetGameObject());
    carried->SetKinematic(true);
    Step(30);
    EXPECT_THAT(PositionOf(hovering), IsNear({3, 0, 0}));
    EXPECT_THAT(carried->GetPosition(), IsNear(PositionOf(parent) + Vec3{-3, 0, 0}));
}

TEST_F(Bodies, AKinematicOneIgnoresForcesAndCarriesWhatRestsOnIt)
{
    auto* platform = MakeBox("Platform", {0, -0.5f, 0}, {6, 1, 6})->GetGameObject()->AddComponent<Rigidbody>();
    platform->SetKinematic(true);
    platform->AddForce({100, 0, 0}, ForceMode::Impulse);
    const Rigidbody* box = MakeBody<BoxCollider>("Box", {0, 0.5f, 0});
    Step(150);
    ASSERT_TRUE(box->IsSleeping());
    for (int i = 0; i < 100; ++i)
    {
        platform->MovePosition(platform->GetPosition() + Vec3{1, 0.5f, 0} * StepSeconds);
        Step();
    }
    EXPECT_THAT(PositionOf(platform), IsNear({2, 0.5f, 0}, 1e-4f));
    EXPECT_THAT(box->GetVelocity(), IsNear({1, 0.5f, 0}, 0.02f));
    EXPECT_THAT(PositionOf(box), IsNear({2, 1.5f, 0}, 0.1f));
    Step(50);
    EXPECT_THAT(box->GetVelocity(), IsNear(Vec3::Zero, 0.02f));

    platform->SetKinematic(false);
    Step(50);
    EXPECT_NEAR(platform->GetVelocity().y, -Gravity, 0.05);
}

TEST_F(Bodies, OnlyAContinuousOneIsStoppedByAThinWall)
{
    Physics::SetGravity({});
    MakeBox("Wall", {10, 0, 0}, {0.05f, 100, 100});
    Rigidbody* plain = MakeBody("Plain", {0, 10, 0});
    Rigidbody* ball = MakeBody("Ball", {});
    Rigidbody* compound = MakeBody<BoxCollider>("Compound", {0, -10, 0});
    Make<BoxCollider>("Part", {-1, 0, 0}, compound->GetGameObject());
    Listen(ball);
    for (Rigidbody* body : {plain, ball, compound})
    {
        body->SetContinuous(body != plain);
        body->SetVelocity({300, 0, 0});
    }
    Step(10);
    EXPECT_GT(PositionOf(plain).x, 50);
    EXPECT_NEAR(PositionOf(ball).x, 9.475, 0.01);
    EXPECT_LT(PositionOf(compound).x, 9.5);
    EXPECT_EQ(TakeEvents(), "Ball.CollisionEnter(Wall)");
}

TEST_F(Bodies, InterpolationIsSmoothAndLeavesTheSimulationAlone)
{
    Physics::SetGravity({});
    Rigidbody* body = MakeBody("Ball", {});
    body->SetInterpolate(true);
    body->SetVelocity({1, 0, 0});
    Step();
    for (int frame = 1; frame <= 30; ++frame)
    {
        world->Tick(0.007);
        EXPECT_NEAR(PositionOf(body).x, frame * 0.007, 1e-5);
        body->GetTransform()->Rotate({0, 1, 0});
    }
    EXPECT_NEAR(body->GetPosition().x, 11 * StepSeconds, 1e-5);
}

TEST_F(Bodies, KeepTheirVelocityWhileSwitchedOffAndInFiles)
{
    ASSERT_TRUE(Open(R"(<GameObject name="Ball"><SphereCollider/>
        <Rigidbody useGravity="false" velocityX="2" freezeRotation.y="true"/></GameObject>)"));
    GameObject* ball = GameObject::Find("Ball");
    ball->SetActive(false);
    Step(50);
    ball->SetActive(true);
    Step(50);
    EXPECT_THAT(ball->GetTransform()->GetPosition(), IsNear({2, 0, 0}));
    EXPECT_TRUE(ball->GetComponent<Rigidbody>()->GetFreezeRotation().y);
    ball->GetComponent<Rigidbody>()->SetVelocity({0, 0, 3});
    EXPECT_THAT(Save(), HasSubstr(R"(velocityZ="3")"));
}

class Thruster : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Thruster>& type) { type.Parallel(); }
    void FixedUpdate() override { GetComponent<Rigidbody>()->AddForce(GetTransform()->GetPosition() * -2); }
};

TEST_F(Bodies, APileIsTheSameOnEveryRunAndForAnyThreadCount)
{
    const auto play = [](int threads)
    {
        World own;
        own.SetThreadCount(threads);
        MakeFloor();
        std::vector<Rigidbody*> bodies;
        for (int i = 0; i < 300; ++i)
        {
            const Vec3 place{Random::Range(-5.0f, 5.0f), Random::Range(1.0f, 15.0f), Random::Range(-5.0f, 5.0f)};
            const std::string name = std::to_string(i);
            bodies.push_back(i % 2 == 0 ? MakeBody(name, place) : MakeBody<BoxCollider>(name, place));
            bodies.back()->GetGameObject()->AddComponent<Thruster>();
            Listen(bodies.back());
        }
        for (int i = 0; i < 80; ++i)
            own.Tick(0.02);
        std::vector<Vec3> places;
        std::ranges::transform(bodies, std::back_inserter(places), &PositionOf);
        return std::pair(places, TakeEvents());
    };
    const auto first = play(1);
    EXPECT_GT(first.second.size(), 10000U);
    // Holes in the heap give the next run other addresses, in another order.
    std::vector<std::vector<char>> litter;
    for (std::size_t i = 0; i < 4000; ++i)
        litter.emplace_back(16 + i * 37 % 1400);
    for (std::size_t i = 0; i < litter.size(); i += 2)
        std::vector<char>().swap(litter[i * 7 % litter.size()]);
    EXPECT_TRUE(play(4) == first);
}

} // namespace
} // namespace tenon::test

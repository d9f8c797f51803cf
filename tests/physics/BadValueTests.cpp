#include "PhysicsTest.h"

namespace tenon::test
{
namespace
{

/// A ball on a crate on the floor, which must stay as they are.
struct BadValues : PhysicsTest
{
    void ExpectOneMessage(const std::string& text)
    {
        Step(5);
        const std::string messages = log.Take();
        EXPECT_THAT(messages, HasSubstr(text));
        EXPECT_EQ(std::ranges::count(messages, '\n'), 1) << messages;
    }

    void ExpectUnharmed() const
    {
        Step(50);
        EXPECT_THAT(PositionOf(body), IsNear({0, 0.5f, 0}, 0.02f));
        EXPECT_THAT(PositionOf(rider), IsNear({0, 1.5f, 0}, 0.02f));
    }

    BoxCollider* floor = MakeFloor();
    Rigidbody* body = MakeBody<BoxCollider>("Crate", {0, 0.5f, 0});
    Rigidbody* rider = MakeBody("Ball", {0, 1.5f, 0});
};

TEST_F(BadValues, SettersRefuseThem)
{
    const Vec3 bad{0, NaN, 0};
    auto* hero = Make<CharacterController>("Hero", {5, 2, 0});
    const std::vector<std::pair<std::function<void()>, std::string>> cases{
        {[&] { body->SetMass(0); }, "'Crate': Rigidbody.mass cannot be 0"},
        {[&] { body->SetDrag(-1); }, "'Crate': Rigidbody.drag"},
        {[&] { body->SetVelocity(bad); }, "'Crate': Rigidbody.velocity"},
        {[&] { body->SetAngularVelocity({Physics::Unlimited, 0, 0}); }, "'Crate': Rigidbody.angularVelocity"},
        {[&] { body->AddForce(bad); }, "'Crate': Rigidbody.AddForce"},
        {[&] { body->AddTorque(bad); }, "'Crate': Rigidbody.AddTorque"},
        {[&] { body->AddForceAtPosition(Vec3::Up, bad); }, "'Crate': Rigidbody.AddForceAtPosition"},
        {[&] { body->MovePosition(bad); }, "'Crate': Rigidbody.MovePosition"},
        {[&] { body->MoveRotation({0, 0, 0, NaN}); }, "'Crate': Rigidbody.MoveRotation"},
        {[&] { rider->GetComponent<SphereCollider>()->SetRadius(-1); }, "'Ball': SphereCollider.radius cannot be -1"},
        {[&] { floor->SetSize(bad); }, "'Floor': BoxCollider.size"},
        {[&] { floor->SetBounciness(2); }, "'Floor': BoxCollider.bounciness"},
        {[&] { hero->Move(bad); }, "'Hero': CharacterController.Move"},
        {[&] { Physics::SetGravity(bad); }, "Physics::SetGravity"},
        {[&] { Physics::IgnoreLayerCollision(0, 32); }, "the layer cannot be 32"},
        {[&] { EXPECT_FALSE(Physics::Raycast(bad, Vec3::Down)); }, "Physics::Raycast: the origin"},
        {[&] { EXPECT_THAT(Physics::OverlapSphere({}, -1), IsEmpty()); }, "Physics::OverlapSphere: the radius"}};
    for (const auto& [misuse, message] : cases)
    {
        misuse();
        ExpectOneMessage(message);
    }
    ExpectUnharmed();
}

TEST_F(BadValues, ATransformThatIsNoNumberLeavesItsObjectOutUntilItIsMended)
{
    const Rigidbody* lost = MakeBody("Lost", {3, 0.5f, 0});
    Make<BoxCollider>("Part", {}, lost->GetGameObject());
    const auto* wall = Make<BoxCollider>("Wall", {-3, 0.5f, 0});
    Step(5);
    lost->GetTransform()->SetPosition({NaN, 0, 0});
    ExpectOneMessage("'Lost': Transform.pos is");
    wall->GetTransform()->SetPosition({0, Physics::Unlimited, 0});
    ExpectOneMessage("'Wall': Transform.pos is");
    ExpectUnharmed();
    lost->GetTransform()->SetPosition({3, 2, 0});
    wall->GetTransform()->SetPosition({3, 0.5f, 0});
    Step(50);
    EXPECT_NEAR(PositionOf(lost).y, 1.5, 0.01);
}

TEST_F(BadValues, AScaleOfZeroOrAMissingMeshLeavesTheColliderOut)
{
    Transform* flat = Make<SphereCollider>("Flat", {5, 3, 0})->GetTransform();
    flat->SetLocalScale({1, 0, 1});
    ExpectOneMessage("'Flat': Transform.scale is (1, 0, 1)");
    flat->Translate(Vec3::Up);
    EXPECT_EQ(Physics::Raycast({5, 9, 0}, Vec3::Down).collider, floor);
    flat->SetLocalScale(Vec3::One);
    EXPECT_NEAR(Physics::Raycast({5, 9, 0}, Vec3::Down).distance, 4.5, 1e-5);
    Make<MeshCollider>("Bare");
    ExpectOneMessage("'Bare': MeshCollider.mesh");
    ExpectUnharmed();
}

TEST_F(BadValues, InAFileTheyCountAsTheNearestGoodValue)
{
    for (const auto& [components, message] :
         {std::pair(R"(<SphereCollider/><Rigidbody mass="0"/>)", "Rigidbody.mass: 0 is outside its range"),
          {R"(<SphereCollider radius="-1"/><Rigidbody/>)", "SphereCollider.radius: -1 is outside its range"},
          {R"(<BoxCollider sizeY="-1"/><Rigidbody/>)", "BoxCollider.sizeY: -1 is outside its range"}})
    {
        const std::string object =
            fmt::format(R"(<GameObject name="Odd"><Transform posX="5" posY="0.6"/>{}</GameObject>)", components);
        ASSERT_TRUE(world->OpenScene(WriteScene("odd", object), LoadSceneMode::Additive));
        ExpectOneMessage(std::string("'Odd': ") + message);
        ExpectUnharmed();
        EXPECT_NEAR(GameObject::Find("Odd")->GetTransform()->GetPosition().y, 0.25, 0.26);
        Destroy(GameObject::Find("Odd"));
    }
}

TEST_F(BadValues, ABodyThatRunsAwayIsStopped)
{
    Rigidbody* mote = MakeBody("Mote", {5, 5, 0});
    mote->SetMass(1e-6f);
    mote->AddForce({1e15f, 0, 0}, ForceMode::Impulse);
    ExpectOneMessage("'Mote': Rigidbody.velocity");
    EXPECT_EQ(PositionOf(mote).x, 5);
    ExpectUnharmed();
}

} // namespace
} // namespace tenon::test

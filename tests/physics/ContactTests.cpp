#include "PhysicsTest.h"

namespace tenon::test
{
namespace
{

using Contacts = PhysicsTest;

TEST_F(Contacts, Rule36BothSidesGetCollisionsWithTheirOwnViewOfThem)
{
    const Listener* floor = Listen(MakeFloor());
    Rigidbody* body = MakeBody("Ball", {1, 1.5f, 2});
    body->SetMass(2);
    const Listener* ball = Listen(body);
    Step(60);
    EXPECT_EQ(TakeEvents(), "Floor.CollisionEnter(Ball) Ball.CollisionEnter(Floor)");
    const float speed = std::sqrt(2 * Gravity);
    EXPECT_THAT(ball->entered.relativeVelocity, IsNear({0, speed, 0}, 0.2f));
    EXPECT_THAT(ball->entered.impulse, IsNear({0, 2 * speed, 0}, 0.8f));
    EXPECT_THAT(ball->stayed.impulse, IsNear({0, 2 * Gravity * StepSeconds, 0}, 0.01f));
    EXPECT_EQ(floor->entered.impulse, -ball->entered.impulse);
    EXPECT_EQ(floor->entered.rigidbody, body);
    EXPECT_EQ(ball->entered.rigidbody, nullptr);
    ASSERT_EQ(ball->points.size(), 1U);
    EXPECT_THAT(ball->points[0].point, IsNear({1, 0, 2}, 1e-3f));
    EXPECT_THAT(ball->points[0].normal, IsNear(Vec3::Up, 1e-3f));
    EXPECT_THAT(floor->points.at(0).normal, IsNear(Vec3::Down, 1e-3f));

    Step();
    EXPECT_EQ(TakeEvents(true), "Floor.CollisionStay(Ball) Ball.CollisionStay(Floor)");
    Step(150);
    EXPECT_EQ(TakeEvents(), "");
    Step();
    EXPECT_EQ(TakeEvents(true), "");
    body->SetVelocity({0, 5, 0});
    Step(5);
    EXPECT_EQ(TakeEvents(), "Floor.CollisionExit(Ball) Ball.CollisionExit(Floor)");
}

TEST_F(Contacts, Rule36CollisionsNeedADynamicSide)
{
    Listen(MakeFloor());
    Listen(Make<SphereCollider>("Static"));
    Rigidbody* kinematic = MakeBody("Kinematic", {});
    kinematic->SetKinematic(true);
    kinematic->MovePosition({0.1f, 0, 0});
    Step(5);
    EXPECT_EQ(TakeEvents(true), "");
}

TEST_F(Contacts, Rule37TriggersNeedABodyOrAMovedTransform)
{
    Listen(MakeTrigger("Zone", {}, {4, 4, 4}));
    const auto* resting = Make<SphereCollider>("Resting", {1, 0, 0});
    MakeBody("Kinematic", {-1, 0, 0})->SetKinematic(true);
    const Rigidbody* falling = MakeBody("Falling", {0, 3, 1});
    Listen(falling);
    Step(80);
    EXPECT_EQ(TakeEvents(), "Zone.TriggerEnter(Kinematic) Zone.TriggerEnter(Falling) Falling.TriggerEnter(Zone) "
                            "Zone.TriggerExit(Falling) Falling.TriggerExit(Zone)");
    EXPECT_NEAR(falling->GetVelocity().y, -80 * StepSeconds * Gravity, 1e-3);

    resting->GetTransform()->Translate({0.1f, 0, 0});
    Step(2);
    EXPECT_EQ(TakeEvents(true), "Zone.TriggerEnter(Resting) Zone.TriggerStay(Kinematic) "
                                "Zone.TriggerStay(Resting) Zone.TriggerStay(Kinematic)");
    // Their bounds still overlap there.
    resting->GetTransform()->SetPosition({2.4f, 2.4f, 0});
    Step();
    EXPECT_EQ(TakeEvents(), "Zone.TriggerExit(Resting)");
}

TEST_F(Contacts, Rule7TriggersComeAfterFixedUpdateAndBeforeCollisionsAndUpdate)
{
    MakeFloor();
    Listen(MakeBody("Ball", {0, 0.49f, 0}));
    MakeTrigger("Zone", {}, {4, 4, 4});
    CreateProbe("P");
    On("P.FixedUpdate", [](Probe&) { Listener::events.emplace_back("FixedUpdate"); });
    On("P.Update", [](Probe&) { Listener::events.emplace_back("Update"); });
    Listener::actions["Ball.TriggerEnter(Zone)"] = [] { EXPECT_EQ(Time::DeltaTime(), StepSeconds); };
    world->Tick(0.03);
    EXPECT_EQ(TakeEvents(), "FixedUpdate Ball.TriggerEnter(Zone) Ball.CollisionEnter(Floor) Update");
}

TEST_F(Contacts, Rule38AndFault18WhateverTakesACrateAwaySendsOneExit)
{
    const std::vector<std::function<void(Collider*)>> removals{
        [](Collider* crate) { Destroy(crate->GetGameObject()); }, [](Collider* crate) { Destroy(crate); },
        [](Collider* crate) { crate->GetGameObject()->SetActive(false); },
        [](Collider* crate) { crate->SetEnabled(false); }};
    Listen(MakeFloor());
    Listen(MakeTrigger("Plate", {}, {2, 0.2f, 2}));
    for (const auto& remove : removals)
    {
        auto* crate = MakeBody<BoxCollider>("Crate", {0, 0.5f, 0})->GetComponent<Collider>();
        Listener::actions["Plate.TriggerExit(Crate)"] = [crate] { EXPECT_NEAR(PositionOf(crate).y, 0.5, 0.01); };
        Step(150);
        EXPECT_EQ(TakeEvents(), "Plate.TriggerEnter(Crate) Floor.CollisionEnter(Crate)");
        remove(crate);
        Step(5);
        EXPECT_EQ(TakeEvents(true), "Plate.TriggerExit(Crate) Floor.CollisionExit(Crate)");
    }
}

TEST_F(Contacts, Fault17AHookMayDestroyAndChangeTheScene)
{
    WriteScene("next", R"(<GameObject name="Next"><BoxCollider/></GameObject>)");
    Listen(MakeTrigger("Goal", {}, {8, 8, 8}));
    MakeBody("First", {-2, 0, 0});
    const Ref<GameObject> second = MakeBody("Second", {2, 0, 0})->GetGameObject();
    Listener::actions["Goal.TriggerEnter(First)"] = [&]
    {
        Destroy(second);
        SceneManager::LoadScene("next");
    };
    world->Tick(0.06);
    EXPECT_EQ(TakeEvents(), "Goal.TriggerEnter(First)");
    EXPECT_FALSE(second);
    EXPECT_EQ(GameObject::Find("Next"), nullptr);
    Step();
    EXPECT_THAT(Physics::OverlapSphere({}, 20), ElementsAre(GameObject::Find("Next")->GetCollider()));
}

TEST_F(Contacts, AnEnterIsFinishedBeforeTheExitThatItCauses)
{
    const BoxCollider* coin = MakeTrigger("Coin", {}, Vec3::One);
    Listen(coin);
    Listen(MakeBody("Player", {}));
    Listener::actions["Coin.TriggerEnter(Player)"] = [&] { coin->GetGameObject()->SetActive(false); };
    Step(3);
    EXPECT_EQ(TakeEvents(true), "Coin.TriggerEnter(Player) Player.TriggerEnter(Coin) "
                                "Coin.TriggerExit(Player) Player.TriggerExit(Coin)");
}

TEST_F(Contacts, APartAndItsBodyBothHearAndSoDoesADisabledScript)
{
    MakeFloor();
    const Rigidbody* body = MakeBody("Body", {0, 2, 0});
    const auto* foot = Make<SphereCollider>("Foot", {0, -1.4f, 0}, body->GetGameObject());
    Listen(foot)->SetEnabled(false);
    const Listener* listener = Listen(body);
    Step(20);
    EXPECT_EQ(TakeEvents(), "Foot.CollisionEnter(Floor) Body.CollisionEnter(Floor)");
    EXPECT_EQ(listener->entered.thisCollider, foot);
}

TEST_F(Contacts, NameThePartsThatTouchWhateverTheyTouch)
{
    const auto makePair = [](const std::string& name, const Vec3& position, float reach)
    {
        GameObject* body = Make<Rigidbody>(name, position)->GetGameObject();
        body->GetComponent<Rigidbody>()->SetFreezeRotation(Axes::All);
        Make<SphereCollider>(name + "Far", {reach, 0.2f, 0}, body);
        Listen(Make<BoxCollider>(name + "Near", {}, body));
    };
    makePair("Older", {0, 0.6f, 0}, 2);
    Make<MeshCollider>("Mesh")->SetMesh("Plane");
    makePair("Younger", {0, 0.8f, 3}, 2);
    makePair("Upper", {0, 2.5f, 3}, -2);
    Step(100);
    EXPECT_EQ(TakeEvents(), "OlderNear.CollisionEnter(Mesh) YoungerNear.CollisionEnter(Mesh) "
                            "YoungerNear.CollisionEnter(UpperNear) UpperNear.CollisionEnter(YoungerNear)");
}

TEST_F(Contacts, AnExceptionIsReportedAndTheOtherSideStillHears)
{
    Listen(MakeTrigger("Zone", {}, Vec3::One));
    Listen(MakeBody("Ball", {}));
    Listener::actions["Zone.TriggerEnter(Ball)"] = [] { throw Error("oops"); };
    Step();
    EXPECT_THAT(log.Take(), HasSubstr("Listener::OnTriggerEnter on 'Zone' threw: oops"));
    EXPECT_EQ(TakeEvents(), "Zone.TriggerEnter(Ball) Ball.TriggerEnter(Zone)");
}

TEST_F(Contacts, HooksCostAScriptNothingUnlessItHasThem)
{
    static_assert(sizeof(MonoBehaviour) == sizeof(Component));
    EXPECT_FALSE(detail::TypeOf<Probe>().Has(detail::Hook::OnCollisionStay));
    EXPECT_TRUE(detail::TypeOf<Listener>().Has(detail::Hook::OnCollisionStay));
}

/// Does something at random to a random object in many of its hooks, and counts Enters less Exits.
class Vandal : public MonoBehaviour
{
public:
    static inline std::vector<Ref<GameObject>> objects;

    std::map<const Collider*, int> balance;

    static void Spawn()
    {
        auto* box = PhysicsTest::Make<BoxCollider>("Thing", Random::InsideUnitSphere() * 2);
        objects.emplace_back(box->GetGameObject())->AddComponent<Vandal>();
        box->GetGameObject()->AddComponent<Rigidbody>()->SetDrag(5);
    }

private:
    void OnCollisionEnter(const Collision& collision) override { Count(collision.collider, 1); }
    void OnCollisionExit(const Collision& collision) override { Count(collision.collider, -1); }
    void OnTriggerEnter(Collider* other) override { Count(other, 1); }
    void OnTriggerExit(Collider* other) override { Count(other, -1); }

    static GameObject* Pick()
    {
        return objects[static_cast<std::size_t>(Random::Range(0, static_cast<int>(objects.size())))].Get();
    }

    void Count(const Collider* other, int change)
    {
        EXPECT_GE(balance[other] += change, 0);
        GameObject* victim = Pick();
        if (victim != nullptr && objects.size() < 400)
            Meddle(*victim);
    }

    static void Meddle(GameObject& victim)
    {
        Transform* transform = victim.GetTransform();
        auto* body = victim.GetComponent<Rigidbody>();
        const std::array<std::function<void()>, 10> deeds{
            [&] { Destroy(&victim); },
            [&] { victim.SetActive(!victim.IsActiveSelf()); },
            [&] { victim.GetCollider()->SetEnabled(!victim.GetCollider()->IsEnabled()); },
            [&] { victim.GetCollider()->SetTrigger(!victim.GetCollider()->IsTrigger()); },
            [&] { body != nullptr ? Destroy(body) : static_cast<void>(victim.AddComponent<Rigidbody>()); },
            [&] { victim.GetOrAddComponent<Rigidbody>()->SetKinematic(Random::Value() < 0.5f); },
            [&] { transform->SetPosition(Random::InsideUnitSphere() * 2); },
            [&] { Physics::RaycastAll({{0, 9, 0}, Vec3::Down}); },
            [&]
            {
                if (const GameObject* parent = Pick();
                    parent != nullptr && !parent->GetTransform()->IsChildOf(transform))
                    transform->SetParent(parent->GetTransform());
            },
            &Spawn};
        deeds[static_cast<std::size_t>(Random::Range(0, 10))]();
    }
};

TEST_F(Contacts, EntersAndExitsBalanceWhateverTheHooksDo)
{
    Physics::SetGravity({});
    Vandal::objects.clear();
    for (int frame = 0; frame < 150; ++frame)
    {
        Vandal::Spawn();
        Vandal::Spawn();
        world->Tick(frame % 3 * 0.02);
    }
    ASSERT_GE(Vandal::objects.size(), 400U);
    for (const Ref<GameObject>& object : Vandal::objects)
        if (object)
            object->GetCollider()->SetEnabled(false);
    int pairs = 0;
    for (const Ref<GameObject>& object : Vandal::objects)
        for (const auto& [other, balance] :
             object ? object->GetComponent<Vandal>()->balance : decltype(Vandal::balance){})
        {
            EXPECT_EQ(balance, 0);
            ++pairs;
        }
    EXPECT_GT(pairs, 100);
}

} // namespace
} // namespace tenon::test

#include "PhysicsTest.h"

namespace tenon::test
{

REGISTER_SCRIPT(Listener, "Listener");

void Listener::OnCollisionEnter(const Collision& collision)
{
    entered = collision;
    points.assign(collision.contacts.begin(), collision.contacts.end());
    Note("CollisionEnter", collision.collider);
}

void Listener::OnCollisionStay(const Collision& collision)
{
    stayed = collision;
    Note("CollisionStay", collision.collider);
}

void Listener::Note(const std::string& hook, const Collider* other)
{
    const auto found = actions.find(events.emplace_back(GetName() + '.' + hook + '(' + other->GetName() + ')'));
    if (found != actions.end())
        found->second();
}

PhysicsTest::PhysicsTest(EngineMode mode) : SceneTest(mode)
{
    Listener::events.clear();
}

PhysicsTest::~PhysicsTest()
{
    Listener::actions.clear();
}

BoxCollider* PhysicsTest::MakeBox(std::string_view name, const Vec3& position, const Vec3& size)
{
    auto* box = Make<BoxCollider>(name, position);
    box->SetSize(size);
    return box;
}

BoxCollider* PhysicsTest::MakeTrigger(std::string_view name, const Vec3& position, const Vec3& size)
{
    BoxCollider* box = MakeBox(name, position, size);
    box->SetTrigger(true);
    return box;
}

std::string PhysicsTest::TakeEvents(bool withStays)
{
    std::string text;
    for (const std::string& event : std::exchange(Listener::events, {}))
        if (withStays || event.find("Stay(") == std::string::npos)
            text += (text.empty() ? "" : " ") + event;
    return text;
}

void PhysicsTest::Step(int count) const
{
    for (int i = 0; i < count; ++i)
        world->Tick(0.02);
}

} // namespace tenon::test

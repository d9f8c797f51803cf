#include "ContactSearch.h"

#include "PhysicsHooks.h"
#include "queries/Geometry.h"
#include "simulation/BodyState.h"

namespace tenon::detail
{
namespace
{

/// A contact begins at the first gap and ends at the second, so that a resting body does not flicker.
constexpr double EnterGap = 0.001;
constexpr double ExitGap = 0.02;

bool Listens(const ColliderState& collider, unsigned hooks)
{
    return HasHooks(Node::Of(collider.collider->GetTransform()), hooks) ||
           (collider.placement.body != nullptr && HasHooks(collider.placement.body->node, hooks));
}

const ColliderState& PartOf(const Actor& actor, int index)
{
    return *actor.parts[actor.parts.size() > 1 ? static_cast<std::size_t>(index) : 0];
}

/// Bullet has one manifold for each two parts that are near each other.
void ReadManifold(const btPersistentManifold& manifold, Contacts& contacts)
{
    const Actor& first = Actor::Of(manifold.getBody0());
    const Actor& second = Actor::Of(manifold.getBody1());
    const ColliderState* older = &PartOf(first, manifold.getContactPoint(0).m_index0);
    const ColliderState* younger = &PartOf(second, manifold.getContactPoint(0).m_index1);
    if (!Listens(*older, CollisionHooks) && !Listens(*younger, CollisionHooks))
        return;
    const double sign = older->serial < younger->serial ? 1 : -1;
    if (sign < 0)
        std::swap(older, younger);

    const double gap = contacts.Has(*older, *younger, true) ? ExitGap : EnterGap;
    Contact* contact = nullptr;
    for (int i = 0; i < manifold.getNumContacts(); ++i)
    {
        const btManifoldPoint& point = manifold.getContactPoint(i);
        if (point.getDistance() > gap && point.getAppliedImpulse() <= 0)
            continue;
        if (contact == nullptr)
        {
            contact = &contacts.Touch(*older, *younger, true);
            contact->isAsleep = !first.isActive() && !second.isActive();
            contact->relativeVelocity = ToVec3((second.velocityBeforeStep - first.velocityBeforeStep) * sign);
            contact->impulse = Vec3::Zero;
            contact->points.clear();
        }
        const btVector3 normal = point.m_normalWorldOnB * sign;
        const btVector3& onFixedSide =
            first.isStaticOrKinematicObject() ? point.m_positionWorldOnA : point.m_positionWorldOnB;
        contact->impulse += ToVec3(normal * point.getAppliedImpulse());
        contact->points.push_back({ToVec3(onFixedSide), ToVec3(normal), static_cast<float>(point.getDistance())});
    }
}

void TestOverlap(const ColliderState& a, const ColliderState& b, Contacts& contacts)
{
    if (a.CollidesWith(b) && (Listens(a, TriggerHooks) || Listens(b, TriggerHooks)) && Overlap(a, b))
        contacts.Touch(a, b, false);
}

} // namespace

void FindCollisions(Dynamics& dynamics, Contacts& contacts)
{
    dynamics.ForEachManifold([&](const btPersistentManifold& manifold) { ReadManifold(manifold, contacts); });
}

void FindTriggerOverlaps(Dynamics& dynamics, Contacts& contacts)
{
    const auto testParts = [&](const Actor& first, const Actor& second)
    {
        for (const ColliderState* a : first.parts)
            for (const ColliderState* b : second.parts)
                TestOverlap(a->serial < b->serial ? *a : *b, a->serial < b->serial ? *b : *a, contacts);
    };
    dynamics.ForEachTriggerPair(testParts);
}

} // namespace tenon::detail

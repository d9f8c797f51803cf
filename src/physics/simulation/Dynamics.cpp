#include "Dynamics.h"

#include "ContactRules.h"
#include "Tuning.h"

#include <array>
#include <utility>

namespace tenon::detail
{
namespace
{

using Role = Actor::Role;

Box PaddedBoundsOf(const Actor& actor)
{
    return BoundsOf(*actor.getCollisionShape(), actor.getWorldTransform()).Grown(gContactBreakingThreshold);
}

/// Bullet adds a step's points before it drops those that have slid away. With room for four, the old ones push out the
/// new, and a sliding box is left to rock on what remains; so for a pair that slides, this drops them first.
void CollidePair(btBroadphasePair& pair, btCollisionDispatcher& dispatcher, const btDispatcherInfo& info)
{
    constexpr double Sliding = 0.004;
    const btVector3 velocity =
        Actor::Of(*pair.m_pProxy0).getLinearVelocity() - Actor::Of(*pair.m_pProxy1).getLinearVelocity();
    if (pair.m_algorithm != nullptr && (velocity * info.m_timeStep).length2() > Sliding * Sliding)
    {
        thread_local btManifoldArray manifolds;
        manifolds.resizeNoInitialize(0);
        pair.m_algorithm->getAllContactManifolds(manifolds);
        for (int i = 0; i < manifolds.size(); ++i)
            if (btPersistentManifold& manifold = *manifolds[i]; manifold.getNumContacts() > 1)
                manifold.refreshContactPoints(manifold.getBody0()->getWorldTransform(),
                                              manifold.getBody1()->getWorldTransform());
    }
    btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
}

} // namespace

Box BoundsOf(const btCollisionShape& shape, const btTransform& pose)
{
    Box box;
    shape.getAabb(pose, box.low, box.high);
    return box;
}

bool Dynamics::PairFilter::needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const
{
    const Actor& a = Actor::Of(*first);
    const Actor& b = Actor::Of(*second);
    if ((a.layers & b.collidesWith) == 0 || (a.body != nullptr && a.body == b.body))
        return false;
    if (a.role == Role::Trigger || b.role == Role::Trigger)
        return a.isMobile || b.isMobile;
    return a.role == Role::Dynamic || b.role == Role::Dynamic;
}

bool Dynamics::Dispatcher::needsCollision(const btCollisionObject* first, const btCollisionObject* second)
{
    return (first->isActive() || second->isActive()) && first->hasContactResponse() && second->hasContactResponse();
}

void Dynamics::Stepper::predictUnconstraintMotion(btScalar seconds)
{
    for (int i = 0; i < m_nonStaticRigidBodies.size(); ++i)
    {
        auto& actor = static_cast<Actor&>(*m_nonStaticRigidBodies[i]);
        actor.velocityBeforeStep = actor.getLinearVelocity();
        actor.setLinearVelocity(actor.getLinearVelocity() * std::max(0.0, 1 - actor.drag * seconds));
        actor.setAngularVelocity(actor.getAngularVelocity() * std::max(0.0, 1 - actor.angularDrag * seconds));
    }
}

void Dynamics::Stepper::performDiscreteCollisionDetection()
{
    btDiscreteDynamicsWorld::performDiscreteCollisionDetection();
    seams.Smooth(*getDispatcher());
}

Dynamics::Dynamics()
{
    InstallContactRules();
    Tune(_world);
    _dispatcher.setNearCallback(&CollidePair);
    _broadPhase.getOverlappingPairCache()->setOverlapFilterCallback(&_filter);
}

Dynamics::~Dynamics()
{
    RemoveRetired();
}

void Dynamics::Retire(std::unique_ptr<Actor> actor)
{
    if (!actor || !actor->IsInWorld())
        return;
    actor->isRetired = true;
    _retired.push_back(std::move(actor));
}

void Dynamics::Commit()
{
    RemoveRetired();
    for (Actor* actor : _arriving)
        Enter(*actor);
    _arriving.clear();
}

void Dynamics::Enter(Actor& actor)
{
    constexpr int Any = btBroadphaseProxy::AllFilter;
    constexpr std::array<int, 4> FlagsOfRoles{Actor::CF_STATIC_OBJECT, Actor::CF_KINEMATIC_OBJECT, 0,
                                              Actor::CF_STATIC_OBJECT | Actor::CF_NO_CONTACT_RESPONSE};
    actor.setCollisionFlags(FlagsOfRoles[static_cast<std::size_t>(actor.role)] | Actor::CF_CUSTOM_MATERIAL_CALLBACK);
    actor.forceActivationState(actor.role == Role::Dynamic ? ACTIVE_TAG : ISLAND_SLEEPING);
    actor.setDeactivationTime(0);
    _triggerCount += actor.role == Role::Trigger ? 1 : 0;
    if (actor.role == Role::Dynamic)
    {
        _world.addRigidBody(&actor, Any, Any);
        return;
    }
    if (actor.role == Role::Kinematic)
        _world.addCollisionObject(&actor, Any, Any);
    else
    {
        const Box box = PaddedBoundsOf(actor);
        actor.setBroadphaseHandle(_broadPhase.createProxy(box.low, box.high, actor.getCollisionShape()->getShapeType(),
                                                          &actor, Any, Any, &_dispatcher));
    }
    WakeAround(actor);
}

// Bullet would search all pairs three times for each actor; this does it once for all of them.
void Dynamics::RemoveRetired()
{
    struct Separator : btOverlapCallback
    {
        bool processOverlap(btBroadphasePair& pair) override
        {
            Actor& a = Actor::Of(*pair.m_pProxy0);
            Actor& b = Actor::Of(*pair.m_pProxy1);
            if (!a.isRetired && !b.isRetired)
                return false;
            if (a.hasContactResponse() && b.hasContactResponse())
                (a.isRetired ? b : a).activate();
            return true;
        }
    };

    if (_retired.empty())
        return;
    Separator separator;
    _broadPhase.m_paircache->processAllOverlappingPairs(&separator, &_dispatcher);
    btNullPairCache noPairs;
    btOverlappingPairCache* const pairs = std::exchange(_broadPhase.m_paircache, &noPairs);
    for (const std::unique_ptr<Actor>& actor : _retired)
    {
        _triggerCount -= actor->role == Role::Trigger ? 1 : 0;
        if (actor->role == Role::Dynamic)
            _world.removeRigidBody(actor.get());
        else if (actor->role == Role::Kinematic)
            _world.btCollisionWorld::removeCollisionObject(actor.get());
        else
            _broadPhase.destroyProxy(actor->getBroadphaseHandle(), &_dispatcher);
    }
    _broadPhase.m_paircache = pairs;
    _retired.clear();
}

void Dynamics::Place(Actor& actor, const btTransform& pose)
{
    actor.setCenterOfMassTransform(pose);
    if (!actor.IsInWorld())
        return;
    WakeAround(actor);
    UpdateBounds(actor);
    WakeAround(actor);
}

void Dynamics::WakeAround(const Actor& actor)
{
    if (actor.role == Role::Trigger || _world.getNumCollisionObjects() == 0)
        return;
    const btBroadphaseProxy& proxy = *actor.getBroadphaseHandle();
    ForEachActorIn({proxy.m_aabbMin, proxy.m_aabbMax}, [](Actor& other) { other.activate(); });
}

void Dynamics::UpdateBounds(Actor& actor)
{
    const Box box = PaddedBoundsOf(actor);
    _broadPhase.setAabb(actor.getBroadphaseHandle(), box.low, box.high, &_dispatcher);
}

void Dynamics::Step(double seconds)
{
    _world.stepSimulation(seconds, 0);
}

void Dynamics::ForEachActorIn(const Box& box, FunctionRef<void(Actor&)> visit)
{
    struct Callback : btBroadphaseAabbCallback
    {
        explicit Callback(FunctionRef<void(Actor&)> visitor) : visit(visitor) {}

        bool process(const btBroadphaseProxy* proxy) override
        {
            visit(Actor::Of(*proxy));
            return true;
        }

        FunctionRef<void(Actor&)> visit;
    } callback(visit);

    _broadPhase.aabbTest(box.low, box.high, callback);
}

void Dynamics::ForEachIn(const Box& box, Visitor visit)
{
    const auto visitParts = [&](Actor& actor)
    {
        for (ColliderState* part : actor.parts)
            visit(*part);
    };
    ForEachActorIn(box, visitParts);
}

void Dynamics::ForEachAlong(const Box& box, const btVector3& direction, double length, Visitor visit)
{
    struct Callback : btBroadphaseRayCallback
    {
        explicit Callback(Visitor visitor) : visit(visitor) {}

        bool process(const btBroadphaseProxy* proxy) override
        {
            for (ColliderState* part : Actor::Of(*proxy).parts)
                visit(*part);
            return true;
        }

        Visitor visit;
    } callback(visit);

    for (int axis = 0; axis < 3; ++axis)
    {
        callback.m_rayDirectionInverse[axis] = direction[axis] == 0 ? BT_LARGE_FLOAT : 1 / direction[axis];
        callback.m_signs[axis] = direction[axis] < 0 ? 1 : 0;
    }
    callback.m_lambda_max = length;
    const btVector3 middle = (box.low + box.high) / 2;
    _broadPhase.rayTest(middle, middle + direction * length, callback, box.low - middle, box.high - middle);
}

void Dynamics::ForEachManifold(FunctionRef<void(const btPersistentManifold&)> visit)
{
    for (int i = 0; i < _dispatcher.getNumManifolds(); ++i)
        if (const btPersistentManifold& manifold = *_dispatcher.getManifoldByIndexInternal(i);
            manifold.getNumContacts() > 0)
            visit(manifold);
}

void Dynamics::ForEachTriggerPair(FunctionRef<void(const Actor&, const Actor&)> visit)
{
    const btBroadphasePairArray& pairs = _broadPhase.getOverlappingPairCache()->getOverlappingPairArray();
    for (int i = 0; _triggerCount > 0 && i < pairs.size(); ++i)
    {
        const btBroadphaseProxy& a = *pairs[i].m_pProxy0;
        const btBroadphaseProxy& b = *pairs[i].m_pProxy1;
        if ((Actor::Of(a).role == Role::Trigger || Actor::Of(b).role == Role::Trigger) &&
            TestAabbAgainstAabb2(a.m_aabbMin, a.m_aabbMax, b.m_aabbMin, b.m_aabbMax))
            visit(Actor::Of(a), Actor::Of(b));
    }
}

} // namespace tenon::detail

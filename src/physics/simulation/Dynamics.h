#pragma once

#include "Actor.h"
#include "BulletMath.h"
#include "Seams.h"

#include <tenon/core/FunctionRef.h>

#include <btBulletDynamicsCommon.h>

#include <memory>

namespace tenon::detail
{

Box BoundsOf(const btCollisionShape& shape, const btTransform& pose);

/// Bullet's world. Static actors and triggers are in its broad phase only, because a step walks the list of objects
/// several times.
class Dynamics
{
public:
    using Visitor = FunctionRef<void(ColliderState&)>;

    Dynamics();
    ~Dynamics();

    /// These two take effect in Commit.
    void Add(Actor& actor) { _arriving.push_back(&actor); }
    void Retire(std::unique_ptr<Actor> actor);
    void Commit();

    /// Wakes what it touched, and what it now touches.
    void Place(Actor& actor, const btTransform& pose);
    void WakeAround(const Actor& actor);
    /// Whoever moves an actor must call this, also after Step.
    void UpdateBounds(Actor& actor);
    void Step(double seconds);

    /// These visit every part of each actor whose bounds are in the way.
    void ForEachIn(const Box& box, Visitor visit);
    void ForEachAlong(const Box& box, const btVector3& direction, double length, Visitor visit);

    void ForEachManifold(FunctionRef<void(const btPersistentManifold&)> visit);
    /// Those whose bounds overlap.
    void ForEachTriggerPair(FunctionRef<void(const Actor&, const Actor&)> visit);

private:
    struct PairFilter : btOverlapFilterCallback
    {
        bool needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const override;
    };

    struct Dispatcher : btCollisionDispatcher
    {
        using btCollisionDispatcher::btCollisionDispatcher;
        bool needsCollision(const btCollisionObject* first, const btCollisionObject* second) override;
    };

    struct Stepper : btDiscreteDynamicsWorld
    {
        using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;
        void predictUnconstraintMotion(btScalar seconds) override;
        void createPredictiveContacts(btScalar /*seconds*/) override {}
        void saveKinematicState(btScalar /*seconds*/) override {}
        void synchronizeMotionStates() override {}
        void updateAabbs() override {}
        void performDiscreteCollisionDetection() override;

        Seams seams;
    };

    void Enter(Actor& actor);
    void RemoveRetired();
    void ForEachActorIn(const Box& box, FunctionRef<void(Actor&)> visit);

    btDefaultCollisionConfiguration _configuration;
    Dispatcher _dispatcher{&_configuration};
    PairFilter _filter;
    btDbvtBroadphase _broadPhase;
    btSequentialImpulseConstraintSolver _solver;
    Stepper _world{&_dispatcher, &_broadPhase, &_solver, &_configuration};
    std::vector<Actor*> _arriving;
    std::vector<std::unique_ptr<Actor>> _retired;
    std::size_t _triggerCount = 0;
};

} // namespace tenon::detail

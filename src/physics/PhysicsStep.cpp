#include "PhysicsWorld.h"
#include "ValueLimits.h"
#include "contacts/ContactSearch.h"
#include "contacts/PhysicsHooks.h"
#include "simulation/Continuous.h"

namespace tenon::detail
{
namespace
{

int DepthOf(Node node)
{
    int depth = 0;
    for (; node; node = node.GetParent())
        ++depth;
    return depth;
}

bool IsInRange(const Actor& actor)
{
    return PositionLimits.Hold(ToVec3(actor.getWorldTransform().getOrigin())) &&
           VelocityLimits.Hold(ToVec3(actor.getLinearVelocity())) &&
           VelocityLimits.Hold(ToVec3(actor.getAngularVelocity()));
}

} // namespace

template <class PoseOf>
void PhysicsWorld::ShowBodies(PoseOf poseOf)
{
    _nestedBodies.clear();
    for (BodyState* body : _bodies)
    {
        if (body->node.Is(HasParent))
            _nestedBodies.emplace_back(DepthOf(body->node), body);
        else if (const std::optional<btTransform> pose = poseOf(*body))
            body->Show(*pose);
    }
    // Parents first. A dynamic body stays where it is when physics moves its parent; a kinematic one goes along.
    std::ranges::sort(_nestedBodies, {}, [](const auto& entry) { return std::pair(entry.first, entry.second->index); });
    for (const auto& [depth, body] : _nestedBodies)
    {
        if (const std::optional<btTransform> pose = poseOf(*body))
            body->Show(*pose);
        else if (body->node.Is(Moved) && body->actor->IsInWorld())
            body->Show(body->GetPose());
    }
}

void PhysicsWorld::BeforeFixedSteps()
{
    const Profiler::Scope timing(_world->profiler, "Physics");
    Sync();
    if (_isInterpolationUsed)
        ShowBodies([](const BodyState& body)
                   { return body.IsGliding() ? std::optional(body.GetPose()) : std::nullopt; });
}

void PhysicsWorld::AfterFixedSteps()
{
    if (!_isInterpolationUsed)
        return;
    const Profiler::Scope timing(_world->profiler, "Physics");
    Sync();
    for (BodyState* body : _bodies)
        body->movedFrom.reset();
    const Clock& clock = _world->clock;
    const double share = std::clamp((clock.elapsed - clock.fixedElapsed) / clock.fixedStep, 0.0, 1.0);
    const auto interpolate = [share](const BodyState& body) -> std::optional<btTransform>
    {
        if (!body.IsGliding())
            return std::nullopt;
        const btTransform& from = body.previousPose;
        const btTransform to = body.GetPose();
        return btTransform(from.getRotation().slerp(to.getRotation(), share),
                           from.getOrigin().lerp(to.getOrigin(), share));
    };
    ShowBodies(interpolate);
}

void PhysicsWorld::Step()
{
    {
        const Profiler::Scope timing(_world->profiler, "Physics");
        Sync();
        Simulate(_world->clock.fixedStep);
        ++_stepCount;
        if ((_world->components.GetHooksInUse() & CollisionHooks) != 0)
            FindCollisions(_dynamics, _contacts);
        ShowBodies([](const BodyState& body) { return body.isMoving ? std::optional(body.GetPose()) : std::nullopt; });
        if ((_world->components.GetHooksInUse() & TriggerHooks) != 0)
            FindTriggerOverlaps(Sync(), _contacts);
    }
    const Profiler::Scope timing(_world->profiler, "Contacts");
    _contacts.Deliver();
}

void PhysicsWorld::Simulate(double seconds)
{
    for (BodyState* body : _bodies)
    {
        if (body->isKinematic)
            body->SetOff(_dynamics, seconds);
        else
            body->previousPose = body->GetPose();
    }
    _dynamics.Step(seconds);
    for (BodyState* body : _bodies)
        FinishStep(*body);
}

void PhysicsWorld::FinishStep(BodyState& body)
{
    if (body.isKinematic)
    {
        body.Arrive(_dynamics);
        return;
    }
    Actor& actor = *body.actor;
    body.isMoving = actor.IsInWorld() && actor.isActive();
    if (!body.isMoving)
        return;
    if (!IsInRange(actor)) [[unlikely]]
    {
        Log::Error("'{}': Rigidbody.velocity has grown beyond all bounds, so the body is stopped; look at its mass and "
                   "its forces",
                   body.rigidbody->GetName());
        body.Halt();
        actor.setCenterOfMassTransform(body.previousPose * body.massFrame);
    }
    if (body.isContinuous)
        StopAtFirstObstacle(_dynamics, body);
    if (body.movedFrom)
        body.previousPose = *std::exchange(body.movedFrom, std::nullopt);
    _dynamics.UpdateBounds(actor);
    if (body.colliders.size() > actor.parts.size())
        body.CarryColliders(_dynamics);
}

} // namespace tenon::detail

#include "PhysicsWorld.h"

#include "PhysicsAccess.h"
#include "PlayChanges.h"
#include "ValueLimits.h"

#include <tenon/physics/MeshCollider.h>
#include <tenon/physics/TerrainCollider.h>
#include <tenon/scene/Registration.h>

namespace tenon::detail
{
namespace
{

/// Says so once, when it begins. Returns whether there is a problem.
bool Report(const Component& component, const std::string& problem, bool hadProblem)
{
    if (!problem.empty() && !hadProblem)
        Log::Warn("'{}': {}, so its {} is left out of the physics until that changes", component.GetName(), problem,
                  component.GetTypeName());
    return !problem.empty();
}

} // namespace

PhysicsWorld::PhysicsWorld(WorldState& world) : _world(&world), _moved(world.objects)
{
    _collidesWith.fill(UINT32_MAX);
}

PhysicsWorld& PhysicsWorld::Of(WorldState& world)
{
    if (!world.physics)
        world.physics = std::make_unique<PhysicsWorld>(world);
    return *Find(world);
}

std::unique_ptr<ColliderState> PhysicsWorld::Add(Collider& collider)
{
    auto state = std::make_unique<ColliderState>(collider, ++_serialCount, _stepCount);
    _moved.Watch(Node::Of(collider.GetTransform()));
    if (typeid(collider) == typeid(TerrainCollider))
        _terrains.push_back(state.get());
    Outdate(*state);
    return state;
}

std::unique_ptr<BodyState> PhysicsWorld::Add(Rigidbody& body)
{
    auto state = std::make_unique<BodyState>(body);
    state->index = _bodies.size();
    _bodies.push_back(state.get());
    _moved.Watch(state->node);
    Outdate(*state);
    Update(*state);
    OutdateCollidersUnder(state->node);
    return state;
}

void PhysicsWorld::Remove(std::unique_ptr<ColliderState> collider, bool sendsExits)
{
    Detach(*collider);
    std::erase(_terrains, collider.get());
    _contacts.End(collider->serial, sendsExits);
}

void PhysicsWorld::Remove(std::unique_ptr<BodyState> body)
{
    while (!body->colliders.empty())
        Outdate(*body->colliders.back());
    _dynamics.Retire(std::move(body->actor));
    _bodies.back()->index = body->index;
    _bodies[body->index] = _bodies.back();
    _bodies.pop_back();
}

void PhysicsWorld::Detach(ColliderState& collider)
{
    _dynamics.Retire(std::move(collider.actor));
    if (BodyState* body = collider.placement.body)
    {
        if (collider.IsMerged())
            Outdate(*body);
        std::erase(body->colliders, &collider);
        collider.placement.body = nullptr;
    }
}

void PhysicsWorld::Outdate(ColliderState& collider)
{
    Detach(collider);
    if (!std::exchange(collider.isOutdated, true))
        _outdatedColliders.emplace_back(collider.collider);
}

void PhysicsWorld::Outdate(BodyState& body)
{
    body.Withdraw(_dynamics);
    if (!std::exchange(body.isOutdated, true))
        _outdatedBodies.emplace_back(body.rigidbody);
}

void PhysicsWorld::OutdateCollidersUnder(Node node)
{
    for (Node below = node; below;)
    {
        const bool isOwn = below == node || PhysicsAccess::BodyAt(below) == nullptr;
        if (ColliderState* collider = isOwn ? PhysicsAccess::ColliderAt(below) : nullptr)
            Outdate(*collider);
        below = NextInTree(node, below, isOwn);
    }
}

void PhysicsWorld::Update(BodyState& body)
{
    if (body.isKinematic != body.rigidbody->IsKinematic())
    {
        OutdateCollidersUnder(body.node);
        Outdate(body);
        body.isKinematic = !body.isKinematic;
        body.target.reset();
        body.Halt();
    }
    body.ApplyFields(ToBullet(_gravity));
    _isInterpolationUsed = _isInterpolationUsed || body.interpolates;
}

void PhysicsWorld::Follow(BodyState& body)
{
    const bool hasProblem =
        Report(*body.rigidbody, FindTransformProblem(*body.node.GetTransform(), false), body.hasProblem);
    if (std::exchange(body.hasProblem, hasProblem) != hasProblem)
    {
        OutdateCollidersUnder(body.node);
        Outdate(body);
    }
    if (!hasProblem)
        body.FollowTransform(_dynamics);
}

void PhysicsWorld::Follow(ColliderState& collider)
{
    const ColliderPlacement now = ColliderPlacement::Of(*collider.collider);
    const bool isInPlace = now.HasPoseOf(collider.placement);
    const bool isAsLarge = now.HasScaleOf(collider.placement);
    // Putting it in its place before its first step is no move.
    const bool beginsToMove =
        !collider.hasMoved && now.body == nullptr && !(isInPlace && isAsLarge) && collider.firstStep < _stepCount;
    collider.hasMoved = collider.hasMoved || beginsToMove;

    const bool keepsShape = isAsLarge && !collider.hasProblem && !collider.isOutdated && !beginsToMove &&
                            now.body == collider.placement.body && now.layer == collider.placement.layer &&
                            collider.collidesWith == _collidesWith[static_cast<std::size_t>(now.layer)];
    if (keepsShape && isInPlace)
        return;
    if (!keepsShape || !collider.actor || !FindTransformProblem(*collider.collider->GetTransform(), true).empty())
    {
        Outdate(collider);
        return;
    }
    collider.placement.pose = now.pose;
    _dynamics.Place(*collider.actor, collider.GetPose());
}

void PhysicsWorld::Build(ColliderState& state)
{
    const Collider& collider = *state.collider;
    state.isOutdated = false;
    state.placement = ColliderPlacement::Of(collider);
    state.isTrigger = collider.IsTrigger();
    state.collidesWith = _collidesWith[static_cast<std::size_t>(state.placement.layer)];
    state.friction = {FrictionLimits.Nearest(collider.GetFriction()), collider.GetFrictionCombine()};
    state.bounciness = {ShareLimits.Nearest(collider.GetBounciness()), collider.GetBounceCombine()};

    BodyState* const body = state.placement.body;
    const bool isBodyOut = body != nullptr && body->hasProblem;
    std::string problem = isBodyOut ? "" : FindTransformProblem(*collider.GetTransform(), true);
    ColliderShape shape;
    if (problem.empty() && !isBodyOut)
    {
        shape = MakeShape(collider, state.placement.scale, state.isTrigger || state.IsMerged(), _meshes);
        if (!shape.geometry)
            problem = "MeshCollider.mesh and the MeshRenderer give no triangles";
    }
    state.shape = std::move(shape);
    state.hasProblem = Report(collider, problem, state.hasProblem) || isBodyOut;
    if (state.hasProblem)
    {
        state.placement.body = nullptr;
        return;
    }

    state.shape.geometry->setUserPointer(&state);
    if (body != nullptr)
        body->colliders.push_back(&state);
    if (state.IsMerged())
        Outdate(*body);
    else
    {
        state.MakeActor();
        _dynamics.Add(*state.actor);
    }
}

void PhysicsWorld::OnAssetsReloaded()
{
    _meshes = {};
    if (const ComponentPool* pool = _world->components.FindPool(TypeOf<MeshCollider>()))
        pool->ForEachAlive(
            [this](Slot slot)
            {
                if (ColliderState* collider = PhysicsAccess::ColliderAt(NodeOf(slot)))
                    Outdate(*collider);
            });
}

Dynamics& PhysicsWorld::Sync()
{
    const auto follow = [this](Node node)
    {
        BodyState* body = PhysicsAccess::BodyAt(node);
        ColliderState* collider = PhysicsAccess::ColliderAt(node);
        if (body != nullptr)
            Follow(*body);
        if (collider != nullptr)
            Follow(*collider);
        return body != nullptr || collider != nullptr;
    };
    _moved.Take(follow);
    for (ColliderState* terrain : _terrains)
        if (!terrain->isOutdated && !FitsTerrain(terrain->shape, *terrain->collider))
            Outdate(*terrain);

    for (const Ref<Collider>& collider : _outdatedColliders)
        if (ColliderState* state = PhysicsAccess::StateOf(collider.Get()); state != nullptr && state->isOutdated)
            Build(*state);
    _outdatedColliders.clear();
    for (const Ref<Rigidbody>& body : _outdatedBodies)
        if (BodyState* state = PhysicsAccess::StateOf(body.Get());
            state != nullptr && std::exchange(state->isOutdated, false))
            state->Build(_dynamics, ToBullet(_gravity));
    _outdatedBodies.clear();
    _dynamics.Commit();
    return _dynamics;
}

void PhysicsWorld::SyncUnlessParallel()
{
    if (!_world->parallel.IsRunning())
        Sync();
}

void PhysicsWorld::SetGravity(const Vec3& gravity)
{
    PlayChanges::Note(*_world, "gravity", [this, before = _gravity] { SetGravity(before); });
    if (std::exchange(_gravity, gravity) != gravity)
        for (BodyState* body : _bodies)
            body->ApplyFields(ToBullet(gravity));
}

bool PhysicsWorld::LayersCollide(int layer, int other) const
{
    return (_collidesWith[static_cast<std::size_t>(layer)] >> other & 1U) != 0;
}

void PhysicsWorld::SetLayersCollide(int layer, int other, bool collide)
{
    if (LayersCollide(layer, other) == collide)
        return;
    const auto undo = [this, before = _collidesWith]
    {
        _collidesWith = before;
        _moved.MarkAll();
    };
    PlayChanges::Note(*_world, "layer matrix", undo);
    _collidesWith[static_cast<std::size_t>(layer)] ^= 1U << other;
    if (layer != other)
        _collidesWith[static_cast<std::size_t>(other)] ^= 1U << layer;
    _moved.MarkAll();
}

} // namespace tenon::detail

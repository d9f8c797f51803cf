#pragma once

#include "MovedObjects.h"
#include "WorldState.h"
#include "contacts/Contacts.h"
#include "simulation/BodyState.h"

namespace tenon::detail
{

/// Keeps a world's simulation in step with its components. Changes are only noted as they happen, and Sync applies
/// them before a step or a query.
class PhysicsWorld final : public Simulation
{
public:
    static constexpr Vec3 DefaultGravity{0, -9.81f, 0};

    explicit PhysicsWorld(WorldState& world);

    /// Null until Of has made it.
    static PhysicsWorld* Find(const WorldState& world) { return static_cast<PhysicsWorld*>(world.physics.get()); }
    static PhysicsWorld& Of(WorldState& world);
    static PhysicsWorld& Of(const Component& component) { return Of(WorldState::Of(component)); }

    std::unique_ptr<ColliderState> Add(Collider& collider);
    std::unique_ptr<BodyState> Add(Rigidbody& body);
    void Remove(std::unique_ptr<ColliderState> collider, bool sendsExits);
    void Remove(std::unique_ptr<BodyState> body);
    /// After a field has changed.
    void Outdate(ColliderState& collider);
    void Update(BodyState& body);

    /// Returns the simulation, with every change so far in it.
    Dynamics& Sync();
    /// For getters: a parallel script reads things as they last were.
    void SyncUnlessParallel();

    Vec3 GetGravity() const { return _gravity; }
    void SetGravity(const Vec3& gravity);
    bool LayersCollide(int layer, int other) const;
    void SetLayersCollide(int layer, int other, bool collide);

    void BeforeFixedSteps() override;
    void Step() override;
    void AfterFixedSteps() override;
    void OnAssetsReloaded() override;

private:
    void Outdate(BodyState& body);
    void OutdateCollidersUnder(Node node);
    void Detach(ColliderState& collider);
    void Follow(BodyState& body);
    void Follow(ColliderState& collider);
    void Build(ColliderState& collider);

    void Simulate(double seconds);
    void FinishStep(BodyState& body);
    /// Writes the poses that `poseOf` gives to the Transforms.
    template <class PoseOf>
    void ShowBodies(PoseOf poseOf);

    WorldState* _world;
    Dynamics _dynamics;
    MovedObjects _moved;
    CollisionMeshes _meshes;
    Contacts _contacts;
    Vec3 _gravity = DefaultGravity;
    std::array<std::uint32_t, LayerCount> _collidesWith{};

    std::vector<BodyState*> _bodies;
    std::vector<ColliderState*> _terrains;
    std::vector<Ref<Collider>> _outdatedColliders;
    std::vector<Ref<Rigidbody>> _outdatedBodies;
    /// With their depths in the hierarchy.
    std::vector<std::pair<int, BodyState*>> _nestedBodies;
    std::uint64_t _serialCount = 0;
    std::uint64_t _stepCount = 0;
    bool _isInterpolationUsed = false;
};

} // namespace tenon::detail

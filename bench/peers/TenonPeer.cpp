#include "Peer.h"

#include <tenon/Tenon.h>

namespace tenon::bench
{

/// The benchmark's scripts are as a user would write them, against the public API.
template <int Type>
class Mover : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Mover>& type) { type.Field("velocity", &Mover::velocity); }

    void Update() override
    {
        Transform* self = GetTransform();
        self->SetPosition(self->GetPosition() + velocity * Time::DeltaTime());
    }

    Vec3 velocity;
};

using PlainMover = Mover<0>;

class ParallelMover : public PlainMover
{
public:
    static void Reflect(TypeBuilder<ParallelMover>& type) { type.Parallel(); }
};

class PrivateMover : public PlainMover
{
    void Update() override { PlainMover::Update(); }
};

class Spinner : public MonoBehaviour
{
public:
    void Update() override
    {
        _angle += rate * Time::DeltaTime();
        GetTransform()->SetLocalRotation(Quat::AngleAxis(_angle, Vec3::Up));
    }

    float rate = 0;

private:
    float _angle = 0;
};

class Idler : public MonoBehaviour
{
public:
    void Start() override { GetTransform()->SetPosition(GetTransform()->GetPosition() + step); }

    Vec3 step;
};

REGISTER_SCRIPT(PlainMover, "Mover");
REGISTER_SCRIPT(Mover<1>, "Mover 1");
REGISTER_SCRIPT(Mover<2>, "Mover 2");
REGISTER_SCRIPT(Mover<3>, "Mover 3");
REGISTER_SCRIPT(Mover<4>, "Mover 4");
REGISTER_SCRIPT(Mover<5>, "Mover 5");
REGISTER_SCRIPT(Mover<6>, "Mover 6");
REGISTER_SCRIPT(Mover<7>, "Mover 7");
REGISTER_SCRIPT(ParallelMover, "Parallel Mover");
REGISTER_SCRIPT(PrivateMover, "Private Mover");
REGISTER_SCRIPT(Spinner, "Spinner");
REGISTER_SCRIPT(Idler, "Idler");

namespace
{

class TenonPeer final : public Peer
{
public:
    TenonPeer(const Scenario& scenario, const TenonSettings& settings)
        : _settings(settings), _objects(scenario.GetObjects().size())
    {
        _world.SetThreadCount(settings.threads);
        for (const Spawn& spawn : scenario.GetObjects())
            Create(spawn);
        for (const std::uint32_t index : scenario.GetLookupOrder())
            _lookups.push_back(_objects[index]);
    }

    void Replace(std::span<const Spawn> spawns) override
    {
        _world.MakeCurrent();
        for (const Spawn& spawn : spawns)
            Destroy(_objects[spawn.index]);
        for (const Spawn& spawn : spawns)
            Create(spawn);
    }

    void Frame() override { _world.Tick(FrameSeconds); }

    std::uint64_t Lookup() override
    {
        std::uint64_t sum = 0;
        for (const GameObject* object : _lookups)
            sum += BitsOf(object->GetComponent<PlainMover>()->velocity);
        return sum;
    }

    Matrix3x4 GetWorldMatrix(std::uint32_t index) override { return _objects[index]->GetTransform()->GetWorldMatrix(); }

private:
    void Create(const Spawn& spawn)
    {
        GameObject* object = GameObject::Create(spawn.name);
        _objects[spawn.index] = object;
        if (spawn.parent != NoParent)
            object->GetTransform()->SetParent(_objects[spawn.parent]->GetTransform(), false);
        object->GetTransform()->SetLocalPosition(spawn.position);
        if (spawn.behaviour == Behaviour::Spin)
            object->AddComponent<Spinner>()->rate = spawn.velocity.y;
        else if (spawn.behaviour == Behaviour::Idle)
            object->AddComponent<Idler>()->step = spawn.velocity;
        else if (spawn.behaviour == Behaviour::Move)
            AddMover(*object, spawn);
    }

    void AddMover(GameObject& object, const Spawn& spawn) const
    {
        if (_settings.parallel)
            object.AddComponent<ParallelMover>()->velocity = spawn.velocity;
        else if (_settings.privateHook)
            object.AddComponent<PrivateMover>()->velocity = spawn.velocity;
        else
            WithMoverType(spawn.moverType,
                          [&](auto type) { object.AddComponent<Mover<type>>()->velocity = spawn.velocity; });
    }

    World _world;
    TenonSettings _settings;
    std::vector<Ref<GameObject>> _objects;
    /// What a script has in hand when it calls GetComponent.
    std::vector<GameObject*> _lookups;
};

} // namespace

extern "C" [[gnu::visibility("default")]] void CreateTenonPeer(const Scenario& scenario, const TenonSettings& settings,
                                                               std::unique_ptr<Peer>& made)
{
    made = std::make_unique<TenonPeer>(scenario, settings);
}

} // namespace tenon::bench

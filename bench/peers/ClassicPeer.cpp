// The textbook component engine: shared_ptr objects, fixed slots and a vector of scripts, a weak_ptr to the owner, and
// three virtual calls on every component in every frame.

#include "Peer.h"

namespace tenon::bench::classic
{

struct GameObject;
struct Transform;

/// Not Tenon's own count, so that this peer does not grow slower as Tenon gains components.
constexpr std::size_t FixedSlotCount = 8;

float deltaTime = 0;

struct Component
{
    virtual ~Component() = default;
    virtual void Start() {}
    virtual void Update() {}
    virtual void LateUpdate() {}
    virtual void FinalUpdate() {}

    std::shared_ptr<Transform> GetTransform() const;

    std::weak_ptr<GameObject> owner;
};

struct Transform : Component
{
    void FinalUpdate() override
    {
        const Matrix3x4 local = Matrix3x4::Compose(position, rotation, scale);
        const std::shared_ptr<Transform> above = parent.lock();
        world = above ? above->world * local : local;
    }

    Vec3 position;
    Quat rotation;
    Vec3 scale = Vec3::One;
    Matrix3x4 world;
    std::weak_ptr<Transform> parent;
    std::vector<std::shared_ptr<Transform>> children;
};

struct MonoBehaviour : Component
{
};

struct GameObject : std::enable_shared_from_this<GameObject>
{
    template <void (Component::*Hook)()>
    void Call() const
    {
        for (const std::shared_ptr<Component>& component : fixed)
            if (component)
                (*component.*Hook)();
        for (const std::shared_ptr<MonoBehaviour>& script : scripts)
            (*script.*Hook)();
    }

    template <class T>
    std::shared_ptr<T> AddComponent()
    {
        auto component = std::make_shared<T>();
        component->owner = weak_from_this();
        if constexpr (std::is_same_v<T, Transform>)
            fixed[0] = component;
        else
            scripts.push_back(component);
        return component;
    }

    template <class T>
    std::shared_ptr<T> GetComponent() const
    {
        for (const std::shared_ptr<MonoBehaviour>& script : scripts)
            if (std::shared_ptr<T> match = std::dynamic_pointer_cast<T>(script))
                return match;
        return nullptr;
    }

    std::shared_ptr<Transform> GetTransform() const { return std::static_pointer_cast<Transform>(fixed[0]); }

    std::string name;
    bool destroyed = false;
    std::array<std::shared_ptr<Component>, FixedSlotCount> fixed;
    std::vector<std::shared_ptr<MonoBehaviour>> scripts;
};

std::shared_ptr<Transform> Component::GetTransform() const
{
    return owner.lock()->GetTransform();
}

template <int Type>
struct Mover : MonoBehaviour
{
    void Update() override { GetTransform()->position += velocity * deltaTime; }

    Vec3 velocity;
};

struct Spinner : MonoBehaviour
{
    void Update() override
    {
        angle += rate * deltaTime;
        GetTransform()->rotation = Quat::AngleAxis(angle, Vec3::Up);
    }

    float rate = 0;
    float angle = 0;
};

struct Idler : MonoBehaviour
{
    void Start() override { GetTransform()->position += step; }

    Vec3 step;
};

class ClassicPeer final : public Peer
{
public:
    explicit ClassicPeer(const Scenario& scenario) : _byIndex(scenario.GetObjects().size())
    {
        for (const Spawn& spawn : scenario.GetObjects())
            Create(spawn);
        for (const std::uint32_t index : scenario.GetLookupOrder())
            _lookups.push_back(_byIndex[index]);
    }

    void Replace(std::span<const Spawn> spawns) override
    {
        // One sweep for all, not a search for each.
        for (const Spawn& spawn : spawns)
            std::exchange(_byIndex[spawn.index], nullptr)->destroyed = true;
        std::erase_if(_scene, [](const std::shared_ptr<GameObject>& object) { return object->destroyed; });
        for (const Spawn& spawn : spawns)
            Create(spawn);
    }

    void Frame() override
    {
        deltaTime = static_cast<float>(FrameSeconds);
        CallAll<&Component::Update>();
        CallAll<&Component::LateUpdate>();
        CallAll<&Component::FinalUpdate>();
    }

    std::uint64_t Lookup() override
    {
        std::uint64_t sum = 0;
        for (const GameObject* object : _lookups)
            sum += BitsOf(object->GetComponent<Mover<0>>()->velocity);
        return sum;
    }

    Matrix3x4 GetWorldMatrix(std::uint32_t index) override { return _byIndex[index]->GetTransform()->world; }

private:
    template <void (Component::*Hook)()>
    void CallAll() const
    {
        for (const std::shared_ptr<GameObject>& object : _scene)
            object->Call<Hook>();
    }

    void Create(const Spawn& spawn)
    {
        GameObject& object = *_scene.emplace_back(std::make_shared<GameObject>());
        _byIndex[spawn.index] = &object;
        object.name = spawn.name;
        const std::shared_ptr<Transform> transform = object.AddComponent<Transform>();
        transform->position = spawn.position;
        if (spawn.parent != NoParent)
        {
            transform->parent = _byIndex[spawn.parent]->GetTransform();
            _byIndex[spawn.parent]->GetTransform()->children.push_back(transform);
        }
        if (spawn.behaviour == Behaviour::Spin)
            object.AddComponent<Spinner>()->rate = spawn.velocity.y;
        else if (spawn.behaviour == Behaviour::Idle)
            object.AddComponent<Idler>()->step = spawn.velocity;
        else if (spawn.behaviour == Behaviour::Move)
            WithMoverType(spawn.moverType,
                          [&](auto type) { object.AddComponent<Mover<type>>()->velocity = spawn.velocity; });
        object.Call<&Component::Start>();
    }

    /// Parents come before their children.
    std::vector<std::shared_ptr<GameObject>> _scene;
    std::vector<GameObject*> _byIndex;
    std::vector<GameObject*> _lookups;
};

} // namespace tenon::bench::classic

std::unique_ptr<tenon::bench::Peer> tenon::bench::MakeClassicPeer(const Scenario& scenario)
{
    return std::make_unique<classic::ClassicPeer>(scenario);
}

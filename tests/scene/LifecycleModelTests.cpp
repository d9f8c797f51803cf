#include "SceneTest.h"

#include <deque>
#include <random>

namespace tenon::test
{
namespace
{

struct ModelObject
{
    Ref<GameObject> real;
    ModelObject* parent = nullptr;
    /// Whole numbers, so that sums are exact.
    float localX = 0;
    bool activeSelf = true;
    bool destroyed = false;

    bool IsAlive() const { return !destroyed && (parent == nullptr || parent->IsAlive()); }
    bool IsActive() const { return activeSelf && (parent == nullptr || parent->IsActive()); }
    float WorldX() const { return localX + (parent != nullptr ? parent->WorldX() : 0); }
    bool IsUnder(const ModelObject* other) const
    {
        return this == other || (parent != nullptr && parent->IsUnder(other));
    }
};

struct ModelScript
{
    ModelObject* object = nullptr;
    int bornInFrame = 0;
    Ref<MonoBehaviour> real;
    bool enabled = true;
    bool removed = false;

    // What the engine has told it.
    bool woke = false;
    bool told = false;
    bool started = false;
    bool ended = false;
    int lastUpdate = 0;
    /// It has been live without a break since the frame began.
    bool owedUpdate = false;

    bool IsAlive() const { return !removed && object->IsAlive(); }
    bool IsLive() const { return IsAlive() && enabled && object->IsActive(); }
};

/// The rules, stated as plainly as they can be. Every hook is checked against it, and then makes random changes to
/// both the engine and the model.
class Reference
{
public:
    static inline Reference* current = nullptr;

    explicit Reference(unsigned seed) : _random(seed) { current = this; }

    ModelScript* TakeNewest() { return &_scripts.back(); }

    void OnHook(ModelScript& script, detail::Hook hook)
    {
        using enum detail::Hook;
        ++hookCounts[hook];
        EXPECT_FALSE(script.ended);
        EXPECT_EQ(script.woke, hook != Awake);
        switch (hook)
        {
        case Awake:
            EXPECT_TRUE(script.IsAlive() && script.object->IsActive());
            script.woke = true;
            break;
        case OnEnable:
            EXPECT_TRUE(script.IsLive() && !script.told);
            script.told = true;
            break;
        case OnDisable:
            EXPECT_TRUE(!script.IsLive() && script.told);
            script.told = false;
            break;
        case OnDestroy:
            EXPECT_TRUE(!script.IsAlive() && !script.told);
            script.ended = true;
            break;
        case Start:
            EXPECT_TRUE(script.IsLive() && script.told && !script.started);
            script.started = true;
            break;
        default: EXPECT_TRUE(script.IsLive() && script.started && script.bornInFrame < _frame);
        }
        if (hook == Update)
        {
            EXPECT_LT(std::exchange(script.lastUpdate, _frame), _frame);
        }
        while (_changesLeft > 0 && Pick(3) == 0)
            ChangeSomething();
    }

    void RunFrame(World& world)
    {
        _changesLeft = 60;
        for (int i = 0; i < 6; ++i)
            ChangeSomething();
        ++_frame;
        for (ModelScript& script : _scripts)
            script.owedUpdate = script.IsLive();
        world.Tick(0.02);
        CompareObjects();
        CompareScripts();
    }

    void Quit(std::unique_ptr<World>& world)
    {
        _changesLeft = 0;
        for (ModelObject& object : _objects)
            object.destroyed = true;
        world.reset();
        CompareScripts();
    }

    std::map<detail::Hook, int> hookCounts;

private:
    std::size_t Pick(std::size_t count) { return _random() % count; }

    template <class Model>
    Model* PickAlive(std::deque<Model>& all)
    {
        for (int tries = 0; tries < 8 && !all.empty(); ++tries)
            if (Model& model = all[all.size() - 1 - Pick(std::min<std::size_t>(all.size(), 80))];
                model.IsAlive() && model.real)
                return &model;
        return nullptr;
    }

    /// The model changes first, because the engine calls hooks before it returns.
    template <class Change>
    void Apply(Change change)
    {
        for (ModelScript& script : _scripts)
            script.owedUpdate = script.owedUpdate && script.IsLive();
        change();
    }

    void AddScript(ModelObject& object);

    void Reparent(ModelObject& object, ModelObject* parent)
    {
        if (parent != nullptr && parent->IsUnder(&object))
            return;
        const bool keepWorld = Pick(2) == 0;
        if (keepWorld)
            object.localX = object.WorldX() - (parent != nullptr ? parent->WorldX() : 0);
        object.parent = parent;
        Apply(
            [&]
            {
                object.real->GetTransform()->SetParent(parent != nullptr ? parent->real->GetTransform() : nullptr,
                                                       keepWorld);
            });
    }

    void ChangeSomething()
    {
        --_changesLeft;
        ModelObject* object = PickAlive(_objects);
        ModelScript* script = PickAlive(_scripts);
        const std::size_t choice = object != nullptr && script != nullptr ? Pick(16) : 0;
        if (choice < 3)
            AddScript(_objects.emplace_back(ModelObject{GameObject::Create()}));
        else if (choice < 5)
            AddScript(*object);
        else if (choice < 8)
            Reparent(*object, Pick(4) == 0 ? nullptr : PickAlive(_objects));
        else if (choice < 10)
        {
            object->activeSelf = Pick(3) != 0;
            Apply([&] { object->real->SetActive(object->activeSelf); });
        }
        else if (choice < 12)
        {
            script->enabled = Pick(3) != 0;
            Apply([&] { script->real->SetEnabled(script->enabled); });
        }
        else if (choice < 14)
        {
            EXPECT_EQ(object->real->GetTransform()->GetPosition().x, object->WorldX());
            object->localX = static_cast<float>(Pick(100));
            object->real->GetTransform()->SetLocalPosition({object->localX, 0, 0});
        }
        else
        {
            (choice == 14 ? script->removed : object->destroyed) = true;
            Apply([&] { choice == 14 ? Destroy(script->real) : Destroy(object->real); });
        }
    }

    void CompareObjects() const
    {
        std::size_t alive = 0;
        for (const ModelObject& object : _objects)
        {
            ASSERT_EQ(bool(object.real), object.IsAlive());
            if (!object.IsAlive())
                continue;
            ++alive;
            const Transform* transform = object.real->GetTransform();
            EXPECT_EQ(object.real->IsActiveInHierarchy(), object.IsActive());
            EXPECT_EQ(transform->GetParent(), object.parent != nullptr ? object.parent->real->GetTransform() : nullptr);
            EXPECT_EQ(transform->GetWorldMatrix().GetTranslation().x, object.WorldX());
            for (const Transform* child : transform->GetChildren())
                EXPECT_TRUE(child->IsValid() && child->GetParent() == transform);
        }
        EXPECT_EQ(SceneManager::GetActiveScene()->GetGameObjects().size(), alive);
    }

    void CompareScripts()
    {
        for (ModelScript& script : _scripts)
        {
            EXPECT_EQ(bool(script.real), script.IsAlive());
            EXPECT_EQ(script.told, script.IsLive());
            EXPECT_EQ(script.ended, script.woke && !script.IsAlive());
            EXPECT_TRUE(script.woke || !script.IsAlive() || !script.object->IsActive());
            EXPECT_TRUE(script.started || !script.IsLive());
            EXPECT_TRUE(!std::exchange(script.owedUpdate, false) || script.lastUpdate == _frame);
        }
    }

    std::mt19937 _random;
    std::deque<ModelObject> _objects;
    std::deque<ModelScript> _scripts;
    int _frame = 0;
    int _changesLeft = 0;
};

template <int Variant>
class Meddler : public MonoBehaviour
{
    void Report(detail::Hook hook) { Reference::current->OnHook(*_model, hook); }

    void Awake() override
    {
        _model->real = this;
        Report(detail::Hook::Awake);
    }

    void OnEnable() override { Report(detail::Hook::OnEnable); }
    void Start() override { Report(detail::Hook::Start); }
    void FixedUpdate() override { Report(detail::Hook::FixedUpdate); }
    void Update() override { Report(detail::Hook::Update); }
    void LateUpdate() override { Report(detail::Hook::LateUpdate); }
    void OnDisable() override { Report(detail::Hook::OnDisable); }
    void OnDestroy() override { Report(detail::Hook::OnDestroy); }

    ModelScript* _model = Reference::current->TakeNewest();
};

void Reference::AddScript(ModelObject& object)
{
    ModelScript& script = _scripts.emplace_back();
    script.object = &object;
    script.bornInFrame = _frame;
    if (Pick(2) == 0)
        script.real = object.real->AddComponent<Meddler<0>>();
    else
        script.real = object.real->AddComponent<Meddler<1>>();
}

using LifecycleModel = SceneTest;

} // namespace

TEST_F(LifecycleModel, Rule24_RandomChangesFromInsideHooksFollowTheRules)
{
    for (unsigned seed = 1; seed <= 150 && !HasFailure(); ++seed)
    {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        world = std::make_unique<World>();
        Reference reference(seed);
        for (int frame = 0; frame < 25 && !HasFailure(); ++frame)
            reference.RunFrame(*world);
        reference.Quit(world);
        EXPECT_THAT(reference.hookCounts,
                    AllOf(testing::SizeIs(8), testing::Each(testing::Pair(testing::_, testing::Gt(20)))));
    }
}

} // namespace tenon::test

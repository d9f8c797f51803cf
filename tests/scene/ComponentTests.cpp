#include "SceneTest.h"

namespace tenon::test
{
namespace
{

using Activation = SceneTest;
using Components = SceneTest;
using Dispatch = SceneTest;

struct Damageable
{
    virtual ~Damageable() = default;
    int health = 9;
};

struct Enemy : MonoBehaviour
{
};

/// MonoBehaviour is not its first base.
struct Orc : Damageable, Enemy
{
    void Update() override { --health; }
};

struct Troll : Enemy
{
};

struct NeedsCamera : Probe
{
    static void Reflect(TypeBuilder<NeedsCamera>& type) { type.Require<Camera>().Require<Troll>(); }
};

struct NeedsInterface : MonoBehaviour
{
    static void Reflect(TypeBuilder<NeedsInterface>& type) { type.Require<Light>().Require<Damageable>(); }
};

class Secretive : public MonoBehaviour
{
    void Awake() override { Probe::calls.emplace_back("private.Awake"); }
    void Update() override { Probe::calls.emplace_back("private.Update"); }

protected:
    void LateUpdate() override { Probe::calls.emplace_back("protected.LateUpdate"); }
};

struct HeirOfSecretive : Secretive
{
};

struct Heir : Probe
{
    void Update() override
    {
        Probe::Update();
        Note("HeirUpdate");
    }
};

struct Overloaded : MonoBehaviour
{
    void Update() override { Update(1); }
    static void Update(int step) { Probe::calls.push_back("overload" + std::to_string(step)); }
};

struct Fragile : MonoBehaviour
{
    Fragile() { throw std::runtime_error("cannot be made"); }
};

struct Eager : MonoBehaviour
{
    Vec3 home = GetTransform()->GetPosition();
};

struct alignas(128) Huge : MonoBehaviour
{
    void Update() override { ++bytes.back(); }
    std::array<char, 300'000> bytes{};
};

REGISTER_SCRIPT(NeedsCamera, "Needs a Camera");
REGISTER_SCRIPT(Orc, "Orc");

} // namespace

TEST_F(Activation, Rule16_AnObjectIsActiveOnlyIfAllItsAncestorsAre)
{
    GameObject* top = Create("top");
    GameObject* leaf = Create("leaf", Create("middle", top));
    top->SetActive(false);
    EXPECT_TRUE(leaf->IsActiveSelf());
    EXPECT_FALSE(leaf->IsActiveInHierarchy());
    EXPECT_EQ(GameObject::Find("leaf"), nullptr);
    leaf->GetTransform()->SetParent(nullptr);
    EXPECT_TRUE(leaf->IsActiveInHierarchy());
}

TEST_F(Activation, Rule17_OnlyAChangeInEffectIsAnnounced)
{
    GameObject* top = Create("top");
    Probe* a = CreateProbe("a", top);
    TakeCalls();
    a->SetEnabled(true);
    top->SetActive(true);
    EXPECT_EQ(TakeCalls(), "");
    top->SetActive(false);
    a->SetEnabled(false);
    a->GetGameObject()->SetActive(false);
    a->SetEnabled(true);
    top->SetActive(true);
    EXPECT_EQ(TakeCalls(), "a.OnDisable");
    a->GetGameObject()->SetActive(true);
    EXPECT_EQ(TakeCalls(), "a.OnEnable");
}

TEST_F(Activation, Rule18_AnInactiveObjectIsNotUpdatedFromThatMoment)
{
    CreateProbe("a");
    GameObject* b = CreateProbe("b")->GetGameObject();
    On("a.Update", [&](Probe&) { b->SetActive(false); });
    Tick(2);
    EXPECT_EQ(TakeCalls("Update"), "a.Update a.Update");
}

TEST_F(Components, Rule19_ASecondBuiltinIsRefusedAndScriptsRepeat)
{
    GameObject* object = Create("eye");
    Camera* first = object->AddComponent<Camera>();
    EXPECT_EQ(object->AddComponent<Camera>(), nullptr);
    EXPECT_THAT(log.Take(), HasSubstr("cannot add a Camera to 'eye': it already has a Camera"));
    EXPECT_EQ(object->AddComponent("Transform"), nullptr);
    EXPECT_THAT(log.Take(), HasSubstr("already has a Transform"));
    EXPECT_EQ(object->GetCamera(), first);
    EXPECT_EQ(object->GetOrAddComponent<Camera>(), first);
    EXPECT_EQ(object->GetFixedComponent(ComponentType::Camera), first);
    EXPECT_EQ(object->GetLight(), nullptr);

    EXPECT_NE(object->AddComponent<Probe>()->GetId(), object->AddComponent<Probe>()->GetId());
    EXPECT_EQ(object->GetComponents<Probe>().size(), 2U);

    EXPECT_TRUE(object->RemoveComponent(first));
    EXPECT_NE(object->AddComponent<Camera>(), nullptr);
}

TEST_F(Components, Rule20_TheTransformAndRequiredComponentsStay)
{
    GameObject* object = Create("a");
    auto* needy = object->AddComponent<NeedsCamera>();
    EXPECT_FALSE(object->RemoveComponent<Transform>());
    EXPECT_THAT(log.Take(), HasSubstr("cannot remove the Transform from 'a'"));
    Destroy(object->GetCamera());
    EXPECT_THAT(log.Take(), HasSubstr("cannot remove the Camera from 'a': NeedsCamera requires it"));
    EXPECT_NE(object->GetCamera(), nullptr);

    object->AddComponent<Troll>();
    EXPECT_TRUE(object->RemoveComponent<Troll>());
    EXPECT_TRUE(object->RemoveComponent(needy));
    EXPECT_TRUE(object->RemoveComponent<Camera>());
}

TEST_F(Components, Rule21_WhatIsRequiredIsThereBeforeAwake)
{
    int complete = 0;
    On("a.Awake", [&](Probe& a) { complete += a.GetComponent<Camera>() && a.GetComponent<Troll>() ? 1 : 0; });
    Create("a")->AddComponent("NeedsCamera");
    ASSERT_TRUE(Open(R"(<GameObject name="a"><Script type="NeedsCamera"/><Camera fieldOfView="30"/></GameObject>)"));
    EXPECT_EQ(complete, 2);
    EXPECT_EQ(GameObject::Find("a")->GetCamera()->GetFieldOfView(), 30);
}

TEST_F(Components, Rule21_ARequirementThatCannotBeMadeAddsNothing)
{
    GameObject* object = Create("a");
    EXPECT_EQ(object->AddComponent<NeedsInterface>(), nullptr);
    EXPECT_THAT(log.Take(), HasSubstr("Damageable, which cannot be added"));
    EXPECT_EQ(object->GetComponents<Component>().size(), 1U);
    object->AddComponent<Orc>();
    EXPECT_NE(object->AddComponent<NeedsInterface>(), nullptr);
}

TEST_F(Components, Rule22_GetComponentFindsDerivedTypesAndTheFirstAddedWins)
{
    GameObject* object = Create("a");
    EXPECT_EQ(object->GetComponent<MonoBehaviour>(), nullptr);
    Troll* troll = object->AddComponent<Troll>();
    Light* light = object->AddComponent<Light>();
    Orc* orc = object->AddComponent<Orc>();
    EXPECT_EQ(object->GetComponent<Enemy>(), troll);
    EXPECT_EQ(object->GetComponent<MonoBehaviour>(), troll);
    EXPECT_EQ(troll->GetComponent<Orc>(), orc);
    EXPECT_EQ(object->GetComponent<Damageable>(), orc);
    EXPECT_EQ(object->GetComponent<Probe>(), nullptr);
    EXPECT_THAT(object->GetComponents<Component>(), ElementsAre(object->GetTransform(), troll, light, orc));
    Destroy(troll);
    EXPECT_EQ(object->GetComponent<Enemy>(), orc);
    EXPECT_EQ(Ref<Orc>(orc)->health, 9);
}

TEST_F(Components, Rule23_ChildrenAreSearchedDepthFirstSkippingTheInactive)
{
    GameObject* root = Create("root");
    GameObject* hidden = Create("hidden", root);
    Probe* underHidden = CreateProbe("underHidden", hidden);
    Probe* deep = CreateProbe("deep", Create("first", root));
    Probe* second = CreateProbe("second", root);
    hidden->SetActive(false);
    EXPECT_EQ(root->GetComponentInChildren<Probe>(), deep);
    EXPECT_EQ(root->GetComponentInChildren<Probe>(true), underHidden);
    EXPECT_THAT(root->GetComponentsInChildren<Probe>(), ElementsAre(deep, second));
    Probe* own = root->AddComponent<Probe>();
    EXPECT_EQ(root->GetComponentInChildren<Probe>(), own);
    EXPECT_THAT(deep->GetComponentsInParent<Probe>(), ElementsAre(deep, own));
    EXPECT_EQ(hidden->GetComponentInParent<Probe>(), own);
}

TEST_F(Components, Rule24_AHookMayGrowItsOwnPoolAndRemoveItself)
{
    On("a.Update",
       [](Probe& a)
       {
           for (int i = 0; i < 5000; ++i)
               CreateProbe("spawn", a.GetGameObject());
           a.GetGameObject()->RemoveComponent(&a);
           a.value = 1;
       });
    CreateProbe("a");
    Tick(2);
    EXPECT_EQ(std::ranges::count(Probe::calls, "a.Update"), 1);
    EXPECT_EQ(std::ranges::count(Probe::calls, "spawn.Update"), 5000);
}

TEST_F(Components, TheFactoryKnowsScriptsByName)
{
    const std::vector<RegisteredScript> scripts = ComponentFactory::GetInstance().GetRegisteredScripts();
    const auto found = std::ranges::find(scripts, "NeedsCamera", &RegisteredScript::typeName);
    ASSERT_NE(found, scripts.end());
    EXPECT_EQ(found->displayName, "Needs a Camera");
    EXPECT_TRUE(std::ranges::is_sorted(scripts, {}, &RegisteredScript::typeName));

    GameObject* object = Create("a");
    EXPECT_EQ(object->AddComponent("Light")->GetType(), ComponentType::Light);
    EXPECT_EQ(object->AddComponent("Orc")->GetType(), ComponentType::Script);
    EXPECT_EQ(object->AddComponent("Prboe"), nullptr);
    EXPECT_THAT(log.Take(), HasSubstr("did you mean 'Probe'"));
}

TEST_F(Components, AConstructorThatThrowsLeavesNothing)
{
    GameObject* object = Create("a");
    EXPECT_THROW(object->AddComponent<Fragile>(), std::runtime_error);
    EXPECT_EQ(object->GetComponent<MonoBehaviour>(), nullptr);
}

TEST_F(Dispatch, PrivateAndProtectedOverridesAreCalledAlsoThroughADerivedScript)
{
    Create("a")->AddComponent<Secretive>();
    Create("b")->AddComponent<HeirOfSecretive>();
    Tick();
    EXPECT_EQ(TakeCalls(), "private.Awake private.Awake private.Update private.Update protected.LateUpdate "
                           "protected.LateUpdate");
}

TEST_F(Dispatch, ADerivedScriptGetsItsOwnAndItsInheritedHooks)
{
    Create("a")->AddComponent<Heir>();
    Tick();
    EXPECT_EQ(TakeCalls(), "a.Awake a.OnEnable a.Start a.Update a.HeirUpdate a.LateUpdate");
}

TEST_F(Dispatch, OnlyHooksThatAreProvablyTheBasesAreSkipped)
{
    EXPECT_EQ(detail::TypeOf<Troll>().hooks, 0U);
    EXPECT_EQ(detail::TypeOf<Orc>().hooks, detail::BitOf(detail::Hook::Update));
    Create("a")->AddComponent<Overloaded>();
    const Orc* orc = Create("b")->AddComponent<Orc>();
    Tick();
    EXPECT_EQ(TakeCalls(), "overload1");
    EXPECT_EQ(orc->health, 8);
}

TEST_F(Dispatch, VeryLargeAndStrictlyAlignedScriptsWork)
{
    GameObject* object = Create("a");
    for (int i = 0; i < 10; ++i)
        object->AddComponent<Huge>();
    Tick();
    for (const Huge* huge : object->GetComponents<Huge>())
    {
        EXPECT_EQ(reinterpret_cast<std::uintptr_t>(huge) % 128, 0U);
        EXPECT_EQ(huge->bytes.back(), 1);
    }
}

TEST_F(Components, AConstructorCanReachItsObject)
{
    GameObject* object = Create("a");
    object->GetTransform()->SetPosition({1, 2, 3});
    EXPECT_EQ(object->AddComponent<Eager>()->home, Vec3(1, 2, 3));
}

} // namespace tenon::test

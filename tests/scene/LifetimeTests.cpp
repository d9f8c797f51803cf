#include "SceneTest.h"

namespace tenon::test
{

using Cloning = SceneTest;
using Destroying = SceneTest;
using Scenes = SceneTest;
using Refs = SceneTest;

TEST_F(Cloning, Rule25_Fault1_ReferencesInsideTheTreeFollowTheCopy)
{
    GameObject* player = Create("Player");
    Probe* turret = CreateProbe("Turret");
    turret->friendObject = player;
    turret->friendProbe = CreateProbe("Barrel", turret->GetGameObject());
    turret->friendProbe->friendObject = turret->GetGameObject();
    turret->friendProbe->SetEnabled(false);
    turret->GetGameObject()->SetTag("Gun");
    Destroy(Create("Gone", turret->GetGameObject()));
    Instantiate(turret->GetGameObject())->SetName("Copy");

    for (const bool reloaded : {false, true})
    {
        SCOPED_TRACE(reloaded);
        const Probe* copy = GameObject::Find("Copy")->GetComponent<Probe>();
        EXPECT_EQ(copy->friendObject, GameObject::Find("Player"));
        EXPECT_EQ(copy->friendProbe->GetGameObject(), GameObject::Find("Copy/Barrel"));
        EXPECT_EQ(copy->friendProbe->friendObject, copy->GetGameObject());
        EXPECT_FALSE(copy->friendProbe->IsEnabled());
        EXPECT_EQ(copy->GetTransform()->GetChildCount(), 1);
        EXPECT_THAT(NamesOf(GameObject::FindAllWithTag("Gun")), ElementsAre("Turret", "Copy"));
        EXPECT_EQ(GameObject::Find("Turret")->GetComponent<Probe>()->friendProbe->GetGameObject(),
                  GameObject::Find("Turret/Barrel"));
        Save();
        ASSERT_TRUE(world->OpenScene((folder / "saved.xml").string()));
    }
}

TEST_F(Cloning, TheCopyIsInPlaceWhenItWakes)
{
    GameObject* parent = Create("parent");
    parent->GetTransform()->SetPosition({10, 0, 0});
    GameObject* original = CreateProbe("a", parent)->GetGameObject();
    original->GetTransform()->SetLocalPosition({1, 0, 0});
    std::vector<Vec3> seen;
    On("a.Awake", [&](Probe& a) { seen.push_back(a.GetTransform()->GetPosition()); });

    EXPECT_EQ(Instantiate(original)->GetTransform()->GetParent(), nullptr);
    Instantiate(original, Vec3{5, 5, 5}, Quat::Identity, parent->GetTransform());
    EXPECT_EQ(Instantiate(original, original->GetTransform())->GetTransform()->GetChildCount(), 0);
    EXPECT_THAT(seen, ElementsAre(Vec3(11, 0, 0), Vec3(5, 5, 5), Vec3(12, 0, 0)));
    EXPECT_THAT([] { Instantiate(Ref<GameObject>()); }, ThrowsErrorWith("cannot instantiate null"));
}

TEST_F(Destroying, Rule26_FromTheCallOnItIsGoneWithItsDescendants)
{
    CreateProbe("killer");
    const Ref<GameObject> parent = Create("parent");
    const Ref<Probe> child = CreateProbe("child", parent);
    Tick();
    On("killer.Update",
       [&](Probe&)
       {
           GameObject* object = parent.Get();
           Destroy(parent);
           Destroy(object);
           EXPECT_FALSE(parent || child || Ref<GameObject>(object));
           EXPECT_EQ(GameObject::Find("child"), nullptr);
       });
    TakeCalls();
    Tick();
    EXPECT_EQ(TakeCalls(), "killer.Update killer.LateUpdate child.OnDisable child.OnDestroy");
}

TEST_F(Destroying, Rule26_ADelayIsInGameTime)
{
    const Ref<GameObject> object = Create("a");
    const Ref<Probe> script = CreateProbe("b");
    Destroy(object, 0.5f);
    Destroy(object, 0.6f);
    Destroy(script, 0.2f);
    for (int frame = 1; frame <= 7; ++frame)
    {
        world->Tick(0.1);
        EXPECT_EQ(bool(object), frame < 5) << frame;
        EXPECT_EQ(bool(script), frame < 2) << frame;
        Create("takes the free slot");
    }
    EXPECT_EQ(SceneManager::GetActiveScene()->GetGameObjects().size(), 8U);
}

TEST_F(Destroying, Rule27_FarewellsComeOnceWhileSiblingsCanBeRead)
{
    GameObject* root = CreateProbe("enabled")->GetGameObject();
    root->AddComponent<Light>()->SetIntensity(3);
    CreateProbe("disabled", root)->SetEnabled(false);
    GameObject* asleep = Create("asleep", root);
    asleep->SetActive(false);
    asleep->AddComponent<Probe>();
    float seen = 0;
    On("enabled.OnDestroy", [&](Probe& self) { seen = self.GetComponent<Light>()->GetIntensity(); });
    TakeCalls();
    Destroy(root->GetComponent<Probe>());
    Destroy(root);
    Tick(2);
    EXPECT_EQ(TakeCalls(), "enabled.OnDisable enabled.OnDestroy disabled.OnDestroy");
    EXPECT_EQ(seen, 3);
}

TEST_F(Destroying, Rule28_UnloadingAndQuittingDestroyEverything)
{
    SceneManager::DontDestroyOnLoad(CreateProbe("kept")->GetGameObject());
    CreateProbe("a");
    TakeCalls();
    SceneManager::UnloadScene(SceneManager::GetActiveScene());
    Tick();
    EXPECT_THAT(TakeCalls(), testing::StartsWith("a.OnDisable a.OnDestroy kept.Start"));
    world.reset();
    EXPECT_EQ(TakeCalls(), "kept.OnDisable kept.OnDestroy");
}

TEST_F(Destroying, QuittingEndsEvenIfEveryOnDestroyMakesAnother)
{
    On("hydra.OnDestroy", [](Probe&) { CreateProbe("hydra"); });
    const Ref<Probe> first = CreateProbe("hydra");
    world.reset();
    EXPECT_GT(std::ranges::count(Probe::calls, "hydra.OnDestroy"), 1);
    EXPECT_FALSE(first);
}

TEST_F(Refs, ADeadRefNeverMeansTheSlotsNextOwnerAndNamesItsType)
{
    Probe* first = CreateProbe("first");
    const Ref<Probe> ref = first;
    const Ref<Component> asBase = ref;
    EXPECT_TRUE(ref == first && asBase == ref && ref != nullptr);
    Destroy(first->GetGameObject());
    Tick();
    ASSERT_EQ(CreateProbe("second"), first);
    EXPECT_TRUE(!ref && !asBase && ref == nullptr && ref != first);
    EXPECT_THAT([&] { ref->SetEnabled(true); },
                ThrowsErrorWith("Ref<test::Probe> refers to something that was destroyed"));
    EXPECT_THAT([] { Ref<Transform>()->GetRoot(); }, ThrowsErrorWith("Ref<Transform> is not set"));
}

TEST_F(Refs, WorldsAreSeparateAndRefsOutliveThem)
{
    const Ref<GameObject> outer = Create("outer");
    Ref<GameObject> inner;
    {
        World other;
        inner = Create("inner");
        other.Tick(0.25);
        EXPECT_EQ(GameObject::Find("outer"), nullptr);
        EXPECT_EQ(inner->GetId(), outer->GetId());
        EXPECT_FALSE(inner->GetTransform()->SetParent(outer->GetTransform()));
        EXPECT_THAT(log.Take(), HasSubstr("different worlds"));
    }
    EXPECT_EQ(GameObject::Find("outer"), outer);
    EXPECT_EQ(Time::DeltaTime(), 0);
    const World next;
    Create("in the same slot");
    EXPECT_FALSE(inner);
}

TEST_F(Scenes, Rule32_ALoadWaitsForTheFrameToEnd)
{
    WriteScene("next", R"(<GameObject name="new"><Script type="Probe"/></GameObject>)");
    CreateProbe("old");
    On("old.Update", [](Probe&) { SceneManager::LoadScene("next"); });
    Tick();
    EXPECT_THAT(TakeCalls(), testing::EndsWith("old.Update old.LateUpdate"));
    Tick();
    EXPECT_EQ(TakeCalls(), "old.OnDisable old.OnDestroy new.Awake new.OnEnable new.Start new.Update new.LateUpdate");
    EXPECT_EQ(SceneManager::GetActiveScene()->GetName(), "next");
}

TEST_F(Scenes, Rule32_ABadFileIsReportedAndTheGameGoesOn)
{
    WriteScene("bad", R"(<GameObject name="fine"><Script type="Probe"/></GameObject>
        <GameObject name="broken"><Transform posX="far"/></GameObject>)");
    CreateProbe("old");
    Tick();
    TakeCalls();
    SceneManager::LoadScene("bad");
    SceneManager::LoadScene("absent");
    Tick();
    EXPECT_THAT(log.Take(), AllOf(HasSubstr("bad.xml:3: error: 'broken': Transform.posX: 'far' is not a number"),
                                  HasSubstr("absent.xml")));
    EXPECT_EQ(TakeCalls(), "old.Update old.LateUpdate");
    EXPECT_EQ(SceneManager::GetLoadedScenes().size(), 1U);
    EXPECT_THAT(NamesOf(SceneManager::GetActiveScene()->GetGameObjects()), ElementsAre("old"));
}

TEST_F(Scenes, Rule33_APlainLoadKeepsOnlyMarkedRootsAndAnAdditiveOneKeepsAll)
{
    WriteScene("level", R"(<GameObject name="wall"/>)");
    const Ref<GameObject> lost = Create("lost");
    const Ref<GameObject> keptChild = Create("child", Create("kept"));
    SceneManager::DontDestroyOnLoad(keptChild);
    EXPECT_THAT(log.Take(), HasSubstr("DontDestroyOnLoad is for roots"));
    SceneManager::DontDestroyOnLoad(GameObject::Find("kept"));
    SceneManager::LoadScene("level");
    Tick();
    EXPECT_TRUE(keptChild && !lost);

    const Scene* first = SceneManager::GetActiveScene();
    SceneManager::LoadScene("scenes/level.xml", LoadSceneMode::Additive);
    Tick();
    Create("new");
    EXPECT_EQ(SceneManager::GetActiveScene(), first);
    EXPECT_THAT(NamesOf(first->GetGameObjects()), ElementsAre("wall", "new"));
    const Scene* second = SceneManager::GetLoadedScenes().at(1);
    EXPECT_NE(second->GetGameObjects().at(0)->GetId(), first->GetGameObjects().at(0)->GetId());

    SceneManager::UnloadScene(first);
    SceneManager::UnloadScene(first);
    Tick();
    EXPECT_EQ(SceneManager::GetActiveScene(), second);
}

TEST_F(Scenes, ObjectsMoveBetweenScenesAndAreListedByLayer)
{
    ASSERT_TRUE(world->OpenScene(WriteScene("other", ""), LoadSceneMode::Additive));
    Scene* other = SceneManager::GetScene("other");
    GameObject* parent = Create("parent");
    GameObject* moved = Create("moved", parent);
    const Ref<GameObject> below = Create("below", moved);
    Layers::SetName(8, "Enemies");
    below->SetLayerIndex(Layers::GetIndex("Enemies"));
    parent->GetTransform()->SetPosition({1, 2, 3});

    other->AddGameObject(moved);
    EXPECT_THAT(NamesOf(other->GetRootGameObjects()), ElementsAre("moved"));
    EXPECT_THAT(NamesOf(other->GetGameObjects(8)), ElementsAre("below"));
    EXPECT_EQ(below->GetTransform()->GetPosition(), Vec3(1, 2, 3));
    EXPECT_EQ(Layers::GetMask({"Default", "Enemies"}), 0x101U);
    below->SetLayerIndex(32);
    other->RemoveGameObject(parent);
    EXPECT_THAT(log.Take(), AllOf(HasSubstr("on layer 32"), HasSubstr("cannot remove 'parent'")));
    other->RemoveGameObject(moved);
    EXPECT_FALSE(below);
}

TEST_F(Scenes, FindGivesTheFirstInTheHierarchyWhateverTheSlots)
{
    GameObject* early = Create("twin");
    GameObject* late = Create("twin", Create("holder"));
    late->SetTag("Twin");
    EXPECT_EQ(GameObject::Find("twin"), early);
    early->GetTransform()->SetSiblingIndex(1);
    EXPECT_EQ(GameObject::Find("twin"), late);
    EXPECT_EQ(GameObject::FindWithTag("Twin"), late);
    EXPECT_EQ(GameObject::FindWithTag("None"), nullptr);
}

TEST_F(Destroying, Rule27_InAFarewellCachedRefsAndChildrenCanStillBeRead)
{
    Probe* unit = CreateProbe("unit");
    const Ref<Light> sibling = unit->GetGameObject()->AddComponent<Light>();
    Create("arm", unit->GetGameObject())->AddComponent<Camera>();
    std::vector<Ref<Probe>> roster{CreateProbe("other"), unit};
    On("unit.OnDestroy",
       [&](Probe& self)
       {
           EXPECT_FALSE(sibling);
           EXPECT_EQ(sibling->GetIntensity(), 1);
           EXPECT_NE(self.GetComponentInChildren<Camera>(), nullptr);
           EXPECT_NE(self.GetTransform()->Find("arm"), nullptr);
           std::erase(roster, &self);
       });
    Destroy(roster[0]->GetGameObject());
    Destroy(unit->GetGameObject());
    EXPECT_THROW(sibling->GetIntensity(), Error);
    Tick();
    EXPECT_EQ(roster.size(), 1U);
    const bool isThere = sibling;
    EXPECT_FALSE(isThere);
}

TEST_F(Cloning, AScriptThatCopiesItselfWithoutEndIsStoppedAndNamed)
{
    On("chain.Start", [](Probe& self) { Instantiate(&self); });
    CreateProbe("chain");
    Tick();
    EXPECT_THAT(log.Take(), HasSubstr("Probe"));
    Probe::actions.clear();
    On("nest.Awake", [](Probe& self) { Instantiate(&self); });
    CreateProbe("nest");
    EXPECT_THAT(log.Take(), HasSubstr("Probe::Awake on 'nest' is skipped"));
}

} // namespace tenon::test

#include "PrefabTest.h"

#include "reload/ScenePatch.h"

namespace tenon::test
{
namespace
{

struct Patching : PrefabTest
{
    std::size_t Patch() const { return PatchScenes(detail::WorldState::Of(*world)).size(); }

    std::size_t Change(const std::string& objects) const
    {
        WriteScene("main", objects);
        return Patch();
    }
};

} // namespace

TEST_F(Patching, ChangesOnlyWhatWasEdited)
{
    ASSERT_TRUE(Open(R"(<GameObject name="a"><Transform posX="1"/><Light/><Script type="Probe" value="1"/></GameObject>
        <GameObject name="shot"/>)"));
    Tick();
    TakeCalls();
    At("a")->GetTransform()->SetLocalPosition({5, 6, 7});
    ProbeAt("a")->value = 50;
    Destroy(At("shot"));
    Create("spawned");
    EXPECT_EQ(Patch(), 0U);

    EXPECT_EQ(Change(R"(<GameObject name="a" tag="Player"><Transform posX="1" posY="2"/><Light intensity="3"/>
        <Script type="Probe" value="1"/></GameObject><GameObject name="shot"><Camera/></GameObject>)"),
              1U);
    EXPECT_EQ(At("a")->GetTransform()->GetLocalPosition(), (Vec3{5, 2, 7}));
    EXPECT_EQ(At("a")->GetLight()->GetIntensity(), 3);
    EXPECT_EQ(At("a")->GetTag(), "Player");
    EXPECT_EQ(ProbeAt("a")->value, 50);
    EXPECT_EQ(GameObject::Find("shot"), nullptr);
    EXPECT_NE(GameObject::Find("spawned"), nullptr);
    EXPECT_EQ(TakeCalls(), "");
}

TEST_F(Patching, AnObjectChangesItsBoneAndKeepsItUnderANewParent)
{
    const std::string models = R"(<GameObject name="a"/><GameObject name="b"/>)";
    ASSERT_TRUE(Open(models + R"(<GameObject name="sword" parent="a" bone="left"/>)"));
    Change(models + R"(<GameObject name="sword" parent="a" bone="right"/>)");
    EXPECT_EQ(At("sword")->GetTransform()->GetBone(), "right");
    Change(models + R"(<GameObject name="sword" parent="b" bone="right"/>)");
    EXPECT_EQ(At("sword")->GetTransform()->GetBone(), "right");
}

TEST_F(Patching, AddsRemovesAndMovesObjectsAndComponents)
{
    ASSERT_TRUE(Open(R"(<GameObject name="a"><Light/><Script type="Probe"/></GameObject>
        <GameObject name="b"><Script type="Probe"/></GameObject><GameObject name="c" parent="b"/>)"));
    Tick();
    TakeCalls();
    const Ref<GameObject> a = At("a");
    const Ref<GameObject> c = At("b/c");

    Change(R"(<GameObject name="new"><Transform posZ="4"/><Script type="Probe" value="2" friendProbe="a"/></GameObject>
        <GameObject name="a"><Camera/><Script type="Probe" friendObject="new"/></GameObject>
        <GameObject name="c" parent="new"/>)");
    EXPECT_EQ(TakeCalls(), "new.Awake new.OnEnable b.OnDisable b.OnDestroy");
    EXPECT_EQ(At("a"), a.Get());
    EXPECT_EQ(At("new/c"), c.Get());
    EXPECT_EQ(c->GetTransform()->GetPosition(), (Vec3{0, 0, 4}));
    EXPECT_EQ(a->GetLight(), nullptr);
    EXPECT_NE(a->GetCamera(), nullptr);
    EXPECT_EQ(ProbeAt("a")->friendObject.Get(), At("new"));
    EXPECT_EQ(ProbeAt("new")->friendProbe.Get(), ProbeAt("a"));

    Change(R"(<GameObject name="new"><Script type="Probe" value="3"/></GameObject>)");
    EXPECT_EQ(ProbeAt("new")->value, 3);
    EXPECT_FALSE(a || c);
}

TEST_F(Patching, AFileWithAnErrorChangesNothingUntilItIsMended)
{
    ASSERT_TRUE(Open(R"(<GameObject name="a"><Script type="Probe" value="1"/></GameObject>)"));
    EXPECT_EQ(Change(R"(<GameObject name="a"><Script type="Probe" value="2"></GameObject>)"), 0U);
    EXPECT_THAT(log.Take(), testing::ContainsRegex("main.xml:[0-9]+: error"));
    std::filesystem::remove(folder / "scenes/main.xml");
    EXPECT_EQ(Patch(), 0U);
    EXPECT_EQ(ProbeAt("a")->value, 1);
    EXPECT_EQ(Change(R"(<GameObject name="a"><Script type="Probe" value="2"/></GameObject>)"), 1U);
    EXPECT_EQ(ProbeAt("a")->value, 2);
}

TEST_F(Patching, APrefabsChangeReachesItsInstancesAndLaterCopies)
{
    ASSERT_TRUE(Open(TwoCars));
    const AssetRef<Prefab> wheel = "Wheel.prefab";
    EXPECT_EQ(Instantiate(wheel)->GetComponent<Probe>()->value, 1);
    const Ref<Probe> front = ProbeAt("A/Front");
    ProbeAt("A")->value = 40;

    WriteWheel(2, "Sphere");
    EXPECT_EQ(Patch(), 1U);
    EXPECT_EQ(front->value, 2);
    EXPECT_EQ(At("B/Front")->GetMeshRenderer()->GetMesh().GetPath(), "Sphere");
    EXPECT_EQ(ProbeAt("A")->value, 40);
    EXPECT_EQ(Instantiate(wheel)->GetComponent<Probe>()->value, 2);
}

} // namespace tenon::test

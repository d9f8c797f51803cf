#include "PrefabTest.h"

namespace tenon::test
{

using Prefabs = PrefabTest;

TEST_F(Prefabs, EachInstanceHasItsOwnObjectsAndReferences)
{
    ASSERT_TRUE(Open(TwoCars));
    EXPECT_EQ(At("A/Front/Hub")->GetTransform()->GetPosition(), Vec3(5, 0, 1));
    EXPECT_EQ(At("A")->GetTransform()->GetLocalScale().x, 2);
    EXPECT_TRUE(At("B")->CompareTag("Vehicle"));
    EXPECT_NE(At("A/Front/Hub")->GetId(), At("B/Front/Hub")->GetId());
    for (const std::string car : {"A", "B"})
    {
        EXPECT_EQ(ProbeAt(car)->friendObject, At(car + "/Seat"));
        EXPECT_EQ(ProbeAt(car)->friendProbe, ProbeAt(car + "/Front"));
        EXPECT_EQ(ProbeAt(car + "/Front")->friendObject, At(car + "/Front/Hub"));
    }
}

TEST_F(Prefabs, TypedOverridesSetAddRemoveAndMove)
{
    ASSERT_TRUE(Open(R"(<GameObject name="A" prefab="Car.prefab"><Script type="Probe" friendObject="Flag"/>
            <Fog on-prefab="add" density="1"/></GameObject>
        <GameObject instance="A" name="Front"><MeshRenderer on-prefab="remove"/></GameObject>
        <GameObject instance="A" source="Seat" on-prefab="remove"/>
        <GameObject instance="A" source="Front/Hub" name="Cap" parent="A"/>
        <GameObject name="Flag" parent="Cap"><Script type="Probe" friendProbe="Front"/></GameObject>)"));
    EXPECT_EQ(ProbeAt("A")->value, 4);
    EXPECT_EQ(ProbeAt("A")->friendObject, At("A/Cap/Flag"));
    EXPECT_EQ(At("A")->GetComponent<Fog>()->GetDensity(), 1);
    EXPECT_EQ(At("A/Front")->GetMeshRenderer(), nullptr);
    EXPECT_EQ(At("A/Seat"), nullptr);
    EXPECT_EQ(ProbeAt("A/Cap/Flag")->friendProbe, ProbeAt("A/Front"));
}

TEST_F(Prefabs, Fault10_AChangeToTheBaseReachesEveryInstanceThatDoesNotOverrideIt)
{
    ASSERT_TRUE(Open(TwoCars));
    ProbeAt("B/Front")->value = 7;
    WriteWheel(2, "Sphere");
    ASSERT_TRUE(Reopen(Save()));
    EXPECT_EQ(ProbeAt("A/Front")->value, 2);
    EXPECT_EQ(ProbeAt("B/Front")->value, 7);
    EXPECT_EQ(At("A/Front")->GetMeshRenderer()->GetMesh().GetPath(), "Sphere");
    EXPECT_EQ(At("B/Front")->GetMeshRenderer()->GetMesh().GetPath(), "Sphere");
}

TEST_F(Prefabs, Fault11_OverridesFollowARenameAndAMoveAndOutliveADeletion)
{
    const auto writeRobot = [&](const std::string& arm)
    { WritePrefab("Robot", R"(<GameObject name="Robot"/><GameObject name="Chest" parent="Robot"/>)" + arm); };
    writeRobot(R"(<GameObject id="00000000000000b1" name="Arm" parent="Robot"><Light/></GameObject>)");
    ASSERT_TRUE(Open(R"(<GameObject name="R" prefab="Robot.prefab"/>)"));
    At("R/Arm")->GetLight()->SetRange(3);
    Create("Tool", At("R/Arm"));
    const std::string saved = Save();

    writeRobot(R"(<GameObject id="00000000000000b1" name="Limb" parent="Chest"><Light/></GameObject>)");
    ASSERT_TRUE(Reopen(saved));
    EXPECT_EQ(At("R/Chest/Limb")->GetLight()->GetRange(), 3);
    EXPECT_NE(At("R/Chest/Limb/Tool"), nullptr);

    writeRobot(R"(<GameObject id="00000000000000b1" name="Limb" parent="Chest"/>)");
    ASSERT_TRUE(Reopen(saved));
    EXPECT_THAT(log.Take(), HasSubstr("'Limb' has no Light in its prefab"));
    EXPECT_EQ(Save(), saved);

    writeRobot("");
    ASSERT_TRUE(Reopen(saved));
    EXPECT_THAT(log.Take(), AllOf(HasSubstr("main.xml:3: warning: an override of 'R' has no effect"),
                                  HasSubstr("the parent of 'Tool' is no longer in its prefab")));
    EXPECT_NE(At("R/Tool"), nullptr);
    EXPECT_EQ(Save(), saved);
}

TEST_F(Prefabs, Fault12_ParentAndChildMaySwapButNoPrefabMayHoldItself)
{
    const auto writePair = [&](bool swapped)
    {
        WritePrefab("Pair", fmt::format(R"(<GameObject id="00000000000000d1" name="X" {}><Light/></GameObject>
                                           <GameObject id="00000000000000d2" name="Y" {}><Light/></GameObject>)",
                                        swapped ? R"(parent="Y")" : "", swapped ? "" : R"(parent="X")"));
    };
    writePair(false);
    ASSERT_TRUE(Open(R"(<GameObject name="P" prefab="Pair.prefab"><Transform posX="9"/></GameObject>)"));
    At("P")->GetLight()->SetRange(1);
    At("P/Y")->GetLight()->SetRange(2);
    const std::string saved = Save();
    writePair(true);
    ASSERT_TRUE(Reopen(saved));
    EXPECT_EQ(At("P")->GetLight()->GetRange(), 2);
    EXPECT_EQ(At("P/X")->GetLight()->GetRange(), 1);
    EXPECT_EQ(At("P/X")->GetTransform()->GetPosition().x, 9);
    EXPECT_EQ(Save(), saved);

    WritePrefab("Wheel", R"(<GameObject name="Tyre"/><GameObject parent="Tyre" prefab="./Car.prefab"/>)");
    EXPECT_FALSE(Open(TwoCars));
    EXPECT_THAT(
        log.Take(),
        HasSubstr("Wheel.prefab:1: error: a prefab cannot hold itself: Car.prefab -> Wheel.prefab -> Car.prefab"));
    EXPECT_NE(At("P/X"), nullptr);
}

TEST_F(Prefabs, AMissingOneLeavesItsInstancesEmptyAndTheirOverridesKept)
{
    ASSERT_TRUE(Open(TwoCars));
    ProbeAt("A/Front")->friendProbe = ProbeAt("B/Front");
    Create("Flag", At("A/Front"));
    const std::string saved = Save();
    std::filesystem::remove(folder / "Car.prefab");
    ASSERT_TRUE(Reopen(saved));
    EXPECT_THAT(log.Take(), HasSubstr("the prefab 'Car.prefab' is missing"));
    EXPECT_EQ(At("A")->GetTransform()->GetPosition().x, 5);
    EXPECT_EQ(Save(), saved);
}

TEST_F(Prefabs, BadOnesAreRefusedAtTheirOwnLine)
{
    const auto errorsWith = [&](const std::string& wheel)
    {
        WritePrefab("Wheel", wheel);
        EXPECT_FALSE(Open(TwoCars));
        return log.Take();
    };
    EXPECT_THAT(errorsWith("<GameObject/><GameObject/>"), HasSubstr("one object with no parent, and this has 2"));
    EXPECT_THAT(errorsWith("<GameObject>\n<Light range='far'/></GameObject>"), HasSubstr("Wheel.prefab:2: error:"));
    WriteWheel();
    EXPECT_FALSE(Open(R"(<GameObject name="A" prefab="Car.prefab"/><GameObject instance="A" name="Hub"/>
        <GameObject instance="A" name="Front" parent="Hub"/>)"));
    EXPECT_THAT(log.Take(), HasSubstr("the parents form a cycle"));

    for (int level = 0; level < 33; ++level)
        WritePrefab(fmt::format("L{}", level),
                    level == 0 ? "<GameObject/>" : fmt::format(R"(<GameObject prefab="L{}.prefab"/>)", level - 1));
    EXPECT_TRUE(Open(R"(<GameObject prefab="L31.prefab"/>)"));
    EXPECT_FALSE(Open(R"(<GameObject prefab="L20.prefab"/><GameObject prefab="L32.prefab"/>)"));
    EXPECT_THAT(log.Take(), HasSubstr("nested more than 32 deep"));
}

TEST_F(Prefabs, Fault4_InstantiateWakesACopyWithThePrefabsValuesAndReadsTheFileOnce)
{
    On("Body.Awake", [](Probe& self) { EXPECT_EQ(self.value, 4); });
    On("Body.Start", [](Probe& self) { EXPECT_EQ(self.value, 7); });
    Instantiate("Car.prefab")->GetComponent<Probe>()->value = 7;
    std::filesystem::remove(folder / "Car.prefab");
    GameObject* car = Instantiate("Car.prefab", {1, 2, 3}, {}, Create("Garage")->GetTransform());
    car->GetComponent<Probe>()->value = 7;
    Tick();
    EXPECT_EQ(TakeCalls("Start"), "Body.Start Front.Start Body.Start Front.Start");
    EXPECT_TRUE(car->CompareTag("Vehicle"));
    EXPECT_EQ(At("Garage/Body/Front")->GetTransform()->GetPosition(), Vec3(1, 2, 4));
    EXPECT_EQ(car->GetComponent<Probe>()->friendProbe, ProbeAt("Garage/Body/Front"));
    EXPECT_EQ(ProbeAt("Garage/Body/Front")->friendObject, At("Garage/Body/Front/Hub"));
    EXPECT_FALSE(At("Garage/Body/Seat")->IsActiveSelf() || At("Garage/Body/Seat")->GetLight()->IsEnabled());
    EXPECT_EQ(SceneManager::GetActiveScene()->GetGameObjects().size(), 9U);

    EXPECT_EQ(Instantiate("Boat.prefab"), nullptr);
    EXPECT_EQ(Instantiate("Boat.prefab"), nullptr);
    EXPECT_EQ(log.Take(), "error: cannot instantiate the prefab 'Boat.prefab': it is missing\n");
}

} // namespace tenon::test

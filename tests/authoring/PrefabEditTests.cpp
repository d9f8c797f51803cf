#include "AuthoringTest.h"

#include "ComponentEdits.h"
#include "document/PrefabEdits.h"

namespace tenon::test
{

struct EditingPrefabs : AuthoringTest
{
    EditingPrefabs()
    {
        Open(
            R"(<GameObject name="A" prefab="Car.prefab"><Transform posX="4"/></GameObject><GameObject name="B" prefab="Car.prefab"/>
            <GameObject name="Fan"><Script type="Follow"/></GameObject><GameObject name="Dice"><Script type="Follow"/></GameObject>)");
    }

    void Run(void (*edit)(Workspace&, ObjectId), const char* path)
    {
        workspace->Do("Prefab", [&] { edit(*workspace, At(path)); });
    }

    /// One override of each kind.
    void CustomiseA()
    {
        Set("A/Aerial", "Light", "range", "7");
        Set("A/Front", "Follow", "target", "Fan");
        Do(
            [&](DocumentScene& scene)
            {
                scene.RemoveComponent({At("A"), "BoxCollider"});
                AddComponentByName(scene, At("A"), "SphereCollider");
                scene.Remove(std::array{At("A/Seat")});
                scene.Move(std::array{At("Dice")}, At("A"), At("A/Front"));
            });
        Set("A/Dice", "Follow", "target", "A/Front/Hub");
        Set("Fan", "Follow", "target", "A/Dice");
    }
};

TEST_F(EditingPrefabs, AChangeIsAnOverrideThatCanBeRevertedOrApplied)
{
    Set("A/Aerial", "Light", "range", "7");
    EXPECT_THAT(Scene().Describe(At("A/Aerial"))->Find("Light")->overridden, testing::ElementsAre("range"));
    EXPECT_EQ(Field("B/Aerial", "Light", "range"), "2");
    const std::vector<std::string> range{"range"};
    Do([&](DocumentScene& scene) { scene.RevertFields({At("A/Aerial"), "Light"}, range); });
    EXPECT_EQ(Field("A/Aerial", "Light", "range"), "2");

    workspace->Undo();
    workspace->Do("Apply", [&] { ApplyFields(*workspace, {At("A/Aerial"), "Light"}, range); });
    EXPECT_EQ(Field("B/Aerial", "Light", "range"), "7");
    EXPECT_THAT(Scene().Describe(At("A/Aerial"))->Find("Light")->overridden, testing::IsEmpty());
    workspace->Undo();
    EXPECT_EQ(Field("B/Aerial", "Light", "range"), "2");
}

TEST_F(EditingPrefabs, ApplyingAllReachesOtherInstancesAndKeepsReferencesToTheOutside)
{
    CustomiseA();
    Run(&ApplyInstance, "A");
    EXPECT_EQ(Tree(), "A A/Aerial A/Dice A/Front A/Front/Hub B B/Aerial B/Dice B/Front B/Front/Hub Fan");
    EXPECT_EQ(Field("B/Aerial", "Light", "range"), "7");
    EXPECT_EQ(Field("B", "BoxCollider", ""), "absent");
    EXPECT_EQ(Field("B", "SphereCollider", ""), "");
    EXPECT_EQ(Field("B", "Transform", "posX"), "0");
    EXPECT_EQ(Field("B/Dice", "Follow", "target"), "B/Front/Hub");
    EXPECT_EQ(Field("B/Front", "Follow", "target"), "B/Front/Hub");
    EXPECT_EQ(Field("A/Front", "Follow", "target"), "Fan");
    EXPECT_EQ(Field("Fan", "Follow", "target"), "A/Dice");
    EXPECT_THAT(folder.Read("Car.prefab"), testing::AllOf(HasSubstr("A family car"), HasSubstr("Wheel.prefab")));
    EXPECT_THAT(Text(), Not(HasSubstr("on-prefab")));
}

TEST_F(EditingPrefabs, RevertingAllKeepsOnlyNamePlaceAndReferencesIntoIt)
{
    CustomiseA();
    Set("Fan", "Follow", "target", "A/Aerial");
    Run(&RevertInstance, "A");
    EXPECT_THAT(Tree(), testing::StartsWith("A A/Seat A/Aerial A/Front A/Front/Hub B"));
    EXPECT_EQ(Field("A/Aerial", "Light", "range"), "2");
    EXPECT_EQ(Field("A", "Transform", "posX"), "4");
    EXPECT_EQ(Field("Fan", "Follow", "target"), "A/Aerial");
}

TEST_F(EditingPrefabs, UnpackingAndMakingOneChangeNothingThatTheSceneMeans)
{
    CustomiseA();
    const std::string meaning = Meaning();
    Run(&UnpackInstance, "A");
    EXPECT_EQ(Scene().Describe(At("A/Aerial"))->prefab, "");
    EXPECT_EQ(Meaning(), meaning);
    workspace->Do("Make", [&] { MakePrefab(*workspace, At("A"), "Taxi.prefab"); });
    EXPECT_EQ(Scene().Describe(At("A/Dice"))->prefab, "Taxi.prefab");
    EXPECT_EQ(Meaning(), meaning);
    workspace->Undo();
    EXPECT_FALSE(exists(folder / "Taxi.prefab"));
}

TEST_F(EditingPrefabs, AReferenceToARemovedPartDoesNotComeToMeanAnotherOfItsName)
{
    Do([&](DocumentScene& scene) { scene.Remove(std::array{At("A/Front/Hub")}); });
    Run(&UnpackInstance, "A");
    Run(&UnpackInstance, "B");
    EXPECT_EQ(Field("A/Front", "Follow", "target"), "nothing");
}

TEST_F(EditingPrefabs, APartCannotLeaveItsInstance)
{
    EXPECT_THAT([&]
                { Do([&](DocumentScene& scene) { scene.Move(std::array{At("A/Seat")}, At("B"), ObjectId::None); }); },
                ThrowsErrorWith("cannot take 'Seat' out of its prefab instance"));
}

} // namespace tenon::test

#include "AnimationTest.h"

#include "GltfFile.h"
#include "reload/ScenePatch.h"

namespace tenon::test
{
namespace
{

/// The hand is at (0.5, 1, 0), half-way through Slide.
struct ReloadingAnimation : AnimationTest
{
    static constexpr const char* Arm = R"(<GameObject name="Arm"><MeshRenderer model="arm.glb"/>
        <Animator><states><Item name="Slide"/></states></Animator></GameObject>)";

    ReloadingAnimation()
    {
        Open(Arm + Hanging("Sword", "Hand"));
        Run(0.5);
    }

    static std::string Hanging(const std::string& name, const std::string& bone)
    {
        return fmt::format(R"(<GameObject name="{}" parent="Arm" bone="{}"><Script type="Probe"/></GameObject>)", name,
                           bone);
    }

    static Transform* Find(std::string_view name) { return GameObject::Find(name)->GetTransform(); }

    void Change(const std::string& objects) const
    {
        WriteScene("main", objects);
        PatchScenes(detail::WorldState::Of(*world));
    }

    void RaiseHandInModel() const
    {
        GltfFile file = MakeArm();
        for (auto& node : file.json["nodes"])
            if (node.value("name", "") == "Hand")
                node["translation"] = {0, 3, 0};
        file.Write(folder, "arm.glb");
        detail::AssetLibrary::Of(detail::WorldState::Of(*world)).Reload(std::array{folder / "arm.glb"});
    }
};

TEST_F(ReloadingAnimation, AnObjectIsOnItsNewBoneBeforeAnyHookLooks)
{
    Vec3 atAwake;
    On("Shield.Awake", [&](Probe& shield) { atAwake = shield.GetTransform()->GetPosition(); });
    Change(Arm + Hanging("Sword", "Root") + Hanging("Shield", "Hand"));
    EXPECT_THAT(Find("Sword")->GetPosition(), IsNear(Vec3{0.5f, 0, 0}));
    EXPECT_THAT(atAwake, IsNear(Vec3{0.5f, 1, 0}));
}

TEST_F(ReloadingAnimation, WhatTheGameHasTakenOffItsParentGetsNoBone)
{
    Find("Sword")->SetParent(Create("Chest")->GetTransform());
    Change(Arm + Hanging("Sword", "Root"));
    Run(0.25);
    EXPECT_EQ(Find("Sword")->GetBone(), "");
    EXPECT_THAT(Find("Sword")->GetPosition(), IsNear(Vec3{0.5f, 1, 0}));
}

TEST_F(ReloadingAnimation, AMistakeThatWasMendedIsNewsWhenItIsMadeAgain)
{
    for (int round = 0; round < 2; ++round)
    {
        Change(Arm + Hanging("Sword", "Foot"));
        Run(0.5);
        EXPECT_THAT(TakeLine(), HasSubstr("has no bone 'Foot'"));
        Change(Arm + Hanging("Sword", "Hand"));
    }
}

TEST_F(ReloadingAnimation, AnEditedGraphPlaysOnFromWhereItWas)
{
    Change(R"(<GameObject name="Arm"><MeshRenderer model="arm.glb"/><Animator><states><Item name="Far"/>
        <Item name="Slide" speed="0.5"/></states></Animator></GameObject>)" +
           Hanging("Sword", "Hand"));
    Run(0.5);
    EXPECT_THAT(Find("Sword")->GetPosition(), IsNear(Vec3{0.75f, 1, 0}));
}

TEST_F(ReloadingAnimation, AChangedModelMovesWhatHangsFromItsBones)
{
    RaiseHandInModel();
    Run(0.25);
    EXPECT_THAT(Find("Sword")->GetPosition(), IsNear(Vec3{0.75f, 3, 0}));
}

TEST_F(ReloadingAnimation, ItDoesSoInAPausedGameToo)
{
    world->Pause();
    RaiseHandInModel();
    Run(0.25);
    EXPECT_THAT(Find("Sword")->GetPosition(), IsNear(Vec3{0.5f, 3, 0}));
}

} // namespace
} // namespace tenon::test

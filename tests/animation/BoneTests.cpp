#include "AnimationTest.h"

namespace tenon::test
{
namespace
{

constexpr const char* Armed = R"(<Scene version="1">
    <GameObject id="00000000000000a1" name="Arm">
        <Transform posX="0.1" posY="1e-05" posZ="-0" rotY="33.3"/>
        <MeshRenderer model="arm.glb"/>
        <Animator>
            <parameters>
                <Item name="on"/>
            </parameters>
            <states>
                <Item name="Bend"/>
                <Item name="Slide"/>
            </states>
        </Animator>
    </GameObject>
    <GameObject id="00000000000000b2" name="Sword" parent="00000000000000a1" bone="Hand">
        <Transform posY="1.50" rotX="0.1"/>
    </GameObject>
</Scene>
)";

struct Bones : AnimationTest
{
    /// Leaves the hand at (10, 1, 0), with its up along -Z.
    Bones()
    {
        arm->GetTransform()->SetPosition({10, 0, 0});
        arm->GetTransform()->SetEulerAngles({0, 90, 0});
        arm->SetLoop(false);
        Run(1);
    }

    Animator* arm = CreateArm("Bend");
    Transform* sword = Create("Sword")->GetTransform();
};

TEST_F(Bones, AnObjectCountsFromItsBoneAndIsCurrentByLateUpdate)
{
    sword->SetLocalPosition({0, 2, 0});
    ASSERT_TRUE(sword->AttachToBone(arm->GetTransform(), "Hand"));
    EXPECT_EQ(sword->GetBone(), "Hand");
    EXPECT_THAT(sword->GetPosition(), IsNear(Vec3{10, 1, -2}));
    EXPECT_THAT(sword->GetUp(), IsNear(Vec3::Back));

    Transform* tip = CreateProbe("tip", sword->GetGameObject())->GetTransform();
    tip->SetLocalPosition({0, 1, 0});
    tip->SetLocalRotation({});
    Matrix3x4 seen;
    On("tip.LateUpdate", [&](Probe&) { seen = tip->GetWorldMatrix(); });
    arm->Play("Bend");
    Run(0.5);
    EXPECT_THAT(seen.GetTranslation(), IsNear(Vec3{10, 1, 0} + Vec3{0, 1, -1}.Normalized() * 3, 1e-3f));
    EXPECT_THAT(tip->GetUp(), IsNear(Vec3{0, 1, -1}.Normalized(), 1e-3f));

    // The pass at the end of a frame gives the same bits.
    On("tip.LateUpdate", [](Probe&) {});
    arm->Play("Bend");
    Run(0.5);
    EXPECT_EQ(tip->GetWorldMatrix(), seen);
    EXPECT_EQ(sword->GetLocalPosition(), Vec3(0, 2, 0));
}

TEST_F(Bones, WorldValuesCanBeSetKeptAndCopied)
{
    sword->SetPosition({1, 2, 3});
    sword->SetEulerAngles({10, 20, 30});
    const Matrix3x4 placed = sword->GetWorldMatrix();
    sword->AttachToBone(arm->GetTransform(), "Badge", true);
    EXPECT_THAT(sword->GetWorldMatrix(), IsNear(placed, 1e-4f));
    sword->AttachToBone(arm->GetTransform(), "Hand", true);
    sword->SetPosition({1, 2, 3});
    sword->SetEulerAngles({10, 20, 30});
    EXPECT_THAT(sword->GetWorldMatrix(), IsNear(placed, 1e-4f));

    const Transform* loose = Instantiate(sword);
    EXPECT_THAT(loose->GetWorldMatrix(), IsNear(placed, 1e-4f));
    EXPECT_EQ(loose->GetBone(), "");
    EXPECT_EQ(Instantiate(arm)->GetTransform()->GetChild(0)->GetBone(), "Hand");

    sword->SetParent(arm->GetTransform());
    EXPECT_EQ(sword->GetBone(), "");
    arm->Play("Slide");
    Run(0.25);
    EXPECT_THAT(sword->GetWorldMatrix(), IsNear(placed, 1e-4f));
}

TEST_F(Bones, AScriptTurnsABoneUntilTheNextPose)
{
    sword->AttachToBone(arm->GetTransform(), "Hand");
    ASSERT_TRUE(arm->SetBoneRotation("Root", Quat::Euler(90, 0, 0)));
    EXPECT_THAT(arm->GetBoneRotation("Root") * Vec3::Up, IsNear(Vec3::Forward));
    EXPECT_THAT(sword->GetPosition(), IsNear(Vec3{10, 0, 1}));
    Tick();
    EXPECT_THAT(sword->GetPosition(), IsNear(Vec3{10, 1, 0}));
}

TEST_F(Bones, WithNoAnimatorTheModelIsAtRestAndFreedSlotsForgetTheirBones)
{
    sword->AttachToBone(arm->GetTransform(), "Badge");
    GameObject* object = arm->GetGameObject();
    Destroy(arm);
    Tick();
    EXPECT_THAT(sword->GetPosition(), IsNear(Vec3{10, 1, -0.5f}));
    Destroy(object);
    Tick();
    EXPECT_TRUE(detail::WorldState::Of(*world).sockets.IsEmpty());
}

TEST_F(Bones, AnUnknownBoneIsRefused)
{
    EXPECT_FALSE(sword->AttachToBone(arm->GetTransform(), "Foot"));
    EXPECT_THAT(
        TakeLine(),
        HasSubstr("'Sword': Transform.AttachToBone: the model 'arm' has no bone 'Foot' (did you mean 'Root'?)"));
    EXPECT_FALSE(arm->GetTransform()->AttachToBone(sword, "Hand"));
    EXPECT_THAT(TakeLine(), HasSubstr("'Sword' has no model"));
    EXPECT_EQ(sword->GetParent(), nullptr);
}

TEST_F(Bones, APrefabKeepsItsGraphAndItsBones)
{
    std::string text = Armed;
    folder.Write("armed.prefab", "<Prefab" + text.substr(6, text.rfind("</Scene>") - 6) + "</Prefab>");
    const GameObject* copy = Instantiate(AssetRef<Prefab>("armed.prefab"), Vec3::Zero);
    EXPECT_THAT(copy->GetTransform()->GetChild(0)->GetPosition(), IsNear(Vec3{0, 2.5f, 0}));
    Run(0.5);
    EXPECT_NEAR(copy->GetTransform()->GetChild(0)->GetPosition().x, 1.5f * std::sqrt(0.5f), 1e-3f);
}

TEST_F(Bones, Fault6_NeitherPreviewNorPlayChangesWhatIsSaved)
{
    world.reset();
    world = std::make_unique<World>(EngineMode::Edit, folder.GetPath().string());
    CheckAssets();
    ASSERT_TRUE(world->OpenScene(folder.Write("saved.xml", Armed).string()));
    for (int round = 0; round < 100; ++round)
    {
        sword = GameObject::Find("Sword")->GetTransform();
        arm = sword->GetComponentInParent<Animator>();
        Run(0.25);
        ASSERT_NEAR(sword->GetPosition().y, 2.5f, 1e-4f) << "rule 14: nothing moves in Edit mode";
        arm->Advance(0.5f);
        ASSERT_LT(sword->GetPosition().y, 2.1f);
        ASSERT_EQ(Save(), Armed);

        world->Play();
        arm->SetBool("on", true);
        arm->CrossFade("Slide", 1);
        Run(0.25);
        ASSERT_EQ(Save(), Armed);
        world->Stop();
        ASSERT_NEAR(GameObject::Find("Sword")->GetTransform()->GetPosition().y, 2.5f, 1e-4f);
        ASSERT_TRUE(world->OpenScene((folder / "saved.xml").string()));
    }
}

TEST_F(Bones, AScriptsChoiceOfBoneIsSaved)
{
    sword->AttachToBone(arm->GetTransform(), "Hand");
    EXPECT_THAT(Save(), HasSubstr("bone=\"Hand\""));
    sword->SetParent(nullptr);
    EXPECT_THAT(Save(), Not(HasSubstr("bone=")));
}

} // namespace
} // namespace tenon::test

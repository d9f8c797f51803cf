#include "SceneTest.h"

#include <csignal>
#include <sys/resource.h>

namespace tenon::test
{
namespace
{

using LiveSave = SceneTest;

const std::string Written = R"(<!-- Made by hand. -->
<Scene version="1" author="us">
    <!-- The root. -->
    <GameObject id="00000000000000a1" name="a" mystery="kept">
        <Transform posX="0.1" posY="1e-05" posZ="-0" rotX="120" rotY="270" rotZ="0.0099999998"/>
        <Script type="Absent" speed="3" target="00000000000000c3">
            <anything deep="1"/>
        </Script>
        <Script type="Probe" value="1" retired="9" friendObject="00000000000000ff" friendProbe="00000000000000b2/00000000000000e2"/>
    </GameObject>
    <!-- Twins. -->
    <GameObject id="00000000000000b2" name="b" parent="00000000000000a1">
        <Script type="Probe" id="00000000000000e1" note="first"/>
        <Script type="Probe" id="00000000000000e2" note="second"/>
        <Animator clip="Idle"/>
    </GameObject>
    <GameObject id="00000000000000c3" name="c" parent="00000000000000a1">
        <Transform posX="1.50" rotY="33.3"/>
    </GameObject>
</Scene>
)";

std::string Replaced(std::string text, std::string_view from, std::string_view to)
{
    return text.replace(text.find(from), from.size(), to);
}

struct WrittenScene : SceneTest
{
    void SetUp() override
    {
        ASSERT_TRUE(world->OpenScene(folder.Write("saved.xml", Written).string()));
        warnings = log.Take();
    }

    std::string warnings;
};

} // namespace

TEST_F(WrittenScene, Fault6_AHundredLoadsAndSavesChangeNoByte)
{
    for (int round = 0; round < 100; ++round)
    {
        Tick();
        ASSERT_EQ(Save(), Written);
        ASSERT_TRUE(world->OpenScene((folder / "saved.xml").string()));
    }
    log.Take();
    const Vec3 position = GameObject::Find("a")->GetTransform()->GetLocalPosition();
    EXPECT_TRUE(position.x == 0.1f && position.y == 1e-05f && std::signbit(position.z));
}

TEST_F(WrittenScene, Fault8_AMissingScriptOrFieldIsNamedAndKeptWhileAMoveIsSaved)
{
    EXPECT_THAT(warnings, AllOf(HasSubstr("saved.xml:6: warning: 'a': the script 'Absent' is missing"),
                                HasSubstr("saved.xml:9: warning: 'a': Probe has no field 'retired'"),
                                HasSubstr("Probe.friendObject: ")));
    GameObject::Find("c")->GetTransform()->SetLocalPosition({1.5f, 0, 7});
    EXPECT_EQ(Save(), Replaced(Written, R"(rotY="33.3")", R"(rotY="33.3" posZ="7")"));
}

TEST_F(WrittenScene, AChangedRotationIsSavedWholeAndTidy)
{
    GameObject::Find("c")->GetTransform()->SetLocalEulerAngles({0, -70, 12.5f});
    EXPECT_EQ(Save(), Replaced(Written, R"(rotY="33.3")", R"(rotY="-70" rotX="0" rotZ="12.5")"));
}

TEST_F(WrittenScene, WhatIsUnknownFollowsTheRightOneOfTwoScripts)
{
    GameObject::Find("b")->RemoveComponent<Probe>();
    EXPECT_EQ(Save(),
              Replaced(Written, "        <Script type=\"Probe\" id=\"00000000000000e1\" note=\"first\"/>\n", ""));
}

TEST_F(WrittenScene, CommentsMoveWithTheirObjects)
{
    GameObject::Find("c")->GetTransform()->SetSiblingIndex(0);
    EXPECT_THAT(
        Save(),
        HasSubstr("rotY=\"33.3\"/>\n    </GameObject>\n    <!-- Twins. -->\n    <GameObject id=\"00000000000000b2\""));
    GameObject::Find("b")->GetTransform()->SetSiblingIndex(0);
    EXPECT_EQ(Save(), Written);
}

TEST_F(WrittenScene, Fault9_AFailedSaveLeavesTheOldFile)
{
    Create("new");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tiny{100, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tiny);
    const bool saved = SceneManager::SaveScene("saved");
    setrlimit(RLIMIT_FSIZE, &before);
    EXPECT_FALSE(saved);
    EXPECT_THAT(log.Take(), HasSubstr("not saved: cannot write"));
    EXPECT_EQ(folder.Read("saved.xml"), Written);
    EXPECT_THAT(Save(), HasSubstr(R"(name="new")"));
}

TEST_F(WrittenScene, AValueThatNoFileCanHoldStopsTheSave)
{
    GameObject::Find("c")->GetTransform()->SetLocalPosition({NAN, 0, 0});
    EXPECT_FALSE(SceneManager::SaveScene("saved"));
    EXPECT_THAT(log.Take(), HasSubstr("'c': Transform.posX is nan"));
    EXPECT_EQ(folder.Read("saved.xml"), Written);
}

TEST_F(LiveSave, Fault7_AByteOrderMarkAndWindowsLineEndsChangeNothing)
{
    std::string windows = "\xEF\xBB\xBF";
    for (const char letter : Written)
        windows += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
    ASSERT_TRUE(world->OpenScene(folder.Write("windows.xml", windows).string()));
    EXPECT_THAT(log.Take(), HasSubstr("windows.xml:6: warning"));
    EXPECT_EQ(Save(), Written);
}

TEST_F(LiveSave, NewObjectsGetRandomIdsThatThenStay)
{
    GameObject* made = Create("made");
    made->SetActive(false);
    made->SetLayerIndex(3);
    made->AddComponent<Light>()->SetEnabled(false);
    const std::string first = Save();
    EXPECT_THAT(first,
                AllOf(HasSubstr(R"(name="made" layer="3" active="false">)"), Not(HasSubstr(ToString(made->GetId()))),
                      HasSubstr(R"(<Transform posX="0" posY="0" posZ="0" rotX="0" rotY="0" rotZ="0" scaleX="1")"),
                      HasSubstr(R"(<Light enabled="false" lightType="Directional" colorR="1")")));
    EXPECT_EQ(Save(), first);
}

TEST_F(LiveSave, AReferenceTypedAsANameSurvivesARename)
{
    ASSERT_TRUE(
        Open(R"(<GameObject name="a"><Script type="Probe" friendObject="b"/></GameObject><GameObject name="b"/>)"));
    GameObject::Find("b")->SetName("renamed");
    EXPECT_THAT(Save(), Not(HasSubstr("<Transform")));
    ASSERT_TRUE(world->OpenScene((folder / "saved.xml").string()));
    EXPECT_EQ(GameObject::Find("a")->GetComponent<Probe>()->friendObject->GetName(), "renamed");
}

TEST_F(LiveSave, AReferenceIntoAnotherSceneIsReported)
{
    GameObject* outside = Create("outside");
    SceneManager::DontDestroyOnLoad(outside);
    CreateProbe("a")->friendObject = outside;
    EXPECT_THAT(Save(), HasSubstr(R"(friendObject="")"));
    EXPECT_THAT(log.Take(), HasSubstr("'a': Probe.friendObject refers to 'outside' in another scene"));
}

TEST_F(WrittenScene, ASaveWhileTheSceneIsBeingDestroyedIsRefused)
{
    On("a.OnDestroy", [](Probe&) { EXPECT_FALSE(SceneManager::SaveScene("saved")); });
    world.reset();
    EXPECT_THAT(log.Take(), HasSubstr("is being unloaded"));
    EXPECT_EQ(folder.Read("saved.xml"), Written);
}

TEST_F(WrittenScene, AnObjectThatIsKeptAcrossLoadsStaysInItsFile)
{
    SceneManager::DontDestroyOnLoad(Create("never in the file"));
    SceneManager::DontDestroyOnLoad(GameObject::Find("a"));
    EXPECT_EQ(Save(), Written);
}

TEST_F(LiveSave, ANameLeadsIntoScenesAndNeverReplacesAnotherKindOfFile)
{
    WriteScene("main", "");
    folder.Write("project.xml", "<Project/>");
    EXPECT_TRUE(SceneManager::SaveScene("project"));
    EXPECT_TRUE(SceneManager::SaveScene("saves/slot1"));
    EXPECT_TRUE(exists(folder / "scenes/project.xml") && exists(folder / "saves/slot1.xml"));
    EXPECT_FALSE(SceneManager::SaveScene("./project.xml"));
    EXPECT_FALSE(SceneManager::SaveScene(""));
    EXPECT_THAT(log.Take(), AllOf(HasSubstr("holds a <Project>"), HasSubstr("needs a name")));
    EXPECT_EQ(folder.Read("project.xml"), "<Project/>");
}

TEST_F(LiveSave, ComponentsAreSavedInTheOrderAdded)
{
    ASSERT_TRUE(Open(R"(<GameObject name="a"><Light/><Script type="Probe"/></GameObject>)"));
    GameObject::Find("a")->RemoveComponent<Light>();
    GameObject::Find("a")->AddComponent<Light>();
    const std::string saved = Save();
    EXPECT_LT(saved.find("<Script"), saved.find("<Light"));
}

TEST_F(LiveSave, TypedTwinsWithoutIdsKeepWhatIsTheirs)
{
    ASSERT_TRUE(Open(
        R"(<GameObject name="a"><Script type="Probe" old="first"/><Script type="Probe" old="second"/></GameObject>)"));
    log.Take();
    GameObject::Find("a")->RemoveComponent<Probe>();
    EXPECT_THAT(Save(), AllOf(HasSubstr("second"), Not(HasSubstr("first"))));
}

} // namespace tenon::test

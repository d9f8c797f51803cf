#include "AnimationTest.h"

#include <numbers>

namespace tenon::test
{
namespace
{

using enum AnimatorParameterKind;
using enum AnimatorConditionMode;

constexpr float NaN = std::numeric_limits<float>::quiet_NaN();

class Ears : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Ears>& type)
    {
        type.Method("A", [](Ears& ears) { ears.heard += 'A'; });
        type.Method("B", [](Ears& ears) { ears.heard += 'B'; });
        type.Method("Act", [](Ears& ears) { ears.act(); });
    }

    std::string heard;
    std::function<void()> act;
};

REGISTER_SCRIPT(Ears, "Ears");

struct Graph : AnimationTest
{
    Graph()
    {
        animator->SetParameters({{"on"}, {"count", Int}, {"pace", Float}, {"go", Trigger}});
        animator->SetStates({{"Left"}, {"Right"}, {"Far"}, {"Slide"}});
    }

    Vec3 Root() const { return animator->GetBonePosition("Root"); }

    Animator* animator = CreateArm();
    Ears* ears = animator->GetGameObject()->AddComponent<Ears>();
};

TEST_F(Graph, WithNoStatesItLoopsItsClipAndPlaysAnyOther)
{
    animator = CreateArm("Slide");
    Run(1.25);
    EXPECT_THAT(Root(), IsNear(Vec3{0.25f, 0, 0}));
    EXPECT_FLOAT_EQ(animator->GetNormalizedTime(), 1.25f);
    animator->SetLoop(false);
    Run(0.25);
    EXPECT_THAT(Root(), IsNear(Vec3::Right));

    EXPECT_TRUE(animator->CrossFade("Rise", 1));
    Run(0.5);
    EXPECT_THAT(Root(), IsNear(Vec3{0.5f, 0.25f, 0}));
    EXPECT_EQ(animator->GetCurrentState(), "Rise");
    EXPECT_EQ(animator->GetCurrentLength(), 2);
    EXPECT_EQ(animator->GetClip(), "Slide");
    animator->SetClip("Slide");
    EXPECT_THAT(Root(), IsNear(Vec3::Zero));
}

TEST_F(Graph, Rule7_ItMovesAfterUpdateAndBeforeLateUpdate)
{
    animator->SetEntry("Slide");
    CreateProbe("p");
    std::vector<float> seen;
    On("p.Update", [&](Probe&) { seen.push_back(Root().x); });
    On("p.LateUpdate", [&](Probe&) { seen.push_back(Root().x); });
    Run(0.5);
    EXPECT_THAT(seen, ElementsAre(0, 0.25f, 0.25f, 0.5f));
}

TEST_F(Graph, Rule15And18_PausedDisabledOrInactiveItHoldsItsPose)
{
    animator->Play("Slide", 0.25f);
    Run(0.25);
    animator->SetEnabled(false);
    Run(0.25);
    animator->SetEnabled(true);
    animator->GetGameObject()->SetActive(false);
    Run(0.25);
    animator->GetGameObject()->SetActive(true);
    world->Pause();
    Run(0.25);
    EXPECT_FLOAT_EQ(Root().x, 0.5f);
    world->Step(0.25);
    EXPECT_FLOAT_EQ(Root().x, 0.75f);
}

TEST_F(Graph, EverySpeedMultiplies)
{
    animator->SetStates({{.name = "Slide", .speed = -0.5f, .speedParameter = "pace"}});
    animator->SetFloat("pace", 3);
    animator->SetSpeed(2);
    Time::SetTimeScale(0.5f);
    Run(0.25);
    EXPECT_FLOAT_EQ(Root().x, 1 - 0.375f);
    Time::SetTimeScale(0);
    animator->SetUseUnscaledTime(true);
    Run(0.125);
    EXPECT_FLOAT_EQ(Root().x, 0.25f);
}

TEST_F(Graph, Rule39_ATransitionNeedsAllItsConditions)
{
    animator->SetTransitions({{.from = "Left",
                               .to = "Right",
                               .conditions = {{"on"},
                                              {"go", IfNot},
                                              {"count", Equals, 3},
                                              {"count", NotEqual, 2},
                                              {"pace", Greater, 1},
                                              {"pace", Less, 2}}}});
    const auto isTaken = [&](bool on, int count, float pace)
    {
        animator->Play("Left");
        animator->SetBool("on", on);
        animator->SetInteger("count", count);
        animator->SetFloat("pace", pace);
        Tick();
        return animator->GetCurrentState() == "Right";
    };
    EXPECT_FALSE(isTaken(false, 3, 1.5f));
    EXPECT_FALSE(isTaken(true, 4, 1.5f));
    EXPECT_FALSE(isTaken(true, 3, 1));
    EXPECT_FALSE(isTaken(true, 3, 2));
    EXPECT_TRUE(isTaken(true, 3, 1.5f));
}

TEST_F(Graph, Rule39_AnExitTimeComesRoundInALoopAndStaysOpenOtherwise)
{
    animator->SetTransitions({{.from = "Left", .to = "Right", .exitTime = 0.5f, .conditions = {{"on"}}}});
    Run(0.75);
    animator->SetBool("on", true);
    Run(0.7);
    EXPECT_EQ(animator->GetCurrentState(), "Left");
    Run(0.1);
    EXPECT_EQ(animator->GetCurrentState(), "Right");

    animator->SetStates({{.name = "Left", .loop = false}, {"Right"}});
    animator->Play("Left", 0.75f);
    Tick();
    EXPECT_EQ(animator->GetCurrentState(), "Right");
}

TEST_F(Graph, Rule39_AFrameThatEndsAHairFromTheExitTimeDoesNotMissIt)
{
    animator->SetTransitions({{.from = "Left", .to = "Right", .exitTime = 0.125f}});
    for (int hairs = -20; hairs <= 20; ++hairs)
    {
        animator->Play("Left");
        animator->Advance(0.125f + static_cast<float>(hairs) * 1e-7f);
        animator->Advance(0.1f);
        EXPECT_EQ(animator->GetCurrentState(), "Right") << hairs;
    }
}

TEST_F(Graph, Rule39_AnyStateComesFirstAndThenFileOrder)
{
    animator->SetTransitions(
        {{.from = "Left", .to = "Right"}, {.from = "Left", .to = "Slide"}, {.to = "Far", .conditions = {{"on"}}}});
    Tick();
    EXPECT_EQ(animator->GetCurrentState(), "Right");
    animator->Play("Left");
    animator->SetBool("on", true);
    Run(0.5);
    EXPECT_EQ(animator->GetCurrentState(), "Far");
    EXPECT_FLOAT_EQ(animator->GetNormalizedTime(), 0.5f);
}

TEST_F(Graph, Rule40_ATriggerWaitsUntilATransitionUsesIt)
{
    animator->SetTransitions({{.to = "Left", .canTransitionToSelf = true, .conditions = {{"go"}, {"on"}}}});
    animator->SetTrigger("go");
    Run(0.5);
    EXPECT_TRUE(animator->GetBool("go"));
    animator->SetBool("on", true);
    Run(0.75);
    EXPECT_FALSE(animator->GetBool("go"));
    EXPECT_TRUE(animator->GetBool("on"));
    EXPECT_FLOAT_EQ(animator->GetNormalizedTime(), 0.75f);
}

TEST_F(Graph, AChainOfExitTimesKeepsTimeAtAnyFrameRate)
{
    animator->SetTransitions({{.from = "Left", .to = "Right", .exitTime = 0.1f, .duration = 0},
                              {.from = "Right", .to = "Slide", .exitTime = 0.1f, .duration = 0.2f, .offset = 0.5f}});
    for (const int frames : {1, 7, 60})
    {
        animator->Play("Left");
        Run(0.3, frames);
        EXPECT_NEAR(Root().x, (1 + 0.6f) / 2, 1e-4f) << frames;
        EXPECT_TRUE(animator->IsInTransition());
    }
    Run(0.1);
    EXPECT_NEAR(Root().x, 0.7f, 1e-4f);
}

TEST_F(Graph, InterruptedFadesNeverPop)
{
    Tick();
    for (int frame = 0; frame < 100; ++frame)
    {
        const Vec3 before = Root();
        if (frame < 60 && frame % 3 == 0)
            animator->CrossFade(std::array{"Far", "Right", "Left"}[frame / 3 % 3], 0.3f);
        Run(0.01);
        // A thirtieth of the longest way, for each of three fades.
        ASSERT_LT(Vec3::Distance(before, Root()), 0.42f) << frame;
    }
    EXPECT_FALSE(animator->IsInTransition());
    EXPECT_THAT(Root(), IsNear(Vec3::Right));
}

TEST_F(Graph, ABlendTreeKeepsItsClipsInStep)
{
    animator->SetStates(
        {{.name = "Move", .blendParameter = "pace", .motions = {{"Rise", 3}, {"Far", -5}, {"Slide", 1}}}});
    animator->SetFloat("pace", 2);
    EXPECT_FLOAT_EQ(animator->GetCurrentLength(), 1.5f);
    Run(0.75);
    EXPECT_THAT(Root(), IsNear(Vec3{0.25f, 0.5f, 0}));
    animator->SetFloat("pace", 99);
    Run(0.5);
    EXPECT_THAT(Root(), IsNear(Vec3{0, 1.5f, 0}));
    animator->SetFloat("pace", -99);
    Run(0.25);
    EXPECT_THAT(Root(), IsNear(Vec3{0, 0, 4}));
    animator->SetFloat("pace", 1, 0.25f);
    EXPECT_FLOAT_EQ(animator->GetFloat("pace"), 1 - 100 / std::numbers::e_v<float>);
}

TEST_F(Graph, Rule41_AnEventFiresOnceInEachPassHoweverLongTheFrames)
{
    animator->SetStates({{.name = "Slide", .speed = 10, .events = {{1, "B"}, {0, "A"}}}});
    for (const int frames : {1, 3, 5, 250})
    {
        animator->Play("Slide");
        Run(0.25, frames);
        EXPECT_EQ(std::exchange(ears->heard, ""), "ABABA") << frames;
    }
}

TEST_F(Graph, Rule41_AStateThatEndsFiresItsLastEventAndNoLaterOne)
{
    animator->SetStates({{.name = "Left", .loop = false, .events = {{1, "A"}}},
                         {.name = "Right", .events = {{0.1f, "A"}, {0.6f, "B"}, {0.7f, "A"}}},
                         {"Far"}});
    Run(3);
    EXPECT_EQ(std::exchange(ears->heard, ""), "A");
    animator->SetTransitions({{.from = "Left", .to = "Right", .exitTime = 1, .duration = 0, .offset = 0.5f},
                              {.from = "Right", .to = "Far", .exitTime = 0.55f, .duration = 0.1f}});
    animator->Play("Left", 0.95f);
    Run(0.3, 1);
    EXPECT_EQ(ears->heard, "AB");
}

TEST_F(Graph, AnEventMayThrowChangeTheGraphOrDestroyItsObject)
{
    Ears* other = Create("other")->AddComponent<Ears>();
    animator->SetStates({{.name = "Left", .events = {{0, "Act"}, {0.1f, "A", "Ears", other->GetGameObject()}}}});
    ears->act = [] { throw Error("deaf"); };
    Run(0.25);
    EXPECT_THAT(TakeLine(), HasSubstr("Ears::Act on 'Arm', called by an animation event, threw: deaf"));
    EXPECT_EQ(other->heard, "A");

    Animator* twin = Instantiate(animator);
    ears->act = [&] { animator->SetStates({{"Far"}}), animator->Advance(1); };
    twin->GetComponent<Ears>()->act = [&] { Destroy(twin->GetGameObject()); };
    animator->Play("Left");
    Run(0.25);
    EXPECT_EQ(other->heard, "A");
    EXPECT_EQ(animator->GetCurrentState(), "Far");
}

TEST_F(Graph, AnEventPassesOverADestroyedScriptAndCountsRepeatedExceptions)
{
    Ears* second = animator->GetGameObject()->AddComponent<Ears>();
    animator->SetStates({{.name = "Left", .events = {{0, "Act"}, {0.1f, "A"}}}});
    ears->act = [&] { Destroy(ears); };
    second->act = [] { throw Error("deaf"); };
    Run(0.25);
    EXPECT_EQ(second->heard, "A");
    Run(5);
    EXPECT_THAT(TakeLine(), HasSubstr("threw: deaf"));
}

TEST_F(Graph, ItCarriesOnOverAChangeAndACopyStartsAfresh)
{
    animator->Play("Slide");
    animator->SetInteger("count", INT32_MAX);
    Run(0.25);
    animator->SetStates({{"Far"}, {"Slide"}});
    animator->SetParameters({{"count", Int}, {"on", Bool, 1}});
    Run(0.25);
    EXPECT_FLOAT_EQ(Root().x, 0.5f);
    EXPECT_EQ(animator->GetInteger("count"), INT32_MAX);
    EXPECT_TRUE(animator->GetBool("on"));
    const Animator* copy = Instantiate(animator);
    EXPECT_EQ(copy->GetCurrentState(), "Far");
    EXPECT_EQ(copy->GetInteger("count"), 0);
}

TEST_F(Graph, AScriptsMistakeIsToldOnceAndChangesNothing)
{
    animator->SetEntry("Slide");
    const auto refused = [&](const std::function<bool()>& call)
    {
        EXPECT_FALSE(call());
        EXPECT_FALSE(call());
        return TakeLine();
    };
    EXPECT_THAT(refused([&] { return animator->SetFloat("pase", 1); }),
                HasSubstr("'Arm': Animator.SetFloat: there is no parameter 'pase' (did you mean 'pace'?)"));
    EXPECT_THAT(refused([&] { return animator->SetBool("pace", true); }), HasSubstr("'pace' is not a Bool"));
    EXPECT_THAT(refused([&] { return animator->SetFloat("pace", NaN); }),
                HasSubstr("SetFloat(\"pace\"): a number is not finite"));
    EXPECT_THAT(refused([&] { return animator->SetSpeed(NaN); }), HasSubstr("'Arm': Animator.speed: "));
    EXPECT_THAT(refused([&] { return animator->Play("Slid"); }), HasSubstr("Animator.Play: there is no state 'Slid'"));
    EXPECT_THAT(refused([&] { return animator->CrossFade("Far", NaN); }), HasSubstr("Animator.CrossFade"));
    EXPECT_THAT(refused([&] { return animator->Play("Far", -1); }), HasSubstr("Animator.Play"));
    EXPECT_THAT(refused([&] { return animator->SetBoneRotation("Hand", {NaN, 0, 0, 1}); }), HasSubstr("not finite"));
    EXPECT_THAT(refused([&] { return animator->SetBoneRotation("Foot", {}); }), HasSubstr("has no bone 'Foot'"));
    EXPECT_THAT(refused([&] { return animator->SetStates({{"Far"}, {.name = "Left", .events = {{NaN, "A"}}}}); }),
                HasSubstr("Animator.states[1].events[0].time"));
    Run(0.5);
    EXPECT_THAT(animator->GetBonePosition("Hand"), IsNear(Vec3{0.5f, 1, 0}));
    animator->SetSpeed(-1);
    Run(0.5);
    EXPECT_THAT(TakeLine(), HasSubstr("Animator.speed: -1 is below 0"));
}

TEST_F(Graph, AFilesMistakesAreToldOnceAtTheirLines)
{
    ASSERT_TRUE(Open(R"(<GameObject name="Arm"><MeshRenderer model="arm.glb"/><Script type="Ears"/>
        <Animator entry="Nowhere"><states>
            <Item name="Slide"><events><Item method="Ac"/></events></Item>
            <Item name="Up" clip="Rize" speedParameter="haste"/>
        </states><transitions>
            <Item from="Slide" to="Up" duration="-1"><conditions><Item parameter="ghost" mode="IfNot"/></conditions></Item>
            <Item to="Down"/>
        </transitions></Animator></GameObject>
        <GameObject name="Hat" parent="Arm" bone="Hend"/>
        <GameObject name="Bare"><Animator clip="Idle"/></GameObject>)"));
    const std::string said = log.Take();
    EXPECT_EQ(std::ranges::count(said, '\n'), 9) << said;
    for (const char* expected :
         {":3: warning: 'Arm': Animator.entry: there is no state 'Nowhere'",
          ":4: warning: 'Arm': Animator.states[0].events[0].method: no script on 'Arm' has a method 'Ac'",
          ":5: warning: 'Arm': Animator.states[1].clip: the model 'arm' has no clip 'Rize' (did you mean 'Rise'?)",
          ":5: warning: 'Arm': Animator.states[1].speedParameter: there is no parameter 'haste'",
          ":7: warning: 'Arm': Animator.transitions[0].duration: -1 is below 0",
          ":7: warning: 'Arm': Animator.transitions[0].conditions[0].parameter: there is no parameter 'ghost'",
          ":8: warning: 'Arm': Animator.transitions[1].to: there is no state 'Down'",
          ":10: warning: 'Hat': bone: the model 'arm' has no bone 'Hend'",
          ":11: warning: 'Bare': Animator: it has nothing to move"})
        EXPECT_THAT(said, HasSubstr(expected));
    Run(2.5);
    animator = GameObject::Find("Arm")->GetAnimator();
    EXPECT_FLOAT_EQ(Root().x, 0.5f);
}

TEST_F(Graph, AnUnversionedGraphPlays)
{
    ASSERT_TRUE(world->OpenScene(folder
                                     .Write("old.xml", R"(<Scene>
        <GameObject name="Gun" parent="Hand_$AssimpFbx$_Translation"/>
        <GameObject name="Arm"><MeshRenderer model="arm"/><Script type="Ears"/><Animator>
            <Transition clipA="Wait" clipB="Go" hasCondition="true" transitionOffset="0.25">
                <Condition parameterName="isMove" parameterType="0" compareType="0" value="true"/></Transition>
            <Clip name="Go" animIndex="0" isLoop="true"><Event time="0.4" function="class Ears::B"/></Clip>
            <Clip name="Wait" animIndex="4"/><EntryClip name="Wait"/><Parameter name="isMove" type="0" value="false"/>
        </Animator></GameObject></Scene>)")
                                     .string()));
    Run(0.25);
    const Transform* gun = GameObject::Find("Gun")->GetTransform();
    EXPECT_THAT(gun->GetPosition(), IsNear(Vec3{0, 1, 4}));
    gun->GetComponentInParent<Animator>()->SetBool("isMove", true);
    Run(0.25);
    EXPECT_THAT(gun->GetPosition(), IsNear(Vec3{0.5f, 1, 0}));
    EXPECT_EQ(gun->GetComponentInParent<Ears>()->heard, "B");
}

} // namespace
} // namespace tenon::test

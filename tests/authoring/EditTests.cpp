#include "AuthoringTest.h"

#include "AnimatorEdits.h"
#include "ComponentEdits.h"
#include "NearVector.h"
#include "Poses.h"
#include "ProjectSettings.h"
#include "Snippets.h"

namespace tenon::test
{

using Editing = AuthoringTest;

TEST_F(Editing, UndoBringsBackSiblingOrderIdsAndReferences)
{
    std::string objects = R"(<GameObject name="P"><Script type="Follow" target="4"/></GameObject>)";
    for (int child = 1; child <= 6; ++child)
        objects += fmt::format(R"(<!-- child {0} --><GameObject name="{0}" parent="P"/>)", child);
    Open(objects);
    for (const char* name : {"P/4", "P/1", "P/2"})
        Do([&](DocumentScene& scene) { scene.Remove(std::array{At(name)}); });
    EXPECT_EQ(Tree(), "P P/3 P/5 P/6");
    for (int step = 0; step < 3; ++step)
        workspace->Undo();
    EXPECT_EQ(Text(), folder.Read("main.xml"));
    EXPECT_FALSE(workspace->IsModified());
}

TEST_F(Editing, AMoveKeepsThePlaceInTheWorldAndACycleIsRefused)
{
    Open(R"(<GameObject name="a"><Transform posX="1" posY="2" rotY="30"/></GameObject>
        <GameObject name="b"><Transform posX="5" rotY="90" scaleX="2" scaleY="2" scaleZ="2"/></GameObject>
        <GameObject name="c" parent="b"/>)");
    Do([&](DocumentScene& scene) { scene.Move(std::array{At("a")}, At("b"), At("b/c")); });
    EXPECT_EQ(Tree(), "b b/a b/c");
    EXPECT_LT(Vec3::Distance(WorldMatrixOf(Scene(), At("b/a")).GetTranslation(), {1, 2, 0}), 1e-4);
    EXPECT_EQ(Field("b/a", "Transform", "rotY"), "-60");
    EXPECT_EQ(Field("b/a", "Transform", "scaleX"), "0.5");

    const std::string before = Text();
    EXPECT_THAT([&] { Do([&](DocumentScene& scene) { scene.Move(std::array{At("b")}, At("b/a"), ObjectId::None); }); },
                ThrowsErrorWith("cannot put 'b' inside itself"));
    EXPECT_EQ(Text(), before);
}

TEST_F(Editing, ACopyRefersWithinItselfAndKeepsWhatIsUnknown)
{
    Open(R"(<GameObject name="post"/><GameObject name="dog"><!-- barks -->
        <Script type="Follow" target="tail" odd="1"><stops><Item at="post"/></stops></Script><Script type="Lost" x="2"/>
        </GameObject><GameObject name="tail" parent="dog"/>)");
    std::string clipboard;
    Scene().Copy(std::array{At("dog"), At("dog/tail")}, [&](std::string text) { clipboard = std::move(text); });
    Do([&](DocumentScene& scene) { AddSnippet(scene, ParseSnippet(clipboard), ObjectId::None, At("dog")); });
    EXPECT_EQ(Tree(), "post dog (1) dog (1)/tail dog dog/tail");
    EXPECT_EQ(Field("dog (1)", "Follow", "target"), "dog (1)/tail");
    EXPECT_EQ(Field("dog", "Follow", "target"), "dog/tail");
    EXPECT_EQ(Field("dog (1)", "Follow", "odd"), "1");
    EXPECT_EQ(Field("dog (1)", "Lost", "x"), "2");
    EXPECT_THAT(Meaning(), Not(HasSubstr(R"(at="")")));
    EXPECT_NE(Text().find("barks"), Text().rfind("barks"));
    EXPECT_THAT([] { ParseSnippet("hello"); }, ThrowsErrorWith("not a part of a scene"));
}

TEST_F(Editing, AReferenceByNameOutlastsARename)
{
    Open(R"(<GameObject name="a"><Script type="Follow" target="b"/></GameObject><GameObject name="b"/>)");
    Do([&](DocumentScene& scene) { scene.SetAttribute(At("b"), "name", "<b & \"문\">"); });
    EXPECT_EQ(Field("a", "Follow", "target"), "<b & \"문\">");
}

TEST_F(Editing, AFieldUnderAFormerNameIsShownAndReplaced)
{
    Open(R"(<GameObject name="a"><Script type="Follow" pace="2"/></GameObject>)");
    EXPECT_EQ(Field("a", "Follow", "speed"), "2");
    Set("a", "Follow", "speed", "3");
    EXPECT_THAT(Text(), HasSubstr(R"(<Script type="Follow" speed="3"/>)"));
}

TEST_F(Editing, AGestureIsOneStepAndAHostHearsOnlyOfItsField)
{
    Open(R"(<GameObject name="a"><Transform posY="7"/><Light/></GameObject>)");
    const Gesture drag = NewGesture();
    for (const char* x : {"1", "2", "3"})
        Do([&](DocumentScene& scene) { scene.SetFields({At("a"), "Transform"}, {"", {{"posX", x}}}); }, drag);
    Scene().TakeChanges();
    workspace->Undo();
    EXPECT_EQ(workspace->GetUndoLabel(), "");
    const DocumentScene::Changes changes = Scene().TakeChanges();
    EXPECT_FALSE(changes.isStructural);
    ASSERT_EQ(changes.messages.size(), 1U);
    EXPECT_EQ(std::get<protocol::SetFields>(changes.messages[0]).xml, R"(<Transform posX="0" posY="7" posZ="0"/>)");
    workspace->Redo();
    EXPECT_EQ(Field("a", "Transform", "posX"), "3");
}

TEST_F(Editing, ComponentsFollowTheObjectModelsRules)
{
    Open(R"(<GameObject name="a"><BoxCollider/><Light range="3"/></GameObject>)");
    Do([&](DocumentScene& scene) { AddComponentByName(scene, At("a"), "Jumper"); });
    EXPECT_EQ(Field("a", "Rigidbody", "mass"), "1");
    EXPECT_THAT([&] { Do([&](DocumentScene& scene) { RemoveUnrequired(scene, {At("a"), "Rigidbody"}); }); },
                ThrowsErrorWith("Jumper requires it"));
    EXPECT_THAT([&] { Do([&](DocumentScene& scene) { AddComponentByName(scene, At("a"), "SphereCollider"); }); },
                ThrowsErrorWith("which has a BoxCollider"));
    Do([&](DocumentScene& scene) { ResetComponent(scene, {At("a"), "Light"}); });
    EXPECT_EQ(Field("a", "Light", "range"), "10");
}

TEST(AnimatorGraphEdits, RenamingOrRemovingAStateOrParameterKeepsTheGraphWhole)
{
    const Element before = Element::Parse(R"(<Animator entry="Run"><parameters><Item name="go"/></parameters>
        <states><Item name="Idle"/><Item name="Run" speedParameter="go"/></states>
        <transitions><Item from="Idle" to="Run"><conditions><Item parameter="go"/></conditions></Item><Item to="Idle"/></transitions></Animator>)");
    const auto after = [&](FunctionRef<void(Element&)> edit)
    {
        Element animator = before;
        edit(animator);
        KeepGraphWhole(before, animator);
        return animator.ToXml();
    };
    EXPECT_THAT(after([](Element& animator) { animator.GetChild("states").children[1].Set("name", "Dash"); }),
                testing::AllOf(HasSubstr(R"(entry="Dash")"), HasSubstr(R"(to="Dash")"), HasSubstr(R"(clip="Run")")));
    EXPECT_THAT(after([](Element& animator) { animator.GetChild("states").RemoveItem(1); }),
                testing::AllOf(Not(HasSubstr("Run")), HasSubstr(R"(to="Idle")")));
    EXPECT_THAT(after([](Element& animator) { animator.GetChild("parameters").RemoveItem(0); }), Not(HasSubstr("go")));
    EXPECT_THAT([&] { after([](Element& animator) { animator.GetChild("states").children[1].Set("name", "Idle"); }); },
                ThrowsErrorWith("is taken"));
}

TEST(ProjectSettingEdits, ChangeOnlyWhatWasEdited)
{
    Element project = Element::Parse(
        R"(<Project version="1" odd="1"><!-- c --><Layer index="0" name="Default" tint="red"/></Project>)");
    const Element before = ToSettings(project);
    Element settings = before;
    settings.Set("windowWidth", "640");
    Element layer{"Item"};
    PrepareSetting(settings, "layers", layer);
    settings.GetChild("layers").children.push_back(layer);
    ApplySettings(project, settings.ChangesFrom(before));
    EXPECT_EQ(project,
              Element::Parse(R"(<Project version="1" odd="1"><!-- c --><Layer index="0" name="Default" tint="red"/>
        <Window width="640"/><Layer name="Layer" index="1"/></Project>)"));
}

} // namespace tenon::test

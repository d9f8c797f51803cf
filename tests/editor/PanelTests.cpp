#include "EditorTest.h"

#include "animator/GraphView.h"
#include "session/Preferences.h"
#include "views/SceneView.h"

#include <QColorDialog>
#include <QComboBox>
#include <QListWidget>
#include <QTreeWidget>

namespace tenon::test
{

struct EditorPanels : EditorTest
{
    std::string Text() { return GetSession().GetWorkspace().GetScene().GetDocument().ToText(); }
    static SceneView* View() { return Find<SceneView>("SceneView"); }
    static QPoint OnScreen(const Vec3& point)
    {
        return Projector(*View()->GetFrame(), View()->size()).ToScreen(point)->toPoint();
    }

    QColor ColorAt(const Vec3& point)
    {
        Settle();
        Await("a frame at full size", [] { return View()->GetImage().size() == View()->size(); });
        return View()->GetImage().pixelColor(OnScreen(point));
    }

    static void ClickFile(const QString& name)
    {
        auto* list = Find<QListWidget>("Files");
        Await(name.toStdString(), [&] { return !list->findItems(name, Qt::MatchExactly).empty(); });
        list->setFocus();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->findItems(name, Qt::MatchExactly)[0]).center());
    }

    static constexpr const char* TwoCubes =
        R"(<GameObject name="a"><Transform posX="-3"/><MeshRenderer mesh="Cube"/></GameObject>
        <GameObject name="b"><Transform posX="3"/><MeshRenderer mesh="Cube"/></GameObject>)";
};

TEST_F(EditorPanels, ALevelFarFromTheOriginIsFirstSeenFromBehindItsCamera)
{
    WriteProject(R"(<GameObject name="rig"><Transform posY="80" posZ="300" rotY="90"/></GameObject>
        <GameObject name="eye" parent="rig"><Transform posZ="-6"/><Camera/></GameObject>)");
    Launch();
    EXPECT_LT(Vec3::Distance(View()->GetFrame()->pose.pivot, {0, 80, 300}), 0.01f);
    EXPECT_NEAR(View()->GetFrame()->pose.yaw, 90, 0.01f);
}

TEST_F(EditorPanels, TheSceneViewPicksTurnsScalesAndRests)
{
    WriteProject(TwoCubes);
    Launch();
    QTest::mouseClick(View(), Qt::LeftButton, {}, OnScreen({3, 0, 0}));
    Settle();
    ASSERT_THAT(GetSession().GetSelection(), testing::ElementsAre(IdOf("b")));

    Press("R");
    Settle();
    const QPointF middle = View()->FindGizmo()->GripOf({}).value();
    Drag(View(), middle, middle + QPointF(60, -60), Qt::ControlModifier);
    EXPECT_EQ(NumberIn("scaleY"), 2);
    Press("E");
    Settle();
    const QPointF ring = View()->FindGizmo()->GripOf({Handle::Kind::Axis, 1}).value();
    Drag(View(), ring, ring + QPointF(-50, 0), Qt::ControlModifier);
    EXPECT_THAT(NumberIn("rotY"), testing::AnyOf(15, 30, 45));
    EXPECT_EQ(NumberIn("rotX"), 0);

    Drag(View(), {5, View()->height() - 5.0}, {View()->width() - 5.0, 5});
    Settle();
    EXPECT_EQ(GetSession().GetSelection().size(), 2U);
    EXPECT_EQ(Find<QLineEdit>("posX")->text(), "");
    Drag(Find("posX"), {5, 5}, {55, 5});
    EXPECT_THAT(Text(), testing::AllOf(HasSubstr(R"(posX="-2")"), HasSubstr(R"(posX="4")")));

    ColorAt({});
    const std::uint64_t frameCount = View()->GetFrameCount();
    QTest::qWait(1500);
    EXPECT_EQ(View()->GetFrameCount(), frameCount);
}

TEST_F(EditorPanels, AValueThatIsStillBeingTypedGoesToWhatItWasTypedFor)
{
    WriteProject(TwoCubes);
    Launch();
    const auto typeAndTrigger = [this](const char* text, const char* command)
    {
        Find("posY")->setFocus(Qt::TabFocusReason);
        QTest::keyClicks(Find("posY"), text);
        window->findChild<QAction*>(command)->trigger();
        Settle();
    };
    Select("a");
    typeAndTrigger("9", "Play");
    Await("the game", [this] { return GetSession().GetLive() != nullptr; });
    EXPECT_EQ(NumberIn("posY"), 9);
    typeAndTrigger("55", "Play");
    EXPECT_EQ(NumberIn("posY"), 9);
    typeAndTrigger("7", "Empty");
    EXPECT_EQ(NumberIn("posY"), 0);
    Select("a");
    EXPECT_EQ(NumberIn("posY"), 7);
}

TEST_F(EditorPanels, AMaterialIsMadeDroppedEditedAndRenamed)
{
    WriteProject(TwoCubes);
    Launch();
    Click("Create File");
    Expect([](QWidget& dialog) { Type(dialog.findChild<QLineEdit*>(), "Paint"); });
    Choose({"New Material…"});
    Click("unlit");
    Click("baseColor");
    auto* colors = window->findChild<QColorDialog*>();
    colors->setCurrentColor(Qt::green);
    colors->setCurrentColor(Qt::red);
    colors->accept();
    Drop(View(), OnScreen({3, 0, 0}), {{}, {"assets/Paint.material"}});
    Await("the cube to turn red", [this] { return ColorAt({3, 0, 0}).hsvSaturation() > 200; });
    EXPECT_LT(ColorAt({-3, 0, 0}).hsvSaturation(), 150);

    ClickFile("Paint.material");
    Press("F2");
    Type(window->focusWidget(), "빨강");
    Await("the rename", [this] { return Text().find("assets/빨강.material") != std::string::npos; });
    ClickFile("빨강.material");
    Press("Ctrl+D");
    Settle();
    EXPECT_EQ(Read("assets/빨강 1.material"), Read("assets/빨강.material"));
    EXPECT_EQ(GetSession().GetLog().GetLines().size(), 0U);
    for (int step = 0; step < 4; ++step)
        Press("Ctrl+Z");
    EXPECT_THAT(
        Read("assets/Paint.material"),
        testing::AllOf(HasSubstr(R"(baseColorG="1")"), HasSubstr(R"(baseColorR="1")"), HasSubstr(R"(unlit="true")")));
}

TEST_F(EditorPanels, APrefabIsMadeByDraggingAndItsOverridesAreAppliedOrReverted)
{
    WriteProject(TwoCubes);
    Launch();
    Drop(Find<QListWidget>("Files")->viewport(), {300, 20}, {{IdOf("a")}});
    Drop(GetRows(), RowOf("b"), {{}, {"assets/a.prefab"}});
    Type(Find("outlineWidth"), "9");
    OpenMenu(Find("outlineWidth label"), {});
    Choose({"Revert"});
    EXPECT_EQ(NumberIn("outlineWidth"), 3);
    Type(Find("outlineWidth"), "7");
    Click("prefab");
    Choose({"Apply All to Prefab"});
    Select("a");
    EXPECT_EQ(NumberIn("outlineWidth"), 7);

    Select("b", Qt::ControlModifier);
    Press("Ctrl+C");
    Press("Del");
    EXPECT_EQ(GetSession().GetScene().GetOutline().GetCount(), 0U);
    Press("Ctrl+V");
    Press("Ctrl+D");
    EXPECT_EQ(GetSession().GetScene().GetOutline().GetCount(), 6U);
}

TEST_F(EditorPanels, EveryKindOfFieldIsEditedAndASavedScriptReloads)
{
    WriteProject(R"(<GameObject name="a"><Script type="Door"/><Script type="Lost" gold="12"/></GameObject>
        <GameObject name="lamp"><Light/></GameObject>)");
    const auto script = [](const std::string& word)
    {
        return R"(enum class Mood { Shut, WideOpen };
            struct Stop { static void Reflect(TypeBuilder<Stop>& type) { type.Field("wait", &Stop::wait); } int wait = 4; };
            struct Door : MonoBehaviour
            {
                static void Reflect(TypeBuilder<Door>& type)
                {
                    type.Field("mood", &Door::mood); type.Field("lamp", &Door::lamp); type.Field("stops", &Door::stops);
                    type.Field("opened", &Door::opened); type.Field("shape", &Door::shape); type.Method("Creak", &Door::Creak);
                }
                void Update() override { opened.Invoke(); }
                void Creak() { Log::Warn(")" +
               word + R"( {} {} {}", lamp->GetName(), stops.at(0).wait, int(mood)); }
                Mood mood{}; Ref<Light> lamp; std::vector<Stop> stops; Event opened; AssetRef<Mesh> shape;
            };
            REGISTER_SCRIPT(Door, "Creaky Door");)";
    };
    WriteScript("Door.cpp", script("creak"));
    Launch();
    Select("a");
    const QList<QLabel*> labels = Find("Lost")->findChildren<QLabel*>();
    EXPECT_TRUE(std::ranges::any_of(labels, [](const QLabel* label) { return label->text().contains("gold = 12"); }));
    Click("mood");
    Choose({"Wide Open"});
    Drop(Find("lamp")->parentWidget(), {}, {{IdOf("lamp")}});
    Click("stops add");
    Type(Find("wait"), "nine");
    AwaitLog("Wait: 'nine' is not a number");
    Type(Find("wait"), "9");
    for (const auto& [field, search] : {std::pair{"opened.target", "a"}, {"opened.method", "creak"}, {"shape", "caps"}})
    {
        Click(field);
        Pick(search);
    }
    EXPECT_THAT(Text(), HasSubstr(R"(shape="Capsule")"));

    Press("Ctrl+7");
    Press("Ctrl+P");
    AwaitLog("creak lamp 9 1");
    Find<QComboBox>("Grouping")->setCurrentIndex(1);
    Await("the profiler",
          [] { return !Find<QTreeWidget>("ProfilerTable")->findItems("Door", Qt::MatchExactly).empty(); });
    WriteScript("Door.cpp", script("squeak"));
    AwaitLog("squeak lamp 9 1");
    Press("Ctrl+P");

    Preferences preferences;
    preferences.codeEditor = "touch {file}.{line}";
    preferences.Save();
    Select("lamp");
    Press("Ctrl+8");
    Type(Find("Search", Find("Console")), "squeak");
    auto* lines = Find<QListView>("ConsoleLines");
    ASSERT_EQ(lines->model()->rowCount(), 1);
    QTest::mouseClick(lines->viewport(), Qt::LeftButton, {}, {40, 8});
    EXPECT_THAT(GetSession().GetSelection(), testing::ElementsAre(IdOf("a")));
    Click("Open the Source");
    Await("the code editor", [this] { return exists(root / "scripts/Door.cpp.13"); });
}

TEST_F(EditorPanels, AnErrorIsNotCountedAsAMessageThatSaysTheSame)
{
    WriteProject("");
    Launch();
    ConsoleLog& console = GetSession().GetLog();
    console.Clear();
    for (const LogLevel level : {LogLevel::Info, LogLevel::Error, LogLevel::Error})
        console.Add({level, "stuck", ObjectId::None, {}, 0, 1});
    ASSERT_EQ(console.GetLines().size(), 2U);
    EXPECT_EQ(console.GetLatest()->level, LogLevel::Error);
    EXPECT_EQ(console.GetLatest()->count, 2U);
    console.Clear();
}

TEST_F(EditorPanels, AnAnimatorsGraphIsDrawnByHand)
{
    WriteProject(R"(<GameObject name="a"><Animator/></GameObject>)");
    Launch();
    Select("a");
    Press("Ctrl+6");
    auto* graph = Find<GraphView>("GraphView");
    for (const int y : {40, 200})
    {
        OpenMenu(graph, {graph->width() - 60, y});
        Choose({"New State"});
    }
    Type(Find("name", graph->parentWidget()), "Run");
    OpenMenu(graph, graph->RectOf("New State").center().toPoint());
    Choose({"Make Transition"});
    QTest::mouseClick(graph, Qt::LeftButton, {}, graph->RectOf("Run").center().toPoint());
    Click("parameters add", graph->parentWidget());
    Click("conditions add", graph->parentWidget());
    EXPECT_THAT(Text(),
                testing::AllOf(HasSubstr(R"(from="New State" to="Run")"), HasSubstr(R"(<Item parameter="parameter")")));

    QTest::mouseClick(graph, Qt::LeftButton, {}, graph->RectOf("Run").center().toPoint());
    graph->setFocus();
    Press("Del");
    EXPECT_THAT(Text(), testing::AllOf(Not(HasSubstr("Run")), HasSubstr("New State")));
}

TEST_F(EditorPanels, SettingsAreEditedAndAChangeOnDiskIsOfferedAndTheGameExported)
{
    WriteProject(TwoCubes);
    Launch();
    std::filesystem::create_symlink("loop", root / "assets/loop");
    ClickFile("loop");
    remove(root / "assets/loop");
    window->findChild<QAction*>("Project Settings")->trigger();
    Type(Find("windowWidth"), "800");
    Click("layers add");
    EXPECT_THAT(Read("project.xml"),
                testing::AllOf(HasSubstr(R"(<Window width="800"/>)"), HasSubstr(R"(name="Layer")")));

    folder.Write(root / "scenes/main.xml", R"(<Scene version="1"><GameObject name="theirs"/></Scene>)");
    Find("Reload");
    Press("Ctrl+Shift+N");
    Click("Reload");
    EXPECT_NE(IdOf("GameObject"), ObjectId::None);
    Click("Discard Mine and Reload");
    EXPECT_NE(IdOf("theirs"), ObjectId::None);

    Expect([this](QWidget& dialog) { Type(Find("Folder", &dialog), FromPath(folder / "out")); });
    Press("Ctrl+B");
    Await("the export", [this] { return !ReadNotices().empty(); });
    EXPECT_TRUE(exists(folder / "out/game")) << ReadNotices();
}

} // namespace tenon::test

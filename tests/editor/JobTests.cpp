#include "EditorTest.h"

#include "System.h"
#include "views/SceneView.h"
#include "window/Dialogs.h"

#include <QProcess>

#include <fstream>

namespace tenon::test
{

using EditorJob = EditorTest;

TEST_F(EditorJob, FromANewProjectToPlayingSavingAndReopening)
{
    Expect([this](QWidget& dialog) { Type(Find("Folder", &dialog), FromPath(root)); });
    ASSERT_EQ(AskForNewProject(nullptr), root);
    Launch();
    const std::string original = Read("scenes/main.xml");

    Click("Create Object");
    Choose({"Empty"});
    Press("F2");
    Type(window->focusWidget(), "<b>풍차</b> & co");
    Click("Create Object");
    Choose({"3D Object", "Sphere"});
    Drop(GetRows(), RowOf("<b>풍차</b> & co"), {{IdOf("Sphere")}});
    EXPECT_EQ(GetSession().GetScene().GetOutline().ParentOf(IdOf("Sphere")), IdOf("<b>풍차</b> & co"));

    for (const char* component : {"Light", "Turntable"})
    {
        Click("Add Component");
        Pick(component);
    }
    Type(Find("degreesPerSecond"), "90");
    Type(Find("posY"), "3");

    Settle();
    auto* view = Find<SceneView>("SceneView");
    const Gizmo gizmo = view->FindGizmo().value();
    const QPointF grip = gizmo.GripOf({Handle::Kind::Axis, 0}).value();
    const auto onScreen = [&](float x) { return gizmo.GetProjector().ToScreen({x, 3, 0}).value(); };
    Drag(view, grip, onScreen(gizmo.GetLength() + 2), Qt::ControlModifier);
    EXPECT_EQ(NumberIn("posX"), 2);
    Press("Ctrl+Z");
    EXPECT_EQ(NumberIn("posX"), 0);
    EXPECT_EQ(NumberIn("posY"), 3);
    Press("Ctrl+Y");
    EXPECT_TRUE(window->isWindowModified());

    Press("Ctrl+P");
    Await("the sphere to turn", [] { return NumberIn("rotY") != 0; });
    QTest::keyClick(Find("GameView"), Qt::Key_Space);
    Await("the key to reach the script", [] { return NumberIn("degreesPerSecond") == -90; });
    Press("Ctrl+Shift+P");
    Type(Find("posY"), "8");
    Settle();
    const float angle = NumberIn("rotY");
    QTest::qWait(300);
    EXPECT_EQ(NumberIn("rotY"), angle);
    EXPECT_EQ(NumberIn("posY"), 8);
    Press("Ctrl+Alt+P");
    Await("a step", [&] { return NumberIn("rotY") != angle; });
    Press("Ctrl+P");
    EXPECT_EQ(NumberIn("rotY"), 0);
    EXPECT_EQ(NumberIn("posY"), 3);
    EXPECT_EQ(NumberIn("degreesPerSecond"), 90);
    EXPECT_EQ(Read("scenes/main.xml"), original);

    Select("MainCamera");
    Press("Ctrl+Shift+F");
    EXPECT_NEAR(NumberIn("posY"), view->GetFrame()->cameraToWorld.GetTranslation().y, 1e-3);
    EXPECT_NEAR(NumberIn("rotY"), view->GetFrame()->pose.yaw, 1e-3);

    ExpectQuestion("Cancel");
    EXPECT_FALSE(window->close());
    Press("Ctrl+S");
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_EQ(GetSession().GetLog().GetLines().size(), 0U) << GetSession().GetLog().GetLatest()->text;
    EXPECT_TRUE(window->close());
    window.reset();

    Launch();
    Type(Find("Search", Find("Hierarchy")), "sph");
    Select("Sphere");
    EXPECT_EQ(NumberIn("posX"), 2);
    EXPECT_EQ(NumberIn("degreesPerSecond"), 90);
    EXPECT_THAT(Read("scenes/main.xml"),
                testing::AllOf(HasSubstr("&lt;b&gt;풍차&lt;/b&gt; &amp; co"), HasSubstr("<SphereCollider")));
    const ProgramResult check = RunProgram(std::vector<std::string>{TENON_BUILD_DIR "/bin/tenon", "check", root});
    EXPECT_EQ(check.output, "");
}

TEST_F(EditorJob, EditsAreOfferedBackAfterTheEditorIsKilledAndItsHostsEndWithIt)
{
    WriteProject(R"(<GameObject name="Old"/>)");
    QProcess editor;
    editor.start(TENON_BUILD_DIR "/bin/tenon", {"edit", FromPath(root)});
    display.Xdotool("search --sync --onlyvisible --name Tenon$ windowfocus --sync");
    const auto isJournalled = [&]
    {
        display.Xdotool("key ctrl+shift+n sleep 0.3");
        return !Journal::FindAll(root).empty();
    };
    Await("an edit", isJournalled);
    const auto read = [](const QString& file)
    { return QString::fromStdString((std::stringstream() << std::ifstream(ToPath(file)).rdbuf()).str()); };
    const QString process = QString("/proc/%1/").arg(editor.processId());
    EXPECT_THAT(read(process + "maps").toStdString(),
                testing::AllOf(HasSubstr("Qt6Widgets"), Not(HasSubstr("vulkan")), Not(HasSubstr("scripts-"))));
    const QStringList hosts =
        read(process + QString("task/%1/children").arg(editor.processId())).split(' ', Qt::SkipEmptyParts);
    ASSERT_FALSE(hosts.empty());
    EXPECT_THAT([&] { EditorWindow second(root); },
                testing::ThrowsMessage<std::exception>(HasSubstr("open in another editor")));

    editor.kill();
    editor.waitForFinished();
    Await("the host to end", [&] { return read("/proc/" + hosts[0] + "/cmdline").isEmpty(); });

    ExpectQuestion("Recover");
    Launch();
    EXPECT_NE(IdOf("GameObject"), ObjectId::None);
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_THAT(Read("scenes/main.xml"), Not(HasSubstr("Transform")));
    ExpectQuestion("Save");
    EXPECT_TRUE(window->close());
    EXPECT_THAT(Read("scenes/main.xml"), testing::AllOf(HasSubstr("Old"), HasSubstr("Transform")));
    EXPECT_THAT(Journal::FindAll(root), testing::IsEmpty());
}

} // namespace tenon::test

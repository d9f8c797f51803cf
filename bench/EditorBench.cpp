// tenon_editor_bench: a program of its own, because the editor must not share one with Vulkan.

#include "Files.h"
#include "Median.h"
#include "System.h"
#include "hierarchy/HierarchyView.h"
#include "views/SceneView.h"
#include "window/EditorWindow.h"

#include <tenon/core/Error.h>

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

namespace
{

namespace fs = std::filesystem;
using namespace tenon;
using namespace tenon::editor;
using bench::Median;

double TimeInMilliseconds(FunctionRef<void()> work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Cubes on a grid, all of them roots, with every field written.
fs::path WriteProject(const fs::path& folder, std::size_t objectCount)
{
    CreateProject(folder);
    remove_all(folder / "scripts");
    Element scene = Element::Parse(ReadFile(folder / "scenes/main.xml"));
    Element cube = scene.children.back();
    cube.children.pop_back();
    std::string text = "<Scene version=\"1\">\n";
    for (std::size_t i = 0; i < objectCount; ++i)
    {
        cube.Set("id", ToString(RandomId()));
        cube.Set("name", fmt::format("Cube {}", i));
        cube.children[0].Set("posX", std::to_string(i % 300 * 10));
        cube.children[0].Set("posZ", std::to_string(i / 300 * 10));
        text += cube.ToXml() + '\n';
    }
    WriteFileAtomically(folder / "scenes/main.xml", text + "</Scene>\n");
    return folder;
}

/// The real window, driven by its mouse and keys.
class DrivenEditor
{
public:
    explicit DrivenEditor(const fs::path& project) : _window(project)
    {
        _window.show();
        static_cast<void>(QTest::qWaitFor([this] { return GetSession().GetHosts().HasScripts(); }, 60'000));
        AwaitHost();
    }

    ~DrivenEditor() { GetSession().GetWorkspace().GiveUpEdits(); }

    /// Until it has done and drawn all that it was told.
    void AwaitHost()
    {
        QEventLoop loop;
        GetSession().GetHosts().received.Connect(&loop,
                                                 [&](const protocol::FromHost& message)
                                                 {
                                                     if (std::holds_alternative<protocol::Pong>(message))
                                                         loop.quit();
                                                 });
        GetSession().GetHosts().Send(protocol::Ping{});
        loop.exec();
    }

    /// Selects an object anywhere in the scene, types into a field of it, and undoes that.
    std::array<double, 3> TimeEdit(std::uint32_t round)
    {
        const Outline& outline = GetSession().GetScene().GetOutline();
        const ObjectId object = outline.IdOf(static_cast<std::uint32_t>(MixBits(round) % outline.GetCount()));
        const double selecting = Time([&] { GetSession().Select({object}); });
        auto* box = _window.findChild<QLineEdit*>("posY");
        box->selectAll();
        QTest::keyClicks(box, "7");
        const double changing = Time([&] { QTest::keyClick(box, Qt::Key_Return); });
        if (GetSession().GetUndoLabel().empty())
            throw Error("the field was not changed");
        return {selecting, changing, Time([&] { _window.findChild<QAction*>("Undo")->trigger(); })};
    }

    std::uint64_t CountIdleFrames()
    {
        const auto* view = dynamic_cast<SceneView*>(_window.findChild<QWidget*>("SceneView"));
        QTest::qWait(3000);
        const std::uint64_t before = view->GetFrameCount();
        QTest::qWait(3000);
        return view->GetFrameCount() - before;
    }

private:
    Session& GetSession() { return _window.GetSession(); }

    /// Until the panels have been painted. The host is stopped meanwhile, so that its drawing takes no core away.
    double Time(FunctionRef<void()> act)
    {
        kill(GetSession().GetHosts().GetProcess()->GetProcessId(), SIGSTOP);
        const double time = TimeInMilliseconds(
            [&]
            {
                act();
                for (int pass = 0; pass < 4; ++pass)
                    QApplication::processEvents();
            });
        kill(GetSession().GetHosts().GetProcess()->GetProcessId(), SIGCONT);
        AwaitHost();
        return time;
    }

    EditorWindow _window;
};

void CompareEdits(const fs::path& small, const fs::path& large)
{
    std::array<DrivenEditor, 2> editors{DrivenEditor(small), DrivenEditor(large)};
    std::array<std::array<std::vector<double>, 3>, 2> samples;
    for (std::uint32_t round = 0; round < 15; ++round)
        for (std::size_t size = 0; size < editors.size(); ++size)
            for (std::size_t action = 0; const double time : editors[size].TimeEdit(round))
                samples[size][action++].push_back(time);
    fmt::print(
        "Median milliseconds until the panels are painted. The goal is a ratio of 2.\n\n{:<16}{:>10}{:>10}{:>8}\n",
        "objects", 1000, 100'000, "ratio");
    for (std::size_t action = 0; const char* name : {"select", "change a field", "undo"})
    {
        const double few = Median(samples[0][action]);
        const double many = Median(samples[1][action++]);
        fmt::print("{:<16}{:>10.2f}{:>10.2f}{:>8.2f}\n", name, few, many, many / few);
    }
    fmt::print("\nFrames drawn in three idle seconds: {}\n", editors[1].CountIdleFrames());
}

void CompareOpening(const fs::path& project)
{
    const std::vector<std::string> run{
        FindEngineFolder() / "../../bin/tenon", "run", project, "--headless", "--frames", "0"};
    std::vector<double> opening;
    std::vector<double> loading;
    for (int round = 0; round < 5; ++round)
    {
        std::optional<DrivenEditor> editor;
        opening.push_back(TimeInMilliseconds([&] { editor.emplace(project); }));
        editor.reset();
        loading.push_back(TimeInMilliseconds([&] { RunProgram(run); }));
    }
    fmt::print("Opening 100,000 objects, up to their first picture: {:.0f} ms, {:.2f} times the {:.0f} of `tenon run` "
               "(goal 3)\n",
               Median(opening), Median(opening) / Median(loading), Median(loading));
}

} // namespace

int main(int count, char** words)
{
    const QTemporaryDir scratch;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QApplication application(count, words);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path());
    PrepareApplication();
    try
    {
        const fs::path large = WriteProject(ToPath(scratch.filePath("large")), 100'000);
        CompareEdits(WriteProject(ToPath(scratch.filePath("small")), 1000), large);
        CompareOpening(large);
        return 0;
    }
    catch (const std::exception& error)
    {
        fmt::print(stderr, "error: {}\n", error.what());
        return 1;
    }
}

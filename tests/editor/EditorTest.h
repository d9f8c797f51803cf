#pragma once

#include "GpuTest.h"
#include "TempFolder.h"
#include "VirtualDisplay.h"
#include "common/Dragged.h"
#include "window/EditorWindow.h"

#include <QApplication>
#include <QTest>

namespace tenon::test
{

using namespace editor;
using testing::HasSubstr;
using testing::Not;

/// Drives the real window and its hosts, on a display of its own. The project is the folder "내 game".
class EditorTest : public GpuTest
{
public:
    EditorTest();
    ~EditorTest() override;

    /// A new project with no script, and only these objects.
    void WriteProject(const std::string& objects) const;
    void WriteScript(const std::string& name, const std::string& code) const;
    std::string Read(const std::string& file) const { return folder.Read("내 game/" + file); }
    /// Returns once the scripts are built and the scene is drawn, unless a script prevents that.
    void Launch();
    Session& GetSession() { return window->GetSession(); }

    /// Runs the event loop until it holds; throws after a long time.
    static void Await(const std::string& what, const std::function<bool()>& holds);
    /// Until the host has done all that it was told, and drawn it.
    void Settle();
    void AwaitLog(const std::string& text);
    /// Of the notices in view.
    std::string ReadNotices() const;

    /// The widget in view with that object name, below `parent` or anywhere.
    template <class Widget = QWidget>
    static Widget* Find(const QString& name, const QWidget* parent = nullptr)
    {
        return dynamic_cast<Widget*>(FindWidget(name, parent));
    }

    static void Click(const QString& name, const QWidget* parent = nullptr);
    /// In place of the box's text, and then Return.
    static void Type(QWidget* box, const QString& text);
    static void Drag(QWidget* widget, const QPointF& from, const QPointF& to, Qt::KeyboardModifiers modifiers = {});
    static void Drop(QWidget* widget, const QPoint& point, const Dragged& dragged);
    static void OpenMenu(QWidget* widget, const QPoint& point);
    /// Clicks through the menu that is open, and its submenus.
    static void Choose(const QStringList& path);
    /// Searches in the picker that is open, and takes the first.
    static void Pick(const QString& search);
    void Press(const QString& keys);
    /// Does this to the next modal dialog, when it comes.
    void Expect(const std::function<void(QWidget&)>& answer);
    void ExpectQuestion(const QString& button);

    ObjectId IdOf(const std::string& name);
    /// In the Hierarchy's viewport.
    QPoint RowOf(const std::string& name);
    QWidget* GetRows() const;
    void Select(const std::string& name, Qt::KeyboardModifiers modifiers = {});
    /// What the Inspector shows.
    static float NumberIn(const QString& leaf);

    TempFolder folder;
    std::filesystem::path root = folder / "내 game";
    VirtualDisplay display;

private:
    static QWidget* FindWidget(const QString& name, const QWidget* parent);

    ScopedVariable _cache{"XDG_CACHE_HOME", TENON_BUILD_DIR "/test-cache"};
    ScopedVariable _settings{"XDG_CONFIG_HOME", folder / "settings"};
    ScopedVariable _silence{"ALSOFT_DRIVERS", "null"};
    int _wordCount = 1;
    std::string _name = "editor_tests";
    std::array<char*, 2> _words{_name.data(), nullptr};
    QApplication _application{_wordCount, _words.data()};

public:
    std::optional<EditorWindow> window;
};

} // namespace tenon::test

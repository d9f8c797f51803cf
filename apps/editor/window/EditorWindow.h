#pragma once

#include "session/Session.h"

#include <QDockWidget>
#include <QMainWindow>

namespace tenon::editor
{

class AnimatorPanel;
class GameView;
class HierarchyView;
class NoticeBar;
class ProjectPanel;
class SceneView;

/// One project's panels, menus and toolbar.
class EditorWindow : public QMainWindow
{
public:
    /// `path` is a project's folder or a scene. Throws an Error if it cannot be opened.
    explicit EditorWindow(const std::filesystem::path& path);
    ~EditorWindow() override;

    Session& GetSession() { return _session; }
    /// Once it has closed: the project that the user asked for in its place, if any.
    const std::filesystem::path& GetNextProject() const { return _nextProject; }

    /// For showing and hiding the panels.
    QMenu* createPopupMenu() override;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void AddPanels();
    QDockWidget* AddDock(const QString& name, QWidget* contents);
    QWidget* MakeHierarchyPanel();
    QWidget* MakeGamePanel();
    void ArrangeDocks();
    void UpdateTitleBars();
    void Raise(const QString& dock);

    void AddFileMenu();
    void AddEditMenu();
    void AddOtherMenus();
    void AddToolBar();
    QAction* AddCommand(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& run);
    void ShowObjectMenu(ObjectId object, const QPoint& place);
    bool HasFocus(const QWidget* panel) const;

    void ShowState();
    void ShowStatus();
    void NotePlayChanged();
    void OfferRecovery();
    /// Whether it is all right to give up the open scene, after asking if need be.
    bool MayLeaveScene();
    bool Save();
    void SaveAs();
    void Open(const std::filesystem::path& file);
    void SwitchTo(const std::filesystem::path& project);

    Session _session;
    std::filesystem::path _nextProject;
    std::map<QString, QDockWidget*> _docks;
    HierarchyView* _hierarchy = nullptr;
    SceneView* _sceneView = nullptr;
    GameView* _gameView = nullptr;
    ProjectPanel* _project = nullptr;
    AnimatorPanel* _animator = nullptr;
    NoticeBar* _notices = nullptr;
    QToolBar* _toolBar = nullptr;
    QToolButton* _latestLine = nullptr;
    QLabel* _activity = nullptr;
    std::map<QString, QAction*> _commands;
    /// Whether Play brought the Game view in front of the Scene view.
    bool _hasHiddenScene = false;
    bool _wasPlaying = false;
    Deferred _titleBars{[this] { UpdateTitleBars(); }};
};

/// Names the application, for its settings, and sets its theme.
void PrepareApplication();

} // namespace tenon::editor

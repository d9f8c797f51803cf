// EditorWindow's menus and toolbar.

#include "EditorWindow.h"

#include "Dialogs.h"
#include "animator/AnimatorPanel.h"
#include "common/Icons.h"
#include "hierarchy/HierarchyView.h"
#include "panels/ProjectPanel.h"
#include "session/Preferences.h"
#include "views/GameView.h"
#include "views/SceneView.h"

#include <QActionGroup>
#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QToolBar>

namespace tenon::editor
{

QAction* EditorWindow::AddCommand(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                                  const std::function<void()>& run)
{
    auto* action = new QAction(text, this);
    action->setObjectName(text);
    action->setShortcuts(keys);
    action->setToolTip(keys.empty() ? text : text + "  (" + keys[0].toString(QKeySequence::NativeText) + ')');
    connect(action, &QAction::triggered, this, [] { FinishTyping(); });
    connect(action, &QAction::triggered, this, run);
    addAction(action);
    if (menu != nullptr)
        menu->addAction(action);
    return _commands[text] = action;
}

bool EditorWindow::HasFocus(const QWidget* panel) const
{
    return panel->isAncestorOf(QApplication::focusWidget());
}

void EditorWindow::AddFileMenu()
{
    QMenu* menu = menuBar()->addMenu("&File");
    const auto openScene = [this]
    {
        const QString file = QFileDialog::getOpenFileName(this, "Open Scene", FromPath(_session.GetRoot() / "scenes"),
                                                          "Scenes (*.xml *.prefab)");
        const std::filesystem::path inside =
            file.isEmpty() ? "" : weakly_canonical(ToPath(file)).lexically_relative(_session.GetRoot());
        if (!inside.empty())
            *inside.begin() == ".." ? SwitchTo(ToPath(file)) : Open(inside);
    };
    AddCommand(menu, "New Scene…", {QKeySequence::New}, [this] { _project->Create(FileKind::Scene); });
    AddCommand(menu, "Open Scene…", {QKeySequence::Open}, openScene);
    AddCommand(menu, "Save", {QKeySequence::Save}, [this] { Save(); });
    AddCommand(menu, "Save As…", {{"Ctrl+Shift+S"}}, [this] { SaveAs(); });
    menu->addSeparator();
    AddCommand(menu, "New Project…", {}, [this] { SwitchTo(AskForNewProject(this)); });
    AddCommand(menu, "Open Project…", {}, [this] { SwitchTo(AskToOpenProject(this)); });
    QMenu* recent = menu->addMenu("Recent Projects");
    connect(recent, &QMenu::aboutToShow, this,
            [this, recent]
            {
                recent->clear();
                for (const QString& folder : ListRecentProjects())
                    AddAction(
                        *recent, folder, [this, folder] { SwitchTo(ToPath(folder)); },
                        ToPath(folder) != _session.GetRoot());
            });
    menu->addSeparator();
    const auto exportProject = [this]
    {
        const int answer = _session.GetWorkspace().IsModified()
                               ? Ask(this, "The export takes the scene from its file. Save it first?", "",
                                     {"Save", "Export Without", "Cancel"})
                               : 1;
        if (answer == 1 || (answer == 0 && Save()))
            ExportProject(_session, this);
    };
    AddCommand(menu, "Export…", {{"Ctrl+B"}}, exportProject)->setEnabled(_session.HasProjectFile());
    menu->addSeparator();
    AddCommand(menu, "Quit", {{"Ctrl+Q"}}, [this] { close(); });
}

void EditorWindow::AddEditMenu()
{
    QMenu* menu = menuBar()->addMenu("&Edit");
    AddCommand(menu, "Undo", {{"Ctrl+Z"}}, [this] { _session.Undo(); });
    AddCommand(menu, "Redo", {{"Ctrl+Y"}, {"Ctrl+Shift+Z"}}, [this] { _session.Redo(); });
    menu->addSeparator();
    // The clipboard holds only objects.
    const auto onObjects = [this](std::initializer_list<void (*)(Session&)> commands)
    {
        return [this, commands = std::vector(commands)]
        {
            for (const auto command : commands)
                if (!HasFocus(_project) && !HasFocus(_animator))
                    command(_session);
        };
    };
    AddCommand(menu, "Cut", {{"Ctrl+X"}}, onObjects({&CopySelection, &DeleteSelection}));
    AddCommand(menu, "Copy", {{"Ctrl+C"}}, onObjects({&CopySelection}));
    AddCommand(menu, "Paste", {{"Ctrl+V"}}, onObjects({&Paste}));
    AddCommand(menu, "Duplicate", {{"Ctrl+D"}},
               [this] { HasFocus(_project) ? _project->DuplicateSelected() : DuplicateSelection(_session); });
    AddCommand(menu, "Rename", {{"F2"}},
               [this] { HasFocus(_project) ? _project->BeginRename() : _hierarchy->BeginRename(); });
    AddCommand(menu, "Delete", {{"Del"}},
               [this]
               {
                   HasFocus(_project)    ? _project->DeleteSelected()
                   : HasFocus(_animator) ? _animator->GetGraph().DeleteSelected()
                                         : DeleteSelection(_session);
               });
    menu->addSeparator();
    AddCommand(menu, "Select All", {{"Ctrl+A"}},
               [this] { HasFocus(_project) ? _project->SelectAll() : SelectAll(_session); });
    AddCommand(menu, "Frame Selection", {{"F"}},
               [this]
               {
                   HasFocus(_animator) ? _animator->GetGraph().FrameAll()
                                       : _session.GetHosts().Send(protocol::FrameObjects{_session.GetSelection()});
               });
    menu->addSeparator();
    const auto step = [this]
    {
        _session.SetPaused(true);
        _session.GetHosts().Send(protocol::Step{});
    };
    AddCommand(menu, "Play", {{"Ctrl+P"}}, [this] { _session.IsPlaying() ? _session.Stop() : _session.Play(); })
        ->setCheckable(true);
    AddCommand(menu, "Pause", {{"Ctrl+Shift+P"}}, [this] { _session.SetPaused(!_session.GetGameState().isPaused); })
        ->setCheckable(true);
    AddCommand(menu, "Step", {{"Ctrl+Alt+P"}}, step);
    menu->addSeparator();
    const auto showSettings = [this]
    {
        _session.SelectFile(ProjectFileName);
        Raise("Inspector");
    };
    AddCommand(menu, "Project Settings", {}, showSettings)->setEnabled(_session.HasProjectFile());
    AddCommand(menu, "Preferences…", {},
               [this]
               {
                   EditPreferences(this);
                   _sceneView->Configure();
                   _gameView->Configure();
               });
}

void EditorWindow::AddOtherMenus()
{
    QMenu* assets = menuBar()->addMenu("&Assets");
    AddCommand(assets, "New Material…", {}, [this] { _project->Create(FileKind::Material); });
    AddCommand(assets, "New Script…", {}, [this] { _project->Create(FileKind::Script); })
        ->setEnabled(_session.HasProjectFile());

    QMenu* objects = menuBar()->addMenu("&GameObject");
    FillCreateMenu(*objects, _session, ObjectId::None);
    objects->actions().at(0)->setShortcut({"Ctrl+Shift+N"});
    objects->addSeparator();
    AddCommand(objects, "Create Parent", {{"Ctrl+Shift+G"}}, [this] { GroupSelection(_session); });
    AddCommand(objects, "Align with View", {{"Ctrl+Shift+F"}}, [this] { AlignSelectionWithView(_session); });
    AddCommand(objects, "Toggle Active", {{"Alt+Shift+A"}}, [this] { ToggleSelectionActive(_session); });

    QMenu* panels = menuBar()->addMenu("&Window");
    for (int number = 0;
         const QString name : {"Scene", "Game", "Inspector", "Hierarchy", "Project", "Animator", "Profiler", "Console"})
        AddCommand(panels, name, {{QString("Ctrl+%1").arg(++number)}}, [this, name] { Raise(name); });
    panels->addSeparator();
    panels->addMenu(createPopupMenu());
    AddCommand(panels, "Reset Layout", {}, [this] { ArrangeDocks(); });
    AddCommand(panels, "Restart the View", {}, [this] { _session.GetHosts().Restart(); });
}

void EditorWindow::AddToolBar()
{
    _toolBar = addToolBar("Tools");
    _toolBar->setObjectName("Tools");
    _toolBar->setMovable(false);
    _toolBar->setIconSize({18, 18});
    const auto addToggle = [this](const char* text, const char* icon, const QList<QKeySequence>& keys,
                                  const std::function<void(bool)>& set)
    {
        QAction* action = AddCommand(nullptr, text, keys, [this, text, set] { set(_commands.at(text)->isChecked()); });
        action->setIcon(IconOf(icon));
        action->setCheckable(true);
        _toolBar->addAction(action);
        return action;
    };
    auto* tools = new QActionGroup(this);
    for (const auto& [text, icon, key, tool] : {std::tuple{"Move", "move", "W", Tool::Move},
                                                {"Rotate", "rotate", "E", Tool::Rotate},
                                                {"Scale", "scale", "R", Tool::Scale}})
        tools->addAction(addToggle(text, icon, {{key}}, [this, tool](bool) { _sceneView->SetTool(tool); }));
    _commands.at("Move")->setChecked(true);
    _toolBar->addSeparator();
    const auto setLocal = [this](bool isLocal)
    {
        _sceneView->SetLocal(isLocal);
        _commands.at("Local Axes")->setIcon(IconOf(isLocal ? "object" : "world"));
        _commands.at("Local Axes")->setIconText(isLocal ? "Local" : "World");
    };
    qobject_cast<QToolButton*>(_toolBar->widgetForAction(addToggle("Local Axes", "world", {{"X"}}, setLocal)))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setLocal(false);
    addToggle("Snap", "snap", {}, [this](bool snaps) { _sceneView->SetSnapping(snaps); })
        ->setToolTip("Snap  (or hold Ctrl)");
    addToggle("Grid", "grid", {}, [this](bool isShown) { _sceneView->ShowGrid(isShown); })->setChecked(true);

    const auto addSpace = [this](int least)
    {
        auto* space = new QWidget();
        space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        MakeRow(space)->addSpacing(least);
        _toolBar->addWidget(space);
    };
    addSpace(0);
    for (const auto& [name, icon] : {std::pair{"Play", "play"}, {"Pause", "pause"}, {"Step", "step"}})
    {
        _commands.at(name)->setIcon(IconOf(icon));
        _commands.at(name)->setIconVisibleInMenu(false);
        _toolBar->addAction(_commands.at(name));
    }
    addSpace(260);
}

void EditorWindow::ShowObjectMenu(ObjectId object, const QPoint& place)
{
    QMenu* menu = MakePopupMenu(this);
    const bool isOnObject = object != ObjectId::None;
    for (const char* name : {"Cut", "Copy", "Paste", "Duplicate", "Rename", "Delete", "Toggle Active", "Create Parent"})
        if (isOnObject || name == std::string_view("Paste"))
            menu->addAction(_commands.at(name));
    menu->addSeparator();
    FillPrefabMenu(*menu, _session, object, [this](const std::filesystem::path& file) { Open(file); });
    menu->addSeparator();
    FillCreateMenu(isOnObject ? *menu->addMenu("Create Child") : *menu, _session, object);
    menu->popup(place);
}

} // namespace tenon::editor

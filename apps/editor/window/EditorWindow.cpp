#include "EditorWindow.h"

#include "NoticeBar.h"
#include "common/Icons.h"
#include "common/Theme.h"
#include "files/AssetFiles.h"
#include "panels/ConsolePanel.h"
#include "session/Preferences.h"
#include "views/GameView.h"
#include "views/SceneView.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolTip>

namespace tenon::editor
{

namespace fs = std::filesystem;

void PrepareApplication()
{
    QApplication::setOrganizationName("tenon");
    QApplication::setApplicationName("editor");
    theme::Apply();
}

EditorWindow::EditorWindow(const fs::path& path) : _session(path)
{
    AddPanels();
    AddFileMenu();
    AddEditMenu();
    AddOtherMenus();
    AddToolBar();
    addToolBarBreak();
    addToolBar(_notices = new NoticeBar());
    _latestLine = MakeToolButton("", "Show the Console", [this] { Raise("Console"); });
    _latestLine->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    _latestLine->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    statusBar()->addWidget(_latestLine);
    statusBar()->addPermanentWidget(_activity = MakeLabel(""));
    statusBar()->setSizeGripEnabled(false);

    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(QSize(1600, 960).boundedTo(screen()->availableSize() * 0.95));
    ArrangeDocks();
    restoreState(settings.value("docks").toByteArray());
    _notices->hide();
    _sceneView->setFocus();

    _session.changed.Connect(this, [this] { ShowState(); });
    _session.selectionChanged.Connect(this, [this] { ShowState(); });
    _session.noticed.Connect(this, [this](const Notice& notice) { _notices->Show(notice); });
    _session.refused.Connect(this, [](const std::string& reason)
                             { QToolTip::showText(QCursor::pos(), AsToolTip(ToQt(reason)), nullptr, {}, 5000); });
    _session.GetLog().changed.Connect(this, [this] { ShowStatus(); });
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, [this] { ShowStatus(); });
    clock->start(500);
    if (_session.HasProjectFile())
        NoteRecentProject(FromPath(_session.GetRoot()));
    _session.Start();
    ShowState();
    QTimer::singleShot(0, this, [this] { OfferRecovery(); });
}

// The panels go first, because they use the session.
EditorWindow::~EditorWindow()
{
    for (const auto& [name, dock] : std::exchange(_docks, {}))
    {
        dock->disconnect(this);
        delete dock;
    }
}

void EditorWindow::ShowState()
{
    const Workspace& workspace = _session.GetWorkspace();
    // Qt would take [*] in a name for its own mark.
    setWindowTitle(FromPath(workspace.GetFile()).replace("[*]", "[*][*]") + "[*] — " +
                   ToQt(_session.GetProject().name).replace("[*]", "[*][*]") + " — Tenon");
    setWindowModified(workspace.IsModified());
    for (const auto& [name, label] : {std::pair{"Undo", _session.GetUndoLabel()}, {"Redo", _session.GetRedoLabel()}})
    {
        _commands.at(name)->setText(AsMenuText(ToQt(label.empty() ? name : name + (' ' + label))));
        _commands.at(name)->setEnabled(!label.empty());
    }
    for (const char* name : {"Cut", "Copy", "Toggle Active", "Create Parent", "Align with View"})
        _commands.at(name)->setEnabled(!_session.GetSelection().empty());
    const bool isPlaying = _session.IsPlaying();
    _commands.at("Play")->setChecked(isPlaying);
    _commands.at("Pause")->setChecked(_session.GetGameState().isPaused);
    _commands.at("Pause")->setEnabled(isPlaying);
    _commands.at("Step")->setEnabled(isPlaying);
    if (std::exchange(_wasPlaying, isPlaying) != isPlaying)
        NotePlayChanged();
    ShowStatus();
}

void EditorWindow::NotePlayChanged()
{
    // So that nobody takes changes to a game for edits.
    _toolBar->setStyleSheet(_wasPlaying ? "QToolBar { background: #1d3a5e; }" : "");
    _commands.at("Play")->setIcon(IconOf(_wasPlaying ? "stop" : "play"));
    if (_wasPlaying)
    {
        const bool wasSceneInView = !_sceneView->visibleRegion().isEmpty();
        Raise("Game");
        _hasHiddenScene = wasSceneInView && tabifiedDockWidgets(_docks.at("Game")).contains(_docks.at("Scene"));
        _gameView->setFocus();
    }
    else if (std::exchange(_hasHiddenScene, false))
        Raise("Scene");
}

void EditorWindow::ShowStatus()
{
    const protocol::LogLine* line = _session.GetLog().GetLatest();
    _latestLine->setIcon(line != nullptr ? IconOf(line->level) : QIcon());
    _latestLine->setText(line != nullptr
                             ? AsMenuText(fontMetrics().elidedText(HeadlineOf(*line), Qt::ElideRight, width() * 2 / 3))
                             : "");
    const protocol::HostProcess* host = _session.GetHosts().GetProcess();
    const auto silence =
        host != nullptr ? std::chrono::duration_cast<std::chrono::seconds>(host->GetSilence()).count() : 0;
    _activity->setText(_session.IsCompiling() ? "Compiling the scripts…  "
                       : silence >= 2         ? QString("The view has been busy for %1 s  ").arg(silence)
                       : _session.IsPlaying() ? "Playing: changes are lost at Stop  "
                                              : "");
}

void EditorWindow::OfferRecovery()
{
    for (const Journal::Recovery& recovery : Journal::FindAll(_session.GetRoot()))
    {
        const int answer = Ask(this, FromPath(recovery.scene) + " had unsaved edits when the editor last ended.",
                               recovery.isOlderThanFile
                                   ? "Its file has changed since. Recovering opens the scene as it was then, and "
                                     "saving that would replace the newer file."
                                   : "Recovering opens the scene as it was then. Its file changes only when you save.",
                               {"Recover", "Discard", "Later"});
        if (answer == 0 && _session.Open(recovery))
            return;
        if (std::error_code ignored; answer == 1)
            remove(recovery.journal, ignored);
    }
}

bool EditorWindow::Save()
{
    return _session.SaveAs(_session.GetWorkspace().GetFile());
}

void EditorWindow::SaveAs()
{
    const fs::path& old = _session.GetWorkspace().GetFile();
    QFileDialog dialog(this, "Save As", FromPath(_session.GetRoot() / old));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(FromPath(old.extension()));
    if (dialog.exec() == QDialog::Accepted)
        _session.SaveAs(weakly_canonical(ToPath(dialog.selectedFiles().at(0))).lexically_relative(_session.GetRoot()));
}

bool EditorWindow::MayLeaveScene()
{
    FinishTyping();
    if (!_session.GetWorkspace().IsModified())
        return true;
    const int answer = Ask(this, "Save the changes to " + FromPath(_session.GetWorkspace().GetFile()) + "?", "",
                           {"Save", "Discard", "Cancel"});
    return answer == 1 || (answer == 0 && Save());
}

void EditorWindow::Open(const fs::path& file)
{
    const FileKind kind = KindOf(file);
    if (kind == FileKind::Script || kind == FileKind::Shader)
        _session.Try([&] { OpenInCodeEditor(_session.GetRoot() / file, 1); });
    else if (kind != FileKind::Scene && kind != FileKind::Prefab)
        _session.SelectFile(file);
    else if (const fs::path old = _session.GetWorkspace().GetFile();
             file != old && MayLeaveScene() && _session.Open(file))
    {
        _session.Select({});
        if (kind == FileKind::Prefab)
            _notices->Show({"file",
                            fmt::format("This is the prefab {}. Saving changes every instance of it.", file.string()),
                            LogLevel::Info,
                            {{AsMenuText("Back to " + FromPath(old.filename())), [this, old] { Open(old); }}}});
    }
}

void EditorWindow::SwitchTo(const fs::path& project)
{
    _nextProject = project;
    if (!project.empty() && !close())
        _nextProject.clear();
}

void EditorWindow::closeEvent(QCloseEvent* event)
{
    if (!MayLeaveScene())
        return event->ignore();
    _session.Stop();
    _session.GetWorkspace().GiveUpEdits();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("docks", saveState());
}

} // namespace tenon::editor

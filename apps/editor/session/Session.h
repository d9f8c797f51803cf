#pragma once

#include "ConsoleLog.h"
#include "Hosts.h"
#include "LiveScene.h"
#include "Previews.h"
#include "ScriptCompiler.h"
#include "watch/FolderWatcher.h"

#include <QLockFile>

#include <unordered_set>

namespace tenon::editor
{

/// An open project: all that the panels show and change. Paths count from its folder.
/// What can be refused returns false, after `refused` has given the reason.
class Session : public QObject
{
public:
    /// `path` is a project's folder or a scene. Throws an Error if it is neither, or another editor has it open.
    explicit Session(const std::filesystem::path& path);
    ~Session() override;

    /// Once the panels are listening.
    void Start();

    const Project& GetProject() const { return _project; }
    const std::filesystem::path& GetRoot() const { return _project.root; }
    /// A scene outside a project has no scripts or settings.
    bool HasProjectFile() const { return _hasProjectFile; }
    const TypeCatalog& GetTypes() const { return _types; }
    Workspace& GetWorkspace() { return *_workspace; }
    Hosts& GetHosts() { return _hosts; }
    Previews& GetPreviews() { return _previews; }
    ConsoleLog& GetLog() { return _log; }
    const std::vector<std::filesystem::path>& GetFiles();

    /// The game while it plays, and else the document.
    SceneSource& GetScene();
    /// Null in Edit mode.
    LiveScene* GetLive() { return _live && _live->HasBegun() ? &*_live : nullptr; }

    /// The last is the one that the gizmo stands on. In a game, some may be gone.
    const std::vector<ObjectId>& GetSelection() const { return _selection; }
    bool IsSelected(ObjectId object) const { return _isSelected.contains(object); }
    void Select(std::vector<ObjectId> objects);
    /// While there is one, the Inspector shows it in place of the objects.
    const std::filesystem::path& GetSelectedFile() const { return _selectedFile; }
    void SelectFile(const std::filesystem::path& file);

    bool Try(FunctionRef<void()> work);
    /// Each is one step of the history.
    bool Edit(const std::string& label, FunctionRef<void(SceneSource&)> edit, Gesture gesture = Gesture::None);
    bool EditFiles(const std::string& label, FunctionRef<void(Workspace&)> edit, Gesture gesture = Gesture::None);
    void Undo();
    void Redo();
    void Cancel(Gesture gesture);
    std::string GetUndoLabel() const { return UndoesInGame() ? _live->GetUndoLabel() : _workspace->GetUndoLabel(); }
    std::string GetRedoLabel() const { return UndoesInGame() ? _live->GetRedoLabel() : _workspace->GetRedoLabel(); }

    /// These give up any unsaved edits.
    bool Open(const std::filesystem::path& file);
    bool Open(const Journal::Recovery& recovery);
    bool SaveAs(const std::filesystem::path& file);

    /// It waits for the compiler.
    void Play();
    void Stop();
    bool IsPlaying() const { return _live || _wantsToPlay; }
    void SetPaused(bool isPaused);
    const protocol::GameState& GetGameState() const { return _gameState; }
    bool IsCompiling() const { return _compiler && _compiler->IsBusy(); }

    /// Objects have come, gone or moved. `changed` follows.
    Signal<> outlineChanged;
    /// Anything has: values, the history, the types, the mode.
    Signal<> changed;
    Signal<> selectionChanged;
    Signal<> filesChanged;
    Signal<const std::string&> refused;
    Signal<const Notice&> noticed;

private:
    /// A file is edited on disk, even in Play.
    bool UndoesInGame() const { return _live && _selectedFile.empty(); }
    void Adopt(std::unique_ptr<Workspace> workspace);
    void OpenFirstScene(const std::filesystem::path& named);
    void RememberPlace() const;
    void Publish();
    void UpdateSelection();
    void Receive(protocol::FromHost& message);
    void NotePlayChanged();
    void NoteBuild(const BackgroundBuild::Result& result);
    void NoteFiles(std::vector<std::filesystem::path> files, bool isOwnChange);
    void NoteSceneOnDisk();
    void ReloadProject();

    Project _project;
    bool _hasProjectFile = false;
    std::filesystem::path _game;
    std::optional<QLockFile> _lock;
    ConsoleLog _log;
    TypeCatalog _types;
    std::unique_ptr<Workspace> _workspace;
    std::optional<LiveScene> _live;
    protocol::GameState _gameState;
    Hosts _hosts;
    Previews _previews;
    std::optional<ScriptCompiler> _compiler;
    bool _hasBuildFailed = false;
    bool _wantsToPlay = false;
    std::optional<std::vector<std::filesystem::path>> _files;
    /// What the history has done to files, until the watcher tells of it.
    std::set<std::filesystem::path> _ownChanges;
    std::string _projectText;
    std::optional<Notice> _firstNotice;

    std::vector<ObjectId> _selection;
    std::unordered_set<ObjectId> _isSelected;
    /// Those that were selected when they were removed, and are again if they come back.
    std::vector<ObjectId> _lostSelection;
    std::filesystem::path _selectedFile;
    std::optional<FolderWatcher> _watcher;
};

} // namespace tenon::editor

#include "Session.h"

#include "Paths.h"
#include "Poses.h"
#include "Snippets.h"
#include "Spelling.h"
#include "files/AssetFiles.h"

#include <tenon/core/Error.h>

#include <QSettings>

namespace tenon::editor
{
namespace
{

namespace fs = std::filesystem;

bool NamesScene(const fs::path& path)
{
    return !is_directory(path) && path.filename() != ProjectFileName;
}

Project FindProject(const fs::path& path)
{
    if (!Exists(path))
        throw Error(fmt::format("cannot open '{}': there is no such file or folder", path.string()));
    if (const std::optional<fs::path> root = Project::FindRoot(path))
    {
        Diagnostics diagnostics;
        std::optional<Project> project = Project::Load(canonical(*root), diagnostics);
        if (!project)
            throw Error(std::string(Trim(diagnostics.ToText())));
        return std::move(*project);
    }
    if (!NamesScene(path))
        throw Error(fmt::format("'{}' is not a project: it has no {}; `tenon new DIR` makes one", path.string(),
                                ProjectFileName));
    Project project;
    project.root = canonical(absolute(path).parent_path());
    project.name = path.stem().string();
    return project;
}

/// A scene that was never opened is seen around the origin. If its camera is far from there, the origin may be empty
/// or underground, and the view begins behind that camera.
protocol::CameraPose ChooseFirstView(SceneSource& scene)
{
    constexpr float Far = 25;
    constexpr std::uint32_t MostSearched = 2000;
    protocol::CameraPose pose;
    const Outline& outline = scene.GetOutline();
    for (std::uint32_t index = 0; index < std::min(outline.GetCount(), MostSearched); ++index)
    {
        const std::optional<ObjectState> state = scene.Describe(outline.IdOf(index));
        if (!state || state->Find("Camera") == nullptr)
            continue;
        const Matrix3x4 world = WorldMatrixOf(scene, state->id);
        if (world.GetTranslation().Length() > Far)
        {
            const Vec3 look = world.TransformVector(Vec3::Forward).Normalized();
            pose.pivot = world.GetTranslation() + look * pose.distance / 2;
            pose.yaw = Quat::LookRotation(look).ToEuler().y;
        }
        break;
    }
    return pose;
}

/// Where the user was, in this project.
QSettings OpenPlaces(const fs::path& root)
{
    return {FromPath(root / ".tenon/editor.ini"), QSettings::IniFormat};
}

} // namespace

Session::Session(const fs::path& path)
    : _project(FindProject(path)), _hasProjectFile(exists(_project.root / ProjectFileName)),
      _game(_hasProjectFile ? _project.root : _project.root / path.filename()), _log(_project.root),
      _hosts(_game, [this] { return protocol::OpenScene{GetRoot() / _workspace->GetFile(), _workspace->GetText()}; }),
      _previews(_game)
{
    std::error_code readOnly;
    create_directory(GetRoot() / ".tenon", readOnly);
    _lock.emplace(FromPath(GetRoot() / ".tenon/editor.lock"));
    _lock->setStaleLockTime(0);
    if (!_lock->tryLock() && _lock->error() == QLockFile::LockFailedError)
        throw Error(fmt::format("'{}' is open in another editor", GetRoot().string()));

    _hosts.received.Connect(this, [this](protocol::FromHost& message) { Receive(message); });
    _hosts.playChanged.Connect(this, [this] { NotePlayChanged(); });
    _hosts.noticed.Connect(this, [this](const Notice& notice) { noticed(notice); });
    // These two work while the scene is read.
    _hosts.Restart();
    if (_hasProjectFile)
    {
        _compiler.emplace(_project).finished.Connect(this, [this](const BackgroundBuild::Result& result)
                                                     { NoteBuild(result); });
        _compiler->Request();
    }
    OpenFirstScene(NamesScene(path)
                       ? (canonical(absolute(path).parent_path()) / path.filename()).lexically_relative(GetRoot())
                       : fs::path());
}

Session::~Session()
{
    RememberPlace();
}

void Session::OpenFirstScene(const fs::path& named)
{
    const fs::path last = ToPath(OpenPlaces(GetRoot()).value("scene").toString());
    const fs::path file = !named.empty() ? named : is_regular_file(GetRoot() / last) ? last : _project.startScene;
    try
    {
        Adopt(std::make_unique<Workspace>(GetRoot(), file, _types));
    }
    catch (const Error& error)
    {
        if (!named.empty())
            throw;
        // The project can still be worked on.
        Log::Error(error.what());
        _firstNotice = {"file", fmt::format("Cannot open {}; the Console has the reason.", file.string())};
        const Journal::Recovery blank{{}, FindFreePath(GetRoot(), "scenes/untitled.xml"), EmptySnippet().ToXml()};
        Adopt(std::make_unique<Workspace>(GetRoot(), blank, _types));
        _workspace->GiveUpEdits();
    }
}

void Session::Start()
{
    if (_firstNotice)
        noticed(*_firstNotice);
    ReloadProject();
    const auto receive = [this, root = GetRoot()](const std::vector<fs::path>& paths)
    {
        std::vector<fs::path> files;
        for (const fs::path& path : paths)
            files.push_back(path.lexically_relative(root));
        QMetaObject::invokeMethod(this, [this, files] { NoteFiles(files, false); }, Qt::QueuedConnection);
    };
    Try([&] { _watcher.emplace(GetRoot(), receive); });

    // A first build takes a while, and the scene can be shown meanwhile.
    const auto showWithoutScripts = [this]
    {
        if (!_hosts.HasScripts())
            _hosts.UseScripts({}, !_compiler);
    };
    QTimer::singleShot(_compiler ? 1000 : 0, this, showWithoutScripts);
}

void Session::RememberPlace() const
{
    const protocol::CameraPose& pose = _hosts.GetCamera();
    QSettings places = OpenPlaces(GetRoot());
    places.setValue("scene", FromPath(_workspace->GetFile()));
    places.setValue("cameras/" + FromPath(_workspace->GetFile()), QString("%1 %2 %3 %4 %5 %6 %7")
                                                                      .arg(pose.pivot.x)
                                                                      .arg(pose.pivot.y)
                                                                      .arg(pose.pivot.z)
                                                                      .arg(pose.pitch)
                                                                      .arg(pose.yaw)
                                                                      .arg(pose.distance)
                                                                      .arg(int{pose.isOrthographic}));
}

void Session::Adopt(std::unique_ptr<Workspace> workspace)
{
    Stop();
    if (_workspace)
    {
        RememberPlace();
        _workspace->GiveUpEdits();
    }
    _workspace = std::move(workspace);
    const QStringList words =
        OpenPlaces(GetRoot()).value("cameras/" + FromPath(_workspace->GetFile())).toString().split(' ');
    const auto at = [&](int index) { return words[index].toFloat(); };
    _hosts.Reopen(true);
    _hosts.PlaceCamera(words.size() == 7 ? protocol::CameraPose{{at(0), at(1), at(2)}, at(3), at(4), at(5), at(6) != 0}
                                         : ChooseFirstView(_workspace->GetScene()));
    _lostSelection.clear();
    UpdateSelection();
    noticed({"file"});
    outlineChanged();
    changed();
}

bool Session::Open(const fs::path& file)
{
    return Try([&] { Adopt(std::make_unique<Workspace>(GetRoot(), file, _types)); });
}

bool Session::Open(const Journal::Recovery& recovery)
{
    return Try([&] { Adopt(std::make_unique<Workspace>(GetRoot(), recovery, _types)); });
}

bool Session::SaveAs(const fs::path& file)
{
    if (!Try([&] { _workspace->SaveAs(file); }))
        return false;
    noticed({"file"});
    changed();
    return true;
}

SceneSource& Session::GetScene()
{
    return GetLive() != nullptr ? static_cast<SceneSource&>(*_live) : _workspace->GetScene();
}

void Session::Select(std::vector<ObjectId> objects)
{
    if (objects == _selection && _selectedFile.empty())
        return;
    FinishTyping();
    _selection = std::move(objects);
    _isSelected = {_selection.begin(), _selection.end()};
    _selectedFile.clear();
    _hosts.Select(_selection);
    selectionChanged();
}

void Session::SelectFile(const fs::path& file)
{
    if (file != _selectedFile)
        FinishTyping();
    if (std::exchange(_selectedFile, file) != file)
        selectionChanged();
}

void Session::UpdateSelection()
{
    const auto isGone = [this](ObjectId id) { return _workspace->GetScene().GetOutline().IndexOf(id) == NoObject; };
    std::vector<ObjectId> left = _selection;
    if (std::erase_if(left, isGone) > 0)
    {
        _lostSelection = _selection;
        Select(std::move(left));
    }
    else if (!_lostSelection.empty() && std::ranges::none_of(_lostSelection, isGone))
        Select(std::exchange(_lostSelection, {}));
}

bool Session::Try(FunctionRef<void()> work)
{
    try
    {
        work();
        return true;
    }
    catch (const std::exception& error)
    {
        _log.Add({LogLevel::Error, error.what(), ObjectId::None, {}, 0, 1});
        refused(error.what());
        return false;
    }
}

bool Session::Edit(const std::string& label, FunctionRef<void(SceneSource&)> edit, Gesture gesture)
{
    if (!_live)
        return EditFiles(label, [&](Workspace& workspace) { edit(workspace.GetScene()); }, gesture);
    const bool isDone = Try([&] { _live->Do(label, [&] { edit(*_live); }, gesture); });
    changed();
    return isDone;
}

bool Session::EditFiles(const std::string& label, FunctionRef<void(Workspace&)> edit, Gesture gesture)
{
    const bool isDone = Try([&] { _workspace->Do(label, [&] { edit(*_workspace); }, gesture); });
    Publish();
    return isDone;
}

void Session::Undo()
{
    Try([this] { UndoesInGame() ? _live->Undo() : _workspace->Undo(); });
    Publish();
}

void Session::Redo()
{
    Try([this] { UndoesInGame() ? _live->Redo() : _workspace->Redo(); });
    Publish();
}

void Session::Cancel(Gesture gesture)
{
    if (_live)
        _live->Cancel(gesture);
    Try([&] { _workspace->Cancel(gesture); });
    Publish();
}

void Session::Publish()
{
    if (std::vector<fs::path> files = _workspace->TakeChangedFiles(); !files.empty())
        NoteFiles(std::move(files), true);
    const DocumentScene::Changes changes = _workspace->GetScene().TakeChanges();
    for (const protocol::ToHost& message : changes.messages)
        _hosts.SendToEdit(message);
    if (changes.isStructural)
    {
        _hosts.Reopen(false);
        noticed({"prefabs", _workspace->GetScene().GetView().GetProblem()});
        outlineChanged();
        if (!_live)
            UpdateSelection();
    }
    changed();
}

} // namespace tenon::editor

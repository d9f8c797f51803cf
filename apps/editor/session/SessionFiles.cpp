// How a Session follows the project's folder.

#include "Session.h"

#include "Files.h"
#include "Paths.h"
#include "ScriptSources.h"
#include "files/AssetFiles.h"

#include <tenon/core/Error.h>

namespace tenon::editor
{

namespace fs = std::filesystem;

const std::vector<fs::path>& Session::GetFiles()
{
    return _files ? *_files : _files.emplace(ListFiles(GetRoot()));
}

void Session::NoteFiles(std::vector<fs::path> files, bool isOwnChange)
{
    const auto mayHaveChanged = [&](FunctionRef<bool(const fs::path&)> isMeant)
    {
        return std::ranges::any_of(files, [&](const fs::path& file)
                                   { return !file.has_filename() || file == "." || isMeant(file); });
    };
    _files.reset();
    _previews.NoteChanged(files);
    if (mayHaveChanged([](const fs::path& file) { return file == ProjectFileName; }))
        ReloadProject();
    if (!Exists(GetRoot() / _selectedFile))
        SelectFile({});
    filesChanged();
    // The watcher tells of those too.
    if (isOwnChange)
        return _ownChanges.insert(files.begin(), files.end());

    if (_compiler && mayHaveChanged([](const fs::path& file) { return MayBeCode(file); }))
        _compiler->Request();
    if (mayHaveChanged([this](const fs::path& file)
                       { return KindOf(file) == FileKind::Prefab && file != _workspace->GetFile(); }))
        _workspace->GetScene().NoteChangedPrefabs();
    if (mayHaveChanged([this](const fs::path& file) { return file == _workspace->GetFile(); }) &&
        _workspace->NoticeChangeOnDisk())
        NoteSceneOnDisk();
    // A host would warn that it is missing.
    const auto wasMovedAway = [this](const fs::path& file)
    { return _ownChanges.erase(file.has_filename() ? file : file.parent_path()) > 0 && !Exists(GetRoot() / file); };
    std::erase_if(files, wasMovedAway);
    for (fs::path& file : files)
        file = (GetRoot() / file).lexically_normal();
    _hosts.ReloadFiles(files);
    Publish();
}

void Session::NoteSceneOnDisk()
{
    const fs::path file = _workspace->GetFile();
    if (!Exists(GetRoot() / file))
        return noticed({"file", fmt::format("{} is gone from the disk. Saving writes it again.", file.string()),
                        LogLevel::Warning});
    const bool hasEdits = _workspace->GetScene().GetDocument().IsModified();
    // Edits made since the notice are not given up before it has spoken of them.
    const auto reload = [this, file, hasEdits]
    {
        if (!hasEdits && _workspace->GetScene().GetDocument().IsModified())
            NoteSceneOnDisk();
        else
            Open(file);
    };
    noticed(
        {"file",
         fmt::format("{} has changed on disk. Saving would replace that version{}.", file.string(),
                     hasEdits ? ", and reloading would lose your unsaved edits" : ""),
         LogLevel::Warning,
         {{hasEdits ? "Discard Mine and Reload" : "Reload", reload}, {"Keep Mine", [this] { noticed({"file"}); }}}});
}

void Session::ReloadProject()
{
    if (!_hasProjectFile || !IsFile(GetRoot() / ProjectFileName))
        return;
    const auto reload = [this]
    {
        const std::string old = std::exchange(_projectText, ReadFile(GetRoot() / ProjectFileName));
        if (old == _projectText)
            return;
        Diagnostics diagnostics;
        std::optional<Project> project = Project::Load(GetRoot(), diagnostics);
        diagnostics.Flush();
        if (!project || old.empty())
            return;
        // A host reads the settings as it starts, and only the layers' names show in Edit mode.
        const bool hasOtherLayers = project->layerNames != _project.layerNames;
        _project = std::move(*project);
        if (hasOtherLayers)
            _hosts.Restart();
    };
    Try(reload);
}

} // namespace tenon::editor

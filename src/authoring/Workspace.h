#pragma once

#include "document/DocumentScene.h"
#include "files/FileChange.h"
#include "files/Journal.h"

namespace tenon::editor
{

/// Edits that have the same one, and follow each other, are one step of the history, as those of a drag are.
enum class Gesture : std::uint64_t
{
    None
};

Gesture NewGesture();

/// For editing. Throws an Error that lists the file's problems.
Document LoadDocument(const std::filesystem::path& file);

/// The open scene or prefab, with one history for its edits and for changes to the project's files.
/// Paths count from the project's folder.
class Workspace
{
public:
    /// These throw an Error if the scene cannot be loaded.
    Workspace(std::filesystem::path root, const std::filesystem::path& file, const TypeCatalog& types);
    /// It counts as modified, and has a journal of its own in place of the old one.
    Workspace(std::filesystem::path root, const Journal::Recovery& recovery, const TypeCatalog& types);

    const std::filesystem::path& GetRoot() const { return _root; }
    const std::filesystem::path& GetFile() const { return _file; }
    DocumentScene& GetScene() { return _scene; }
    /// For a host to load.
    std::string GetText() const;

    /// Makes what `edit` does one step. If it throws, that is all taken back.
    void Do(std::string label, FunctionRef<void()> edit, Gesture gesture = Gesture::None);
    /// Only inside Do.
    void WriteFile(const std::filesystem::path& file, std::string bytes);
    void MoveFile(const std::filesystem::path& from, const std::filesystem::path& to);

    /// These throw an Error if a file is in the way, and then nothing has changed.
    void Undo() { Travel(_undoable, _redoable); }
    void Redo() { Travel(_redoable, _undoable); }
    /// Takes back its step, as if it had never been made.
    void Cancel(Gesture gesture);
    /// Empty if there is no such step.
    std::string GetUndoLabel() const { return _undoable.empty() ? "" : _undoable.back().label; }
    std::string GetRedoLabel() const { return _redoable.empty() ? "" : _redoable.back().label; }

    bool IsModified() const { return _differsFromFile || _scene.GetDocument().IsModified(); }
    /// Throws an Error, and then the edits are still here.
    void Save() { SaveAs(_file); }
    void SaveAs(const std::filesystem::path& file);
    /// When the user has chosen to lose the edits. Otherwise the journal outlasts this.
    void GiveUpEdits() { _journal.Discard(); }

    /// Whether someone else has written or removed the file. It says so once for each change.
    bool NoticeChangeOnDisk();
    /// The files that the history has changed since the last call.
    std::vector<std::filesystem::path> TakeChangedFiles() { return std::exchange(_changedFiles, {}); }

private:
    struct Step
    {
        std::string label;
        Gesture gesture = Gesture::None;
        /// Whether the document's own history has a step for it.
        bool changesDocument = false;
        /// In the order in which they were last made.
        std::vector<FileChange> files{};
    };

    void Attach();
    void Swap(FileChange& change);
    void SwapBack(std::vector<FileChange>& changes);
    void Record(Step step);
    void Travel(std::vector<Step>& from, std::vector<Step>& to);
    std::optional<std::uint64_t> HashFile() const;

    std::filesystem::path _root;
    std::filesystem::path _file;
    DocumentScene _scene;
    Journal _journal;
    std::vector<Step> _undoable;
    std::vector<Step> _redoable;
    std::vector<FileChange> _pendingFiles;
    std::vector<std::filesystem::path> _changedFiles;
    /// Nothing while there is no file.
    std::optional<std::uint64_t> _fileHash;
    bool _differsFromFile = false;
    bool _hasBeenEdited = false;
};

} // namespace tenon::editor

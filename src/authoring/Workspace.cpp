#include "Workspace.h"

#include "Files.h"
#include "Spelling.h"
#include "files/AssetFiles.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>

namespace tenon::editor
{
namespace
{

namespace fs = std::filesystem;

Document ParseDocument(std::string text, const fs::path& file)
{
    Diagnostics diagnostics;
    std::optional<Document> document = Document::Parse(std::make_shared<const std::string>(std::move(text)),
                                                       file.string(), MissingIds::Random, diagnostics);
    if (!document)
        throw Error(std::string(Trim(diagnostics.ToText())));
    diagnostics.Flush();
    return std::move(*document);
}

/// Then whoever loads its source gets the same objects.
bool HasEveryIdInSource(const Document& document)
{
    const std::string_view source = *document.GetSourceText();
    std::size_t place = 0;
    const auto isFound = [&](pugi::xml_node element)
    { return (place = source.find(element.attribute("id").value(), place)) != std::string_view::npos; };
    return std::ranges::all_of(
        document.GetObjects(), [&](const DocumentObject& object)
        { return isFound(object.element) && std::all_of(object.element.begin(), object.element.end(), isFound); });
}

void RefuseOutside(const fs::path& path)
{
    if (path.empty() || path.is_absolute() || *path.lexically_normal().begin() == "..")
        throw Error(fmt::format("{} is not in the project's folder", path.string()));
}

} // namespace

Gesture NewGesture()
{
    static std::uint64_t last = 0;
    return Gesture{++last};
}

Document LoadDocument(const fs::path& file)
{
    return ParseDocument(ReadFile(file), file);
}

Workspace::Workspace(fs::path root, const fs::path& file, const TypeCatalog& types)
    : _root(std::move(root)), _file(file), _scene(LoadDocument(_root / file), _root, types), _journal(_root),
      _fileHash(std::hash<std::string>()(*_scene.GetDocument().GetSourceText()))
{
    Attach();
}

Workspace::Workspace(fs::path root, const Journal::Recovery& recovery, const TypeCatalog& types)
    : _root(std::move(root)), _file(recovery.scene), _scene(ParseDocument(recovery.text, _root / _file), _root, types),
      _journal(_root), _fileHash(HashFile()), _differsFromFile(true)
{
    RefuseOutside(_file);
    Attach();
    _journal.Begin(_file, _scene.GetDocument());
    std::error_code ignored;
    remove(recovery.journal, ignored);
}

std::string Workspace::GetText() const
{
    const Document& document = _scene.GetDocument();
    return !_hasBeenEdited && HasEveryIdInSource(document) ? *document.GetSourceText() : document.ToText();
}

void Workspace::Attach()
{
    _scene.Observe(
        [this](const Change& change)
        {
            _journal.Begin(_file, _scene.GetDocument());
            _journal.Note(change);
            _hasBeenEdited = true;
        });
}

void Workspace::Do(std::string label, FunctionRef<void()> edit, Gesture gesture)
{
    DocumentEditor& editor = _scene.GetEditor();
    const std::size_t stepCount = editor.GetStepCount();
    try
    {
        DocumentEditor::Transaction transaction(editor, label);
        edit();
        transaction.Commit();
    }
    catch (...)
    {
        std::vector<FileChange> files = std::exchange(_pendingFiles, {});
        SwapBack(files);
        throw;
    }
    Record({std::move(label), gesture, editor.GetStepCount() > stepCount, std::exchange(_pendingFiles, {})});
}

void Workspace::Record(Step step)
{
    if (!step.changesDocument && step.files.empty())
        return;
    _journal.Flush(_file);
    _redoable.clear();
    _scene.GetEditor().ForgetRedo();
    if (step.gesture == Gesture::None || _undoable.empty() || _undoable.back().gesture != step.gesture)
    {
        _undoable.push_back(std::move(step));
        return;
    }
    Step& last = _undoable.back();
    if (last.changesDocument && step.changesDocument)
        _scene.GetEditor().JoinLastSteps();
    last.changesDocument = last.changesDocument || step.changesDocument;
    // A gesture writes one file over and over, and the first change holds its oldest bytes.
    if (last.files.empty())
        last.files = std::move(step.files);
    else if (!step.files.empty())
        std::get<ContentChange>(last.files.back()).written = std::get<ContentChange>(step.files.back()).written;
}

void Workspace::WriteFile(const fs::path& file, std::string bytes)
{
    RefuseOutside(file);
    FileChange change = ContentChange{file, std::move(bytes)};
    Swap(change);
    _pendingFiles.push_back(std::move(change));
}

void Workspace::MoveFile(const fs::path& from, const fs::path& to)
{
    RefuseOutside(from);
    RefuseOutside(to);
    FileChange change = PlaceChange{from, to};
    Swap(change);
    _pendingFiles.push_back(std::move(change));
}

void Workspace::Swap(FileChange& change)
{
    if (auto* content = std::get_if<ContentChange>(&change))
    {
        if (!content->Swap(_root))
        {
            if (content->file != _file)
                Log::Warn("{} has been written since, so it stays as it is", content->file.string());
            return;
        }
        _changedFiles.push_back(content->file);
        if (content->file == _file)
            _fileHash = HashFile();
        if (KindOf(content->file) == FileKind::Prefab)
            _scene.NoteChangedPrefabs();
        return;
    }
    auto& place = std::get<PlaceChange>(change);
    place.Swap(_root);
    _changedFiles.insert(_changedFiles.end(), {place.from, place.to});
    if (std::ranges::mismatch(place.to, _file).in1 == place.to.end())
        _file = place.to == _file ? place.from : place.from / _file.lexically_relative(place.to);
    _scene.NoteChangedPrefabs();
}

void Workspace::SwapBack(std::vector<FileChange>& changes)
{
    for (auto change = changes.rbegin(); change != changes.rend(); ++change)
    {
        try
        {
            Swap(*change);
        }
        catch (const Error&)
        {
            std::for_each(change.base(), changes.end(), [this](FileChange& made) { Swap(made); });
            throw;
        }
    }
    std::ranges::reverse(changes);
}

void Workspace::Travel(std::vector<Step>& from, std::vector<Step>& to)
{
    if (from.empty())
        return;
    SwapBack(from.back().files);
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    step.gesture = Gesture::None;
    if (step.changesDocument)
        &from == &_undoable ? _scene.GetEditor().Undo() : _scene.GetEditor().Redo();
    _journal.Flush(_file);
}

void Workspace::Cancel(Gesture gesture)
{
    if (gesture == Gesture::None || _undoable.empty() || _undoable.back().gesture != gesture)
        return;
    Undo();
    _redoable.clear();
    _scene.GetEditor().ForgetRedo();
}

void Workspace::SaveAs(const fs::path& file)
{
    RefuseOutside(file);
    std::error_code ignored;
    create_directories((_root / file).parent_path(), ignored);
    _scene.GetDocument().Save(_root / file);
    _file = file;
    _fileHash = HashFile();
    _differsFromFile = false;
    _journal.Discard();
}

std::optional<std::uint64_t> Workspace::HashFile() const
{
    try
    {
        return std::hash<std::string>()(ReadFile(_root / _file));
    }
    catch (const Error&)
    {
        return std::nullopt;
    }
}

bool Workspace::NoticeChangeOnDisk()
{
    const std::optional<std::uint64_t> hash = HashFile();
    if (hash == std::exchange(_fileHash, hash))
        return false;
    _differsFromFile = true;
    return true;
}

} // namespace tenon::editor

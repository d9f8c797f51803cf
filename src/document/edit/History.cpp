#include "DocumentEditor.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace tenon
{

DocumentEditor::Transaction::Transaction(DocumentEditor& editor, std::string label)
    : _editor(editor), _label(std::move(label)), _firstChange(editor._pending.size()),
      _revisionBefore(editor._document._revision)
{
    ++_editor._openCount;
}

DocumentEditor::Transaction::~Transaction()
{
    if (_isCommitted)
        return;
    for (std::vector<Change>& pending = _editor._pending; pending.size() > _firstChange; pending.pop_back())
        _editor.Swap(pending.back());
    _editor.Reindex();
    _editor._document._revision = _revisionBefore;
    --_editor._openCount;
}

void DocumentEditor::Transaction::Commit()
{
    if (std::exchange(_isCommitted, true) || --_editor._openCount > 0 || _editor._pending.empty())
        return;
    _editor._undoable.push_back({std::move(_label), std::exchange(_editor._pending, {}), _revisionBefore});
    _editor._redoable.clear();
}

DocumentEditor::DocumentEditor(Document& document) : _document(document)
{
    if (!document._storesIds)
        throw Error("a document that is to be edited must be loaded with MissingIds::Random");
}

void DocumentEditor::Replay(Change change)
{
    Transaction transaction(*this, "Replay");
    Apply(std::move(change));
    transaction.Commit();
}

void DocumentEditor::JoinLastSteps()
{
    std::ranges::move(_undoable.back().changes, std::back_inserter(_undoable.at(_undoable.size() - 2).changes));
    _undoable.pop_back();
}

bool DocumentEditor::Undo()
{
    return Travel(_undoable, _redoable);
}

bool DocumentEditor::Redo()
{
    return Travel(_redoable, _undoable);
}

std::optional<std::string> DocumentEditor::GetUndoLabel() const
{
    return _undoable.empty() ? std::nullopt : std::optional(_undoable.back().label);
}

std::optional<std::string> DocumentEditor::GetRedoLabel() const
{
    return _redoable.empty() ? std::nullopt : std::optional(_redoable.back().label);
}

bool DocumentEditor::Travel(std::vector<Step>& from, std::vector<Step>& to)
{
    if (_openCount > 0)
        throw Error("cannot undo or redo while a transaction is open");
    if (from.empty())
        return false;
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    std::ranges::reverse(step.changes);
    for (Change& change : step.changes)
        Swap(change);
    Reindex();
    std::swap(step.revision, _document._revision);
    return true;
}

std::uint32_t DocumentEditor::FindObject(ObjectId object) const
{
    const std::uint32_t index = _document.IndexOf(object);
    if (index == NoObject)
        throw Error(fmt::format("no object has the id {}", ToString(object)));
    return index;
}

pugi::xml_node DocumentEditor::Locate(const ElementAddress& address)
{
    if (address.object == ObjectId::None && !address.component)
        return _document._file.GetRoot();
    if (_hasLostElements)
        Reindex();
    const pugi::xml_node object = _document.GetObjects()[FindObject(address.object)].element;
    if (!address.component)
        return object;
    std::size_t index = 0;
    for (const pugi::xml_node child : object.children())
        if (child.type() == pugi::node_element && index++ == *address.component)
            return child;
    throw Error(fmt::format("{} has no component at index {}", DescribeObject(object), *address.component));
}

void DocumentEditor::Apply(Change change)
{
    Swap(change);
    _pending.push_back(std::move(change));
    _document._revision = static_cast<std::uint64_t>(RandomId());
}

void DocumentEditor::Swap(Change& change)
{
    if (_observer)
        _observer(change);
    if (auto* children = std::get_if<ChildrenChange>(&change))
    {
        children->Swap(Locate(children->address));
        _hasLostElements |= children->address.object == ObjectId::None;
        _needsReindex |= _hasLostElements;
        return;
    }
    auto& attribute = std::get<AttributeChange>(change);
    attribute.Swap(Locate(attribute.address));
    if (attribute.address.component)
        return;
    _needsReindex |= attribute.name == "parent";
    if (attribute.name == "name")
        _document._objects.ForgetNames();
}

Diagnostics DocumentEditor::Reindex()
{
    Diagnostics diagnostics;
    _hasLostElements = false;
    // No id is missing, and this way the XML is only read.
    if (std::exchange(_needsReindex, false))
        _document._objects = ReadObjects(_document._file, MissingIds::Repeatable, diagnostics);
    return diagnostics;
}

} // namespace tenon

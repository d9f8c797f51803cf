#pragma once

#include "Document.h"
#include "edit/Change.h"

namespace tenon
{

struct ComponentAddress
{
    ObjectId object = ObjectId::None;
    /// Among the object's child elements, from 0.
    std::size_t index = 0;
};

/// Changes a Document, and keeps the history. Undoing any run of edits gives back the same bytes.
///
/// An edit that is refused throws an Error and changes nothing. Setting a field or an attribute, and undoing that,
/// takes constant time. Adding, removing or moving an object is linear in the document, and ends the life of object
/// indices and of the nodes that it removes or moves; ids last.
class DocumentEditor
{
public:
    /// Makes the edits during its life one step of the history, and takes them back unless it is committed.
    /// Transactions nest; an edit outside any is a step of its own.
    class [[nodiscard]] Transaction
    {
    public:
        Transaction(DocumentEditor& editor, std::string label);
        Transaction(const Transaction&) = delete;
        Transaction& operator=(const Transaction&) = delete;
        ~Transaction();

        void Commit();

    private:
        DocumentEditor& _editor;
        std::string _label;
        std::size_t _firstChange;
        std::uint64_t _revisionBefore;
        bool _isCommitted = false;
    };

    /// The document must have been loaded with MissingIds::Random, stay where it is, and have no other editor.
    explicit DocumentEditor(Document& document);

    /// `name` is an attribute's: posX, stats.hp.
    void SetField(ComponentAddress component, std::string_view name, std::string_view value);
    /// Copies `list` in place of the child element of that name, or after the last.
    void SetList(ComponentAddress component, pugi::xml_node list);
    /// Removes the attribute or list, so that the field takes its default.
    void ClearField(ComponentAddress component, std::string_view name);

    /// Any but `id` and `parent`.
    void SetObjectAttribute(ObjectId object, std::string_view name, std::string_view value);
    void ClearObjectAttribute(ObjectId object, std::string_view name);

    /// Appends a copy of the element. Scripts that now share their type get ids.
    ComponentAddress AddComponent(ObjectId object, pugi::xml_node component);
    void RemoveComponent(ComponentAddress component);

    // These place exactly the elements that they are given, before the object `before` in the file, or else last but
    // for any comments that end it. Descendants are the caller's to name: with prefabs, the file's hierarchy is not the
    // scene's.

    /// Copies of the children of `source`, whose objects all have ids.
    void InsertElements(pugi::xml_node source, ObjectId before);
    /// Each with the comments directly above it.
    void RemoveElements(std::span<const ObjectId> objects);
    /// They end up in this order.
    void MoveElements(std::span<const ObjectId> objects, ObjectId before);
    /// Nothing removes the attribute.
    void SetParentAttributes(std::span<const ObjectId> objects, std::optional<std::string_view> parent);
    /// As AddComponent, but the element may be an override, so nothing is made of its type.
    ComponentAddress AppendElement(ObjectId object, pugi::xml_node component);

    /// Puts copies of the children of `root` in place of the root's.
    void ReplaceContents(pugi::xml_node root);

    /// `observer` is shown each change just before it is made, also by undo, redo and an abandoned transaction.
    void Observe(std::function<void(const Change&)> observer) { _observer = std::move(observer); }
    /// Makes a change that an observer was shown, to a document that is as that one was then.
    void Replay(Change change);

    std::size_t GetStepCount() const { return _undoable.size(); }
    /// Makes the last two steps one.
    void JoinLastSteps();
    void ForgetRedo() { _redoable.clear(); }

    /// False if there is nothing to undo or redo. Refused while a transaction is open.
    bool Undo();
    bool Redo();
    /// The label of the step that Undo or Redo would take, if there is one.
    std::optional<std::string> GetUndoLabel() const;
    std::optional<std::string> GetRedoLabel() const;

private:
    struct Step
    {
        std::string label;
        /// In the order in which they were last applied.
        std::vector<Change> changes;
        /// The document's, on the other side of the step.
        std::uint64_t revision = 0;
    };

    /// These throw for an id that no object has; the second gives NoObject for None.
    std::uint32_t FindObject(ObjectId object) const;
    std::uint32_t FindOptional(ObjectId object) const;
    pugi::xml_node Locate(const ElementAddress& address);

    void Apply(Change change);
    void Swap(Change& change);
    bool Travel(std::vector<Step>& from, std::vector<Step>& to);
    /// Reads the objects afresh if they have changed, and returns what is wrong with them.
    Diagnostics Reindex();
    void RefuseBrokenHierarchy();

    void SetAttribute(const ElementAddress& address, std::string_view name, std::optional<std::string_view> value);
    void Insert(const ElementAddress& address, std::size_t position, std::unique_ptr<pugi::xml_document> nodes);
    void Remove(const ElementAddress& address, pugi::xml_node child);

    Document& _document;
    std::vector<Step> _undoable;
    std::vector<Step> _redoable;
    /// Those of the open transactions.
    std::vector<Change> _pending;
    std::size_t _openCount = 0;
    /// Whether the table's elements are out of date, and whether anything in it is.
    bool _hasLostElements = false;
    bool _needsReindex = false;
    std::function<void(const Change&)> _observer;
};

} // namespace tenon

#pragma once

#include "DocumentEditor.h"
#include "DocumentView.h"

namespace tenon::editor
{

/// Edits a document as the scene that it stands for: a change to a prefab's object becomes an override.
/// An edit may be several of the DocumentEditor's, so make it inside one of its transactions.
class DocumentScene final : public SceneSource
{
public:
    /// What a host must be told to catch up.
    struct Changes
    {
        /// If so, it needs the whole text again.
        bool isStructural = false;
        std::vector<protocol::ToHost> messages;
    };

    /// The document was loaded with MissingIds::Random. `root` is the project's folder.
    DocumentScene(Document document, const std::filesystem::path& root, const TypeCatalog& types);
    DocumentScene(const DocumentScene&) = delete;
    DocumentScene& operator=(const DocumentScene&) = delete;

    Document& GetDocument() { return _document; }
    const Document& GetDocument() const { return _document; }
    DocumentEditor& GetEditor() { return _editor; }
    DocumentView& GetView() { return _view; }
    bool IsPrefab() const;

    /// `observer` is shown each change just before it is made.
    void Observe(std::function<void(const Change&)> observer) { _observer = std::move(observer); }
    void NoteChangedPrefabs();
    /// Since the last call.
    Changes TakeChanges();

    const TypeCatalog& GetTypes() const override { return *_types; }
    const Outline& GetOutline() override { return _view.GetOutline(); }
    ObjectSummary Summarize(std::uint32_t object) override { return _view.Summarize(object); }
    std::optional<ObjectState> Describe(ObjectId object) override;

    void SetAttribute(ObjectId object, const std::string& name, const std::string& value) override;
    void SetFields(const ComponentKey& component, Element fields) override;
    void AddComponent(ObjectId object, Element component) override;
    void RemoveComponent(const ComponentKey& component) override;
    /// Takes back the scene's overrides of these leaves.
    void RevertFields(const ComponentKey& component, std::span<const std::string> leaves);

    void Add(Element scene, ObjectId parent, ObjectId before) override;
    void Remove(Objects objects) override;
    /// Puts the one tree of a <Scene> in the place of another, which is no prefab's part. It may have the same ids.
    void Replace(ObjectId object, Element scene);
    void Move(Objects objects, ObjectId parent, ObjectId before) override;
    /// The same, but they keep their local values.
    void Rehang(Objects objects, ObjectId parent, ObjectId before);
    void Copy(Objects objects, std::function<void(std::string)> receive) override;
    /// A <Scene> that stands alone, with the ids that the objects have here. An instance stays one.
    Element Extract(Objects objects);
    void Duplicate(Objects objects, std::function<void(std::vector<ObjectId>)> receive) override;

    /// The id of the document's element for it. A prefab's object gets an override if it has none.
    ObjectId ClaimElement(ObjectId object);
    /// Gives a prefab's object an empty override with that id.
    void InsertOverride(ObjectId object, ObjectId id);
    /// Turns references that were typed as names into ids, so that they outlast a change of names.
    void PinReferences();

private:
    /// What a change was to.
    struct Touch
    {
        ObjectId element;
        std::optional<std::size_t> component;
        /// Empty for a list.
        std::string name;

        auto operator<=>(const Touch&) const = default;
    };

    void Note(const Change& change);
    std::optional<protocol::ToHost> MessageFor(const Touch& touch);

    ComponentAddress ClaimLayer(const ComponentKey& component);
    void ClaimTargets(std::string_view type, Element& fields);
    void WriteFields(ComponentAddress address, std::string_view type, const Element& fields);
    /// Returns whether any was a name.
    bool PinReferencesOf(const DocumentObject& object);

    /// In a prefab's own file, everything goes under its root.
    ObjectId ParentOrRoot(ObjectId parent);
    /// The ids of the document's elements for these trees, each instance followed by its overrides.
    std::vector<ObjectId> ElementsOfTrees(Objects tops);
    /// The element before which a child of `parent` goes in the file, other than those that are `moving`.
    ObjectId FindPlace(ObjectId parent, ObjectId before, const std::set<ObjectId>& moving);
    /// Makes those of `wanted` that are children of `parent` come in that order.
    void KeepOrder(ObjectId parent, std::vector<ObjectId> wanted);

    Document _document;
    DocumentEditor _editor;
    DocumentView _view;
    const TypeCatalog* _types;
    std::function<void(const Change&)> _observer;
    std::set<Touch> _touches;
    bool _isStructural = false;
    bool _hadNamedReferences = false;
    /// The revision of the types with which a search last found no reference by name.
    std::optional<std::uint64_t> _pinnedRevision;
};

} // namespace tenon::editor

#pragma once

#include "SceneSource.h"
#include "prefabs/PrefabFiles.h"

namespace tenon::editor
{

/// Reads a document as the scene that it stands for, with its prefabs filled in. Objects are numbered as in the
/// outline.
class DocumentView
{
public:
    DocumentView(const Document& document, std::filesystem::path root, const TypeCatalog& types);

    /// The next question reads the objects afresh, or the prefabs' files too.
    void NoteChangedObjects() { _isStale = true; }
    void NoteChangedComponents() { _isStale = _isStale || _expansion; }
    void NoteChangedPrefabs();

    const Outline& GetOutline();
    /// Why the prefabs cannot be filled in; empty if they can. Until then, instances are empty objects.
    const std::string& GetProblem();

    ObjectSummary Summarize(std::uint32_t object);
    ObjectState Describe(std::uint32_t object);

    Expansion::Object EntryOf(std::uint32_t object);
    PrefabRole RoleOf(std::uint32_t object);
    /// Empty for a Transform that no file spells out. Throws an Error if there is no such component.
    Expansion::Layers LayersOf(const ComponentKey& component);
    /// The document's own element for it. Empty for a prefab's object that has no override.
    pugi::xml_node ElementOf(std::uint32_t object);
    /// The object that the document's element with this id stands for, or NoObject.
    std::uint32_t ObjectOfElement(ObjectId element);
    /// The ids of the overrides of each instance, also of those that have no effect.
    std::map<ObjectId, std::vector<ObjectId>> ListOverrides() const;

    /// The same reference with its object as an id of that document; unchanged if it fits nothing.
    static std::string PinReference(const Document& document, const std::string& reference);

private:
    void Refresh();
    Element ReadLayer(const Expansion::Layer& layer);

    const Document* _document;
    std::filesystem::path _root;
    const TypeCatalog* _types;
    std::optional<PrefabFiles> _prefabs;
    /// Nothing for a document with no prefabs, which is read directly.
    std::optional<Expansion> _expansion;
    Outline _outline;
    std::string _problem;
    bool _isStale = true;
};

} // namespace tenon::editor
